setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query unordered
SELECT 1, 1.50, 1e10, 2L, 'it''s', NULL, true, DATE '2024-02-29', X'AB', INTERVAL 1 DAY
---- 1: int not null, 1.50: decimal(3,2) not null, 1.0E10: double not null, 2: bigint not null, it's: string not null, NULL: void, true: boolean not null, DATE '2024-02-29': date not null, X'AB': binary not null, INTERVAL '1' DAY: interval day not null
1 | 1.50 | 10000000000.0 | 2 | 'it\'s' | NULL | true | 2024-02-29 | x'ab' | 1d 00:00:00

query unordered
SELECT id + 1, -id, id * 1.5, id / 2, id != 2, NOT id = 2, id IS NULL, id IN (1, 2), id BETWEEN 1 AND 2 FROM staff
WHERE id = 1
---- (id + 1): int not null, (- id): int not null, (id * 1.5): decimal(13,1) not null, (id / 2): double, (NOT (id = 2)): boolean not null, (NOT (id = 2)): boolean not null, (id IS NULL): boolean not null, (id IN (1, 2)): boolean not null, between(id, 1, 2): boolean not null
2 | -1 | 1.5 | 0.5 | true | true | false | true | true

query unordered
SELECT CAST(id AS STRING), CAST(id + 1 AS STRING), CAST(CAST(id AS LONG) AS STRING), TRY_CAST('x' AS INT) FROM staff
WHERE id = 1
---- id: string not null, CAST((id + 1) AS STRING): string not null, CAST(CAST(id AS BIGINT) AS STRING): string not null, TRY_CAST(x AS INT): int
'1' | '2' | '1' | NULL

query unordered
SELECT CASE WHEN id = 1 THEN 'a' ELSE 'b' END, UPPER(s.name), name || '!', name LIKE 'A%' FROM staff s WHERE id = 1
---- CASE WHEN (id = 1) THEN a ELSE b END: string not null, upper(name): string not null, concat(name, !): string not null, name LIKE A%: boolean not null
'a' | 'ADA' | 'Ada!' | true

query unordered
SELECT (id, name), struct(id, pay + 1, name AS who), struct(id).id FROM staff WHERE id = 1
---- named_struct(id, id, name, name): struct<id: int not null, name: string not null> not null, struct(id, (pay + 1), name AS who): struct<id: int not null, col2: int, who: string not null> not null, struct(id).id: int not null
(1, 'Ada') | (1, 501, 'Ada') | 1

query unordered
SELECT count(*), count(DISTINCT team), SUM(pay) FILTER (WHERE id > 1), max(id) + 1 FROM staff
---- count(1): bigint not null, count(DISTINCT team): bigint not null, sum(pay) FILTER (WHERE (id > 1)): bigint, (max(id) + 1): int
5 | 3 | 700 | 6

query unordered
SELECT (SELECT 1), (SELECT max(pay) FROM staff o WHERE o.team = s.team), EXISTS (SELECT 1), id IN (SELECT 1) FROM
staff s WHERE id = 1
---- scalarsubquery(): int, scalarsubquery(team): int, exists(): boolean not null, (id IN (listquery())): boolean not null
1 | 500 | true | true

query unordered
SELECT transform(array(1), x -> x + 1), typeof(1 + 1L)
---- transform(array(1), lambdafunction((namedlambdavariable() + 1), namedlambdavariable())): array<int not null> not null, typeof((1 + 1)): string not null
[2] | 'bigint'

query unordered
SELECT rand(), uuid(), shuffle(array(1)) LIMIT 0
---- rand(): double not null, uuid(): string not null, shuffle(array(1)): array<int not null> not null
