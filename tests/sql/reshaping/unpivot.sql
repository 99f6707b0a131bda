setup
CREATE TEMP VIEW quarters AS SELECT * FROM VALUES ('north', 1, 2L, 'x', 'y'), ('south', NULL, 4L, NULL, 'z') AS
t(region, q1, q2, note1, note2)

query unordered
SELECT * FROM quarters UNPIVOT (amount FOR quarter IN (q1, q2 AS second))
---- region: string not null, note1: string, note2: string not null, quarter: string not null, amount: bigint
'north' | 'x'  | 'y' | 'q1'     | 1
'north' | 'x'  | 'y' | 'second' | 2
'south' | NULL | 'z' | 'second' | 4

query unordered
SELECT region, quarter, amount FROM quarters UNPIVOT INCLUDE NULLS (amount FOR quarter IN (q1, q2))
---- region: string not null, quarter: string not null, amount: bigint
'north' | 'q1' | 1
'north' | 'q2' | 2
'south' | 'q1' | NULL
'south' | 'q2' | 4

query unordered
SELECT * FROM quarters UNPIVOT ((amount, note) FOR quarter IN ((q1, note1), (q2, note2) AS late))
---- region: string not null, quarter: string not null, amount: bigint, note: string
'north' | 'late'     | 2 | 'y'
'north' | 'q1_note1' | 1 | 'x'
'south' | 'late'     | 4 | 'z'

error UNPIVOT_VALUE_DATA_TYPE_MISMATCH
SELECT * FROM quarters UNPIVOT (amount FOR quarter IN (q1, note1))

error UNPIVOT_VALUE_SIZE_MISMATCH
SELECT * FROM quarters UNPIVOT ((amount, note) FOR quarter IN ((q1, q2, note1)))
