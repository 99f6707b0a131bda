setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title)

query unordered
SELECT * FROM staff JOIN teams USING (team)
---- team: int, id: int not null, name: string not null, pay: int, title: string not null
10 | 1 | 'Ada' | 500 | 'tools'
10 | 2 | 'Bo'  | 300 | 'tools'
20 | 3 | 'Cy'  | 300 | 'sales'

query unordered
SELECT * FROM staff LEFT JOIN teams USING (TEAM)
---- team: int, id: int not null, name: string not null, pay: int, title: string
10   | 1 | 'Ada' | 500  | 'tools'
10   | 2 | 'Bo'  | 300  | 'tools'
20   | 3 | 'Cy'  | 300  | 'sales'
30   | 5 | 'Ed'  | NULL | NULL
NULL | 4 | 'Di'  | 100  | NULL

query unordered
SELECT * FROM staff RIGHT JOIN teams USING (team)
---- team: int, id: int, name: string, pay: int, title: string not null
10   | 1    | 'Ada' | 500  | 'tools'
10   | 2    | 'Bo'  | 300  | 'tools'
20   | 3    | 'Cy'  | 300  | 'sales'
40   | NULL | NULL  | NULL | 'legal'
NULL | NULL | NULL  | NULL | 'none'

query unordered
SELECT team, s.team, t.team, id FROM staff s FULL JOIN teams t USING (team)
---- team: int, team: int, team: int, id: int
10   | 10   | 10   | 1
10   | 10   | 10   | 2
20   | 20   | 20   | 3
30   | 30   | NULL | 5
40   | NULL | 40   | NULL
NULL | NULL | NULL | 4
NULL | NULL | NULL | NULL

query unordered
SELECT * FROM staff LEFT SEMI JOIN teams USING (team)
---- team: int, id: int not null, name: string not null, pay: int
10 | 1 | 'Ada' | 500
10 | 2 | 'Bo'  | 300
20 | 3 | 'Cy'  | 300

query unordered
SELECT * FROM staff LEFT ANTI JOIN teams USING (team)
---- team: int, id: int not null, name: string not null, pay: int
30   | 5 | 'Ed' | NULL
NULL | 4 | 'Di' | 100

query unordered
SELECT t.*, s.* FROM staff s LEFT JOIN teams t USING (team)
---- team: int, title: string, team: int, id: int not null, name: string not null, pay: int
10   | 'tools' | 10   | 1 | 'Ada' | 500
10   | 'tools' | 10   | 2 | 'Bo'  | 300
20   | 'sales' | 20   | 3 | 'Cy'  | 300
NULL | NULL    | 30   | 5 | 'Ed'  | NULL
NULL | NULL    | NULL | 4 | 'Di'  | 100

query unordered
SELECT * FROM staff NATURAL JOIN teams
---- team: int, id: int not null, name: string not null, pay: int, title: string not null
10 | 1 | 'Ada' | 500 | 'tools'
10 | 2 | 'Bo'  | 300 | 'tools'
20 | 3 | 'Cy'  | 300 | 'sales'

query unordered
SELECT * FROM teams NATURAL JOIN (SELECT 1 AS other)
---- team: int, title: string not null, other: int not null
10   | 'tools' | 1
20   | 'sales' | 1
40   | 'legal' | 1
NULL | 'none'  | 1

query unordered
SELECT team, a.team, b.team, c.team FROM teams a FULL JOIN teams b USING (team) FULL JOIN teams c USING (team)
---- team: int, team: int, team: int, team: int
10   | 10   | 10   | 10
20   | 20   | 20   | 20
40   | 40   | 40   | 40
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL

query
SELECT id FROM staff s LEFT JOIN teams t USING (team) ORDER BY t.team DESC, id
---- id: int not null
3
1
2
4
5

query unordered
SELECT t.team, count(*) FROM staff s LEFT JOIN teams t USING (team) GROUP BY t.team
---- team: int, count(1): bigint not null
10   | 2
20   | 1
NULL | 2

query unordered
SELECT * FROM (SELECT 10L AS team) FULL JOIN teams USING (team)
---- team: bigint, title: string
10   | 'tools'
20   | 'sales'
40   | 'legal'
NULL | 'none'

error UNRESOLVED_USING_COLUMN_FOR_JOIN
SELECT * FROM staff JOIN teams USING (title)

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT t.team FROM (SELECT * FROM staff s JOIN teams t USING (team))

query unordered
SELECT * FROM teams a JOIN teams b ON a.team = b.team NATURAL JOIN (SELECT 10 AS team)
---- team: int, title: string not null, team: int, title: string not null
10 | 'tools' | 10 | 'tools'
