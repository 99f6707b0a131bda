setup
CREATE TEMP VIEW edges AS SELECT * FROM VALUES (1, 2), (1, 3), (3, 4), (9, 10) AS t(parent, child)

query unordered
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 5) SELECT * FROM t
---- n: int
1
2
3
4
5

query unordered
WITH RECURSIVE reach AS (SELECT 1 AS node, array(1) AS path UNION ALL SELECT child, concat(path, array(child)) FROM
reach JOIN edges ON node = parent) SELECT * FROM reach
---- node: int not null, path: array<int not null>
1 | [1]
2 | [1, 2]
3 | [1, 3]
4 | [1, 3, 4]

query unordered
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 2) SELECT * FROM t a, t b
---- n: int, n: int
1 | 1
1 | 2
2 | 1
2 | 2

query unordered
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT 2) SELECT * FROM t
---- n: int not null
1
2

error RECURSION_LEVEL_LIMIT_EXCEEDED
WITH RECURSIVE t(n) MAX RECURSION LEVEL 3 AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) SELECT * FROM t

error UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n + 1 FROM t WHERE n < 5) SELECT * FROM t

error INVALID_RECURSIVE_CTE
WITH RECURSIVE t(n) AS (SELECT n FROM t) SELECT * FROM t

error INVALID_RECURSIVE_REFERENCE.PLACE
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT max(n) FROM t) SELECT * FROM t

error CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1L FROM t WHERE n < 3) SELECT * FROM t

query unordered
WITH RECURSIVE t(n, list) AS (SELECT 1, array(1) UNION ALL SELECT n + 1, concat(list, array(CAST(NULL AS INT))) FROM
t WHERE n < 3) SELECT n, size(list), list[n - 1] FROM t
---- n: int, size(list): int, list[(n - 1)]: int
1 | 1 | 1
2 | 2 | NULL
3 | 3 | NULL

query unordered
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT a.n + b.n FROM t a, t b WHERE a.n < 5) SELECT * FROM t
---- n: int
1
2
4
8

query
WITH RECURSIVE t(n, u) AS (SELECT 1, uuid() UNION ALL SELECT n + 1, uuid() FROM t WHERE n < 5) SELECT count(DISTINCT u) AS n FROM t
---- n: bigint not null
5
