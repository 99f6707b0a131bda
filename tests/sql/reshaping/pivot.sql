setup
CREATE TEMP VIEW sales AS SELECT * FROM VALUES ('north', 2023, 'tea', 5), ('north', 2023, 'tea', 1), ('north', 2024,
'jam', 7), ('south', NULL, 'tea', 2) AS t(region, year, item, amount)

query unordered
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (2023, 2024 AS latest, NULL))
---- region: string not null, item: string not null, 2023: bigint, latest: bigint, null: bigint
'north' | 'jam' | NULL | 7    | NULL
'north' | 'tea' | 6    | NULL | NULL
'south' | 'tea' | NULL | NULL | 2

query unordered
SELECT * FROM (SELECT region, item, amount FROM sales) PIVOT (count(*), max(amount) AS top FOR item IN ('tea', 'jam'))
---- region: string not null, tea_count(1): bigint, tea_top: int, jam_count(1): bigint, jam_top: int
'north' | 2 | 5 | 1    | 7
'south' | 1 | 2 | NULL | NULL

-- With a result that is not a number, Spark counts a missing pair as 0.
query unordered
SELECT * FROM (SELECT region, item, year FROM sales) PIVOT (count(*) AS n, min(item) AS item FOR year IN (2023, 2024))
---- region: string not null, 2023_n: bigint not null, 2023_item: string, 2024_n: bigint not null, 2024_item: string
'north' | 2 | 'tea' | 1 | 'jam'
'south' | 0 | NULL  | 0 | NULL

query unordered
SELECT * FROM sales PIVOT (sum(amount) + 1 FOR (year, item) IN ((2023, 'tea'), (2024, 'jam') AS jam))
---- region: string not null, {2023, tea}: bigint, jam: bigint
'north' | 7    | 8
'south' | NULL | NULL

error NON_LITERAL_PIVOT_VALUES
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (amount))

error PIVOT_VALUE_DATA_TYPE_MISMATCH
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (array(1)))

error UNNAMED
SELECT * FROM sales PIVOT (abs(amount) FOR year IN (2023))
