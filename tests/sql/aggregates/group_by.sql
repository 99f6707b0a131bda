setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title)

query unordered
SELECT team, count(*), sum(pay) FROM staff GROUP BY team
---- team: int, count(1): bigint not null, sum(pay): bigint
10   | 2 | 800
20   | 1 | 300
30   | 1 | NULL
NULL | 1 | 100

query unordered
SELECT id % 2 AS odd, max(name) FROM staff GROUP BY odd
---- odd: int, max(name): string
0 | 'Di'
1 | 'Ed'

query unordered
SELECT id % 2, max(name) FROM staff GROUP BY 1
---- (id % 2): int, max(name): string
0 | 'Di'
1 | 'Ed'

query unordered
SELECT id % 2, team, count(*) + 1 FROM staff GROUP BY ALL
---- (id % 2): int, team: int, (count(1) + 1): bigint not null
0 | 10   | 2
0 | NULL | 2
1 | 10   | 2
1 | 20   | 2
1 | 30   | 2

query unordered
SELECT (id + team) * 2 FROM staff GROUP BY team + id
---- ((id + team) * 2): int
22
24
46
70
NULL

-- A column of the table goes before an alias.
query unordered
SELECT id % 2 AS id FROM staff GROUP BY id
---- id: int
0
0
1
1
1

query unordered
SELECT team, team AS again FROM staff GROUP BY team, team
---- team: int, again: int
10   | 10
20   | 20
30   | 30
NULL | NULL

query unordered
SELECT count(*), sum(pay) FROM staff WHERE false
---- count(1): bigint not null, sum(pay): bigint
0 | NULL

query unordered
SELECT 'all' AS label, count(*) FROM staff WHERE false GROUP BY 1
---- label: string not null, count(1): bigint not null

query unordered
SELECT team FROM staff GROUP BY team HAVING sum(pay) > 200 AND team > 10
---- team: int
20

query unordered
SELECT team, sum(pay) AS pay FROM staff GROUP BY team HAVING pay > 300
---- team: int, pay: bigint
10 | 800

query unordered
SELECT team, min(pay) AS pay FROM staff GROUP BY team HAVING sum(pay) > 300
---- team: int, pay: int
10 | 300

query unordered
SELECT s.team FROM staff s JOIN teams t ON s.team = t.team GROUP BY s.team HAVING team > 10
---- team: int
20

query unordered
SELECT 1 AS one FROM staff HAVING count(*) > 1
---- one: int not null
1

query unordered
SELECT team, sum(sum(pay)) OVER (ORDER BY team) AS running FROM staff GROUP BY team HAVING team > 10
---- team: int, running: bigint
20 | 300
30 | 300

query unordered
SELECT team, explode(array(min(id), max(id))) AS bound FROM staff GROUP BY team
---- team: int, bound: int
10   | 1
10   | 2
20   | 3
20   | 3
30   | 5
30   | 5
NULL | 4
NULL | 4

query unordered
SELECT team FROM staff s GROUP BY team HAVING EXISTS (SELECT 1 FROM teams t WHERE t.team = max(s.id) * 5)
---- team: int
10
NULL

error MISSING_AGGREGATION
SELECT name, count(*) FROM staff GROUP BY team

error MISSING_GROUP_BY
SELECT name, count(*) FROM staff

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT team FROM staff GROUP BY team HAVING pay > 1

error GROUP_BY_POS_OUT_OF_RANGE
SELECT team FROM staff GROUP BY 2

error GROUP_BY_POS_AGGREGATE
SELECT count(*) FROM staff GROUP BY 1

error GROUP_BY_AGGREGATE
SELECT team FROM staff GROUP BY sum(pay)

error UNRESOLVED_ALL_IN_GROUP_BY
SELECT id + sum(pay) FROM staff GROUP BY ALL

error NESTED_AGGREGATE_FUNCTION
SELECT sum(max(pay)) FROM staff

error AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION
SELECT sum(rand()) FROM staff

error INVALID_WHERE_CONDITION
SELECT id FROM staff WHERE sum(pay) > 1

error INVALID_AGGREGATE_FILTER.NOT_BOOLEAN
SELECT sum(pay) FILTER (WHERE 1) FROM staff

error INVALID_AGGREGATE_FILTER.CONTAINS_AGGREGATE
SELECT sum(pay) FILTER (WHERE max(id) > 1) FROM staff

error INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX
SELECT abs(DISTINCT pay) FROM staff

-- Maps are equal whatever the order of their entries.
query unordered
SELECT m, count(*) FROM VALUES (map(2, 'b', 1, 'a')), (map(1, 'a', 2, 'b')), (map(1, 'z')), (NULL) AS t(m) GROUP BY m
---- m: map<int, string not null>, count(1): bigint not null
NULL             | 1
{1: 'a', 2: 'b'} | 2
{1: 'z'}         | 1

query unordered
SELECT count(*) FROM VALUES (array(named_struct('m', map(2, map(4, 0, 3, 0), 1, NULL)))), (array(named_struct('m',
map(1, NULL, 2, map(3, 0, 4, 0))))) AS t(deep) GROUP BY deep
---- count(1): bigint not null
2

query unordered
SELECT transform(array(team), x -> x + 1) AS next FROM staff GROUP BY transform(array(team), y -> y + 1)
---- next: array<int> not null
[11]
[21]
[31]
[NULL]

query unordered
SELECT team IN (SELECT team FROM teams) AS known, count(*) FROM staff GROUP BY team IN (SELECT team FROM teams)
---- known: boolean, count(1): bigint not null
false | 2
true  | 3

query unordered
SELECT team FROM staff GROUP BY team HAVING count(*) - 1
---- team: int
10

error UNRESOLVED_COLUMN.WITH_SUGGESTION unordered with spark.sql.groupByAliases=false
SELECT id AS n FROM staff GROUP BY n

error STAR_GROUP_BY_POS unordered
SELECT * FROM teams GROUP BY 1, 2

error INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX unordered
SELECT sum(pay) WITHIN GROUP (ORDER BY id) FROM staff

error INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT unordered
SELECT listagg(DISTINCT name) WITHIN GROUP (ORDER BY id) FROM staff

query unordered with spark.sql.legacy.parser.havingWithoutGroupByAsWhere=true
SELECT id FROM staff HAVING id > 3
---- id: int not null
4
5

-- In HAVING a name means the table's column only inside a key or an aggregate.
query unordered
SELECT upper(name) AS name FROM staff GROUP BY upper(name) HAVING name = 'ADA' OR upper(name) = 'BO' OR max(name) =
'Cy'
---- name: string not null
'ADA'
'BO'
'CY'

query unordered
SELECT -id AS id FROM staff GROUP BY -id HAVING id < -1 AND -id > -4
---- id: int not null
-2
-3

query unordered
SELECT length(name) AS name FROM staff GROUP BY length(name) HAVING name & 1 = 1
---- name: int not null
3
