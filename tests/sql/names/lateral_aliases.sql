setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query unordered
SELECT pay * 2 AS twice, twice + 1 AS more, more + twice FROM staff
---- twice: int, more: int, (lateralAliasReference(more) + lateralAliasReference(twice)): int
1000 | 1001 | 2001
200  | 201  | 401
600  | 601  | 1201
600  | 601  | 1201
NULL | NULL | NULL

-- A column of the table goes first.
query unordered
SELECT id + 100 AS id, id + 1 AS next FROM staff
---- id: int not null, next: int not null
101 | 2
102 | 3
103 | 4
104 | 5
105 | 6

query unordered
SELECT rand() AS draw, draw = draw AS same FROM staff LIMIT 0
---- draw: double not null, same: boolean not null

query unordered
SELECT count(*) FROM (SELECT rand() AS draw, draw AS again FROM range(100)) WHERE draw = again
---- count(1): bigint not null
100

query unordered
SELECT named_struct('a', id) AS s, s.a + 1 AS b FROM staff
---- s: struct<a: int not null> not null, b: int not null
(1) | 2
(2) | 3
(3) | 4
(4) | 5
(5) | 6

query unordered
SELECT team AS t, sum(pay) AS total, total + t AS mixed FROM staff GROUP BY team
---- t: int, total: bigint, mixed: bigint
10   | 800  | 810
20   | 300  | 320
30   | NULL | NULL
NULL | 100  | NULL

query unordered
SELECT id AS i, i + 1 AS j, count(*) FROM staff GROUP BY ROLLUP(id)
---- i: int, j: int, count(1): bigint not null
1    | 2    | 1
2    | 3    | 1
3    | 4    | 1
4    | 5    | 1
5    | 6    | 1
NULL | NULL | 5

query unordered
SELECT id, rank() OVER (ORDER BY id) AS place, place * 2 AS twice FROM staff
---- id: int not null, place: int not null, twice: int not null
1 | 1 | 2
2 | 2 | 4
3 | 3 | 6
4 | 4 | 8
5 | 5 | 10

query unordered
SELECT explode(array(1, 2)) AS x, x + 1 AS y
---- x: int not null, y: int not null
1 | 2
2 | 3

error AMBIGUOUS_LATERAL_COLUMN_ALIAS
SELECT 1 AS a, 2 AS a, a + 1

error UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
SELECT later + 1, 1 AS later

error UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC
SELECT 1 AS one, sum(one) FROM staff

error UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_WINDOW
SELECT 1 AS one, sum(one) OVER () FROM staff

query unordered
SELECT s.a, a + 1 AS next FROM (SELECT named_struct('a', 1) AS s)
---- a: int not null, next: int not null
1 | 2

query unordered
SELECT id, ID + 1 AS next, next, next + 1 AS last FROM staff
---- id: int not null, next: int not null, next: int not null, last: int not null
1 | 2 | 2 | 3
2 | 3 | 3 | 4
3 | 4 | 4 | 5
4 | 5 | 5 | 6
5 | 6 | 6 | 7

query unordered
SELECT 1 AS a, a, a + 1 AS b
---- a: int not null, a: int not null, b: int not null
1 | 1 | 2
