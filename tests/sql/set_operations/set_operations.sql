setup
CREATE TEMP VIEW l AS SELECT * FROM VALUES (1, 'a'), (1, 'a'), (1, 'a'), (2, NULL), (2, NULL), (3, 'c') AS t(n, s);
CREATE TEMP VIEW r AS SELECT * FROM VALUES (1L, 'a'), (1L, 'a'), (2L, NULL), (NULL, 'd') AS t(m, u)

query unordered
SELECT * FROM l UNION ALL SELECT * FROM r
---- n: bigint, s: string
1    | 'a'
1    | 'a'
1    | 'a'
1    | 'a'
1    | 'a'
2    | NULL
2    | NULL
2    | NULL
3    | 'c'
NULL | 'd'

query unordered
SELECT * FROM l UNION SELECT * FROM r
---- n: bigint, s: string
1    | 'a'
2    | NULL
3    | 'c'
NULL | 'd'

query unordered
SELECT * FROM r INTERSECT SELECT * FROM l
---- m: bigint not null, u: string
1 | 'a'
2 | NULL

query unordered
SELECT * FROM l INTERSECT ALL SELECT * FROM r
---- n: bigint not null, s: string
1 | 'a'
1 | 'a'
2 | NULL

query unordered
SELECT * FROM l EXCEPT SELECT * FROM r
---- n: bigint not null, s: string
3 | 'c'

query unordered
SELECT * FROM l EXCEPT ALL SELECT * FROM r
---- n: bigint not null, s: string
1 | 'a'
2 | NULL
3 | 'c'

query unordered
SELECT n, n FROM l EXCEPT SELECT 1, 1
---- n: int not null, n: int not null
2 | 2
3 | 3

query unordered
SELECT 1 AS x UNION ALL SELECT 2.5 UNION ALL SELECT NULL UNION ALL SELECT 3L
---- x: decimal(21,1)
1.0
2.5
3.0
NULL

query unordered
SELECT 1 AS x UNION ALL SELECT '2'
---- x: bigint
1
2

query unordered with spark.sql.ansi.enabled=false
SELECT 1 AS x UNION ALL SELECT 'two'
---- x: string not null
'1'
'two'

query unordered
SELECT array(1) AS x UNION ALL SELECT array(NULL, 2L)
---- x: array<bigint> not null
[1]
[NULL, 2]

query unordered
SELECT named_struct('a', 1) AS x UNION ALL SELECT named_struct('b', 2)
---- x: struct<a: int not null> not null
(1)
(2)

query
SELECT n FROM l UNION SELECT m FROM r ORDER BY n DESC
---- n: bigint
3
2
1
NULL

error NUM_COLUMNS_MISMATCH
SELECT 1 UNION ALL SELECT 1, 2

error INCOMPATIBLE_COLUMN_TYPE
SELECT 1 UNION ALL SELECT array(1)

error UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE
SELECT map(1, 2) UNION SELECT map(1, 2)
