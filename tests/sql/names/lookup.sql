setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title);
CREATE TEMP VIEW nested AS SELECT named_struct('a', 1, 'b', named_struct('c', 'x')) AS s, array(named_struct('k',
1), named_struct('k', 2)) AS list, map('p', 7) AS m

-- A column keeps the spelling that it was asked for by.
query unordered
SELECT ID, Staff.Name FROM staff WHERE id = 1
---- ID: int not null, Name: string not null
1 | 'Ada'

error UNRESOLVED_COLUMN.WITH_SUGGESTION with spark.sql.caseSensitive=true
SELECT ID FROM staff

query unordered
SELECT id, id FROM staff WHERE id < 3
---- id: int not null, id: int not null
1 | 1
2 | 2

query unordered
SELECT id FROM (SELECT id, id FROM staff WHERE id < 3)
---- id: int not null
1
2

error AMBIGUOUS_REFERENCE
SELECT x FROM (SELECT id AS x, id AS x FROM staff)

error AMBIGUOUS_REFERENCE
SELECT team FROM staff, teams

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT staff.id FROM staff AS s

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT nmae FROM staff

error UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
SELECT nothing

error TABLE_OR_VIEW_NOT_FOUND
SELECT * FROM stuff

error UNRESOLVED_ROUTINE
SELECT uper(name) FROM staff

query unordered
SELECT s.a, s.b.c, nested.s.B, list.k, m.p, list[0].k, m['p'], s['a'] FROM nested
---- a: int not null, c: string not null, B: struct<c: string not null> not null, k: array<int not null> not null, p: int, list[0].k: int, m[p]: int, s.a: int not null
1 | 'x' | ('x') | [1, 2] | 7 | 1 | 7 | 1

error FIELD_NOT_FOUND
SELECT s.z FROM nested

error INVALID_EXTRACT_BASE_FIELD_TYPE
SELECT s.a.z FROM nested

error INVALID_EXTRACT_FIELD_TYPE
SELECT s[0] FROM nested

error AMBIGUOUS_REFERENCE_TO_FIELDS
SELECT x.a FROM (SELECT named_struct('a', 1, 'A', 2) AS x)

query unordered
SELECT b, a FROM teams AS t(a, b)
---- b: string not null, a: int
'legal' | 40
'none'  | NULL
'sales' | 20
'tools' | 10

error ASSIGNMENT_ARITY_MISMATCH
SELECT * FROM teams AS t(a)

-- A column goes before a function that needs no parentheses.
query unordered
SELECT current_date, user FROM VALUES (1, 2) AS t(current_date, user)
---- current_date: int not null, user: int not null
1 | 2

query unordered
SELECT typeof(current_date), typeof(now()), typeof(localtimestamp()), current_timezone(), current_database(),
current_catalog(), now() = current_timestamp
---- typeof(current_date()): string not null, typeof(now()): string not null, typeof(localtimestamp()): string not null, current_timezone(): string not null, current_schema(): string not null, current_catalog(): string not null, (now() = current_timestamp()): boolean not null
'date' | 'timestamp' | 'timestamp_ntz' | 'UTC' | 'default' | 'spark_catalog' | true

query unordered
SELECT version()
---- version(): string not null
'4.1.2 f0bb2e6a47d0ebda424ffd633fcea8644a597954'

-- A lambda's parameter hides a column and an outer parameter.
query unordered
SELECT transform(array(1, 2), id -> transform(array(10), x -> id + x + pay)) AS sums FROM staff WHERE id = 1
---- sums: array<array<int> not null> not null
[[511], [512]]

error INVALID_LAMBDA_FUNCTION_CALL.DUPLICATE_ARG_NAMES
SELECT transform(array(1), (x, X) -> x)

error INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION
SELECT abs(x -> x)
