setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query unordered
SELECT team, id % 2 AS odd, sum(pay), grouping(team), grouping_id() FROM staff GROUP BY ROLLUP(team, id % 2)
---- team: int, odd: int, sum(pay): bigint, grouping(team): tinyint not null, grouping_id(): bigint not null
10   | 0    | 300  | 0 | 0
10   | 1    | 500  | 0 | 0
10   | NULL | 800  | 0 | 1
20   | 1    | 300  | 0 | 0
20   | NULL | 300  | 0 | 1
30   | 1    | NULL | 0 | 0
30   | NULL | NULL | 0 | 1
NULL | 0    | 100  | 0 | 0
NULL | NULL | 100  | 0 | 1
NULL | NULL | 1200 | 1 | 3

query unordered
SELECT id, id + 1, sum(id), grouping__id FROM staff WHERE id < 3 GROUP BY CUBE(id)
---- id: int, (id + 1): int, sum(id): bigint, grouping__id: bigint not null
1    | 2    | 1 | 0
2    | 3    | 2 | 0
NULL | NULL | 3 | 1

query unordered
SELECT team, pay, count(*) FROM staff GROUP BY GROUPING SETS ((team), (team), (pay), ())
---- team: int, pay: int, count(1): bigint not null
10   | NULL | 2
10   | NULL | 2
20   | NULL | 1
20   | NULL | 1
30   | NULL | 1
30   | NULL | 1
NULL | 100  | 1
NULL | 300  | 2
NULL | 500  | 1
NULL | NULL | 1
NULL | NULL | 1
NULL | NULL | 1
NULL | NULL | 5

query unordered
SELECT team, pay, count(DISTINCT id) FROM staff GROUP BY team, ROLLUP(pay) HAVING grouping(pay) = 1
---- team: int, pay: int, count(DISTINCT id): bigint not null
10   | NULL | 2
20   | NULL | 1
30   | NULL | 1
NULL | NULL | 1

query unordered
SELECT team AS t, count(*) FROM staff GROUP BY ROLLUP(t)
---- t: int, count(1): bigint not null
10   | 2
20   | 1
30   | 1
NULL | 1
NULL | 5

query unordered
SELECT team, 'x' AS tag, count(*) FROM staff GROUP BY 1, 2 WITH ROLLUP
---- team: int, tag: string, count(1): bigint not null
10   | 'x'  | 2
10   | NULL | 2
20   | 'x'  | 1
20   | NULL | 1
30   | 'x'  | 1
30   | NULL | 1
NULL | 'x'  | 1
NULL | NULL | 1
NULL | NULL | 5

query unordered
SELECT count(*) FROM staff WHERE false GROUP BY ROLLUP(team)
---- count(1): bigint not null

query
SELECT team, sum(pay) FROM staff GROUP BY ROLLUP(team) ORDER BY grouping(team) DESC, max(id)
---- team: int, sum(pay): bigint
NULL | 1200
10   | 800
20   | 300
NULL | 100
30   | NULL

query unordered
SELECT team, rank() OVER (PARTITION BY grouping(team) ORDER BY sum(pay)) AS place FROM staff GROUP BY ROLLUP(team)
---- team: int, place: int not null
10   | 4
20   | 3
30   | 1
NULL | 1
NULL | 2

error UNSUPPORTED_GROUPING_EXPRESSION
SELECT grouping(team) FROM staff GROUP BY team

error GROUPING_COLUMN_MISMATCH
SELECT grouping(pay) FROM staff GROUP BY ROLLUP(team)

error GROUPING_ID_COLUMN_MISMATCH
SELECT grouping_id(pay, team) FROM staff GROUP BY CUBE(team, pay)

-- A key that is in every set is never null.
query unordered
SELECT name, id, count(*) FROM staff WHERE id < 3 GROUP BY name, ROLLUP(id)
---- name: string not null, id: int, count(1): bigint not null
'Ada' | 1    | 1
'Ada' | NULL | 1
'Bo'  | 2    | 1
'Bo'  | NULL | 1
