setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title)

query unordered
SELECT id, title FROM staff s LEFT JOIN teams t ON s.team = t.team AND pay > 300
---- id: int not null, title: string
1 | 'tools'
2 | NULL
3 | NULL
4 | NULL
5 | NULL

query unordered
SELECT id, title FROM staff s FULL JOIN teams t ON s.team <=> t.team
---- id: int, title: string
1    | 'tools'
2    | 'tools'
3    | 'sales'
4    | 'none'
5    | NULL
NULL | 'legal'

query unordered
SELECT a.id, b.id FROM staff a JOIN staff b ON a.pay = b.pay AND a.id < b.id
---- id: int not null, id: int not null
2 | 3

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT title FROM staff s LEFT SEMI JOIN teams t ON s.team = t.team

error JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE
SELECT * FROM staff JOIN teams ON 1

error INVALID_NON_DETERMINISTIC_EXPRESSIONS
SELECT * FROM staff JOIN teams ON rand() > 0.5

error UNSUPPORTED_EXPR_FOR_OPERATOR
SELECT * FROM staff JOIN teams ON sum(id) > 1

query unordered
SELECT id, twice FROM staff, LATERAL (SELECT pay * 2 AS twice)
---- id: int not null, twice: int
1 | 1000
2 | 600
3 | 600
4 | 200
5 | NULL

query unordered
SELECT id, n FROM staff s LEFT JOIN LATERAL (SELECT count(*) AS n FROM teams t WHERE t.team = s.team) ON n > 0
---- id: int not null, n: bigint
1 | 1
2 | 1
3 | 1
4 | NULL
5 | NULL

query unordered
SELECT * FROM teams t, LATERAL (SELECT t.*)
---- team: int, title: string not null, team: int, title: string not null
10   | 'tools' | 10   | 'tools'
20   | 'sales' | 20   | 'sales'
40   | 'legal' | 40   | 'legal'
NULL | 'none'  | NULL | 'none'

query unordered
SELECT id, x FROM staff, LATERAL explode(array(id, pay)) AS e(x) WHERE id < 3
---- id: int not null, x: int
1 | 1
1 | 500
2 | 2
2 | 300

query unordered
SELECT id, col FROM staff LEFT JOIN LATERAL explode(filter(array(id), x -> x > 3))
---- id: int not null, col: int
4 | 4
5 | 5

error UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
SELECT * FROM staff, (SELECT pay)
