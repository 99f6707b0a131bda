setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query unordered
WITH a AS (SELECT id FROM staff), b(n) AS (SELECT id + 1 FROM a) SELECT * FROM a JOIN b ON id = n
---- id: int not null, n: int not null
2 | 2
3 | 3
4 | 4
5 | 5

query unordered
WITH staff AS (SELECT id FROM staff WHERE id = 1) SELECT * FROM staff
---- id: int not null
1

query unordered
WITH t AS (SELECT 1 AS x) SELECT * FROM (WITH t AS (SELECT x + 1 AS x FROM t) SELECT * FROM t), t
---- x: int not null, x: int not null
2 | 1

query unordered
WITH t AS (SELECT max(id) AS top FROM staff) SELECT name FROM staff WHERE id = (SELECT top FROM t)
---- name: string not null
'Ed'

-- Every reference reads the same random numbers.
query unordered
WITH draws AS (SELECT id, rand() AS r FROM range(50)) SELECT count(*) FROM draws a JOIN draws b USING (id, r)
---- count(1): bigint not null
50

error UNRESOLVED_COLUMN.WITH_SUGGESTION
WITH unused AS (SELECT nothing FROM staff) SELECT 1

error ASSIGNMENT_ARITY_MISMATCH
WITH t(a, b) AS (SELECT 1) SELECT * FROM t

error TABLE_OR_VIEW_NOT_FOUND
WITH t AS (SELECT * FROM t) SELECT * FROM t

query unordered with spark.sql.legacy.ctePrecedencePolicy=LEGACY
WITH t AS (SELECT 1) SELECT (WITH t AS (SELECT 2) SELECT * FROM t)
---- scalarsubquery(): int
1

error AMBIGUOUS_ALIAS_IN_NESTED_CTE unordered with spark.sql.legacy.ctePrecedencePolicy=EXCEPTION
WITH t AS (SELECT 1) SELECT (WITH t AS (SELECT 2) SELECT * FROM t)
