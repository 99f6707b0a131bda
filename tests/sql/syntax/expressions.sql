query unordered
SELECT 1 + 2 * 3, 1 - 2 - 3, 7 DIV 2 % 2, 1 | 2 ^ 3 & 4 << 1, 64 >> 1 >>> 2, ~1 + 1, - (1), -1::string, 1 + 2 || 3
---- (1 + (2 * 3)): int not null, ((1 - 2) - 3): int not null, ((7 div 2) % 2): bigint, (1 \| (2 ^ (3 & (4 << 1)))): int not null, ((64 >> 1) >>> 2): int not null, (~1 + 1): int not null, (- 1): int not null, CAST(-1 AS STRING): string not null, concat((1 + 2), 3): string not null
7 | -4 | 1 | 3 | 8 | -1 | -1 | '-1' | '33'

query unordered
SELECT 1 = 1 IS NULL, 1 < 2 = true, 1 <> 2, 1 !> 2, 1 !< 2, 1 == 1, NULL <=> NULL, !true, NOT NOT true
---- ((1 = 1) IS NULL): boolean not null, ((1 < 2) = true): boolean not null, (NOT (1 = 2)): boolean not null, (1 <= 2): boolean not null, (1 >= 2): boolean not null, (1 = 1): boolean not null, (NULL <=> NULL): boolean not null, (NOT true): boolean not null, (NOT (NOT true)): boolean not null
false | true | true | true | false | true | true | false | true

query unordered
SELECT true OR false AND false, true AND true AND true AND false AND true, NOT 1 = 2 OR false
---- (true OR (false AND false)): boolean not null, (((true AND true) AND true) AND (false AND true)): boolean not null, ((NOT (1 = 2)) OR false): boolean not null
true | false | true

query unordered
SELECT true IS TRUE, NULL IS NOT FALSE, NULL IS UNKNOWN, 1 IS DISTINCT FROM 2, 1 IS NOT DISTINCT FROM NULL
---- (true <=> true): boolean not null, (NOT (NULL <=> false)): boolean not null, (NULL IS NULL): boolean not null, (NOT (1 <=> 2)): boolean not null, (1 <=> NULL): boolean not null
true | true | true | true | false

query unordered
SELECT 1 NOT IN (2, 3), 1 NOT BETWEEN 1 AND 2 AND true, (1, 2) IN ((1, 2)) AS row, 1 IN (VALUES 1), (1, 2) IN (SELECT 1, 2) AS rows
---- (NOT (1 IN (2, 3))): boolean not null, ((NOT between(1, 1, 2)) AND true): boolean not null, row: boolean not null, (1 IN (listquery())): boolean not null, rows: boolean not null
true | false | true | true | true

query unordered
SELECT CASE 1 WHEN 2 THEN 'a' WHEN 1 THEN 'b' END, CASE WHEN false THEN 1 ELSE 2 END
---- CASE WHEN (1 = 2) THEN a WHEN (1 = 1) THEN b END: string, CASE WHEN false THEN 1 ELSE 2 END: int not null
'b' | 2

query unordered
SELECT ((SELECT 1) + 1) AS a, ((SELECT 1) UNION (SELECT 1)) AS b, EXISTS (SELECT 1) AS c, exists(array(1), x -> x = 1) AS d
---- a: int, b: int, c: boolean not null, d: boolean not null
2 | 1 | true | true

query unordered
SELECT (1 AS a, 2 b) AS row, struct(1 AS a).a, array(1, 2)[1], map('k', array(5))['k'][0]
---- row: struct<a: int not null, b: int not null> not null, struct(1 AS a).a: int not null, array(1, 2)[1]: int not null, map(k, array(5))[k][0]: int
(1, 2) | 1 | 2 | 5

query unordered
SELECT trim(BOTH 'a' FROM 'aba'), trim(LEADING FROM ' a'), trim('a' FROM 'ab'), trim(TRAILING 'a' FROM 'ba')
---- TRIM(BOTH a FROM aba): string not null, ltrim( a): string not null, TRIM(BOTH a FROM ab): string not null, TRIM(TRAILING a FROM ba): string not null
'b' | 'a' | 'b' | 'b'

query unordered
SELECT substring('abc' FROM 1 FOR 2), substr('abc' FROM 2), position('b' IN 'abc'), overlay('abc' PLACING 'x' FROM 2 FOR 2)
---- substring(abc, 1, 2): string not null, substring(abc, 2, 2147483647): string not null, locate(b, abc, 1): int not null, overlay(abc, x, 2, 2): string not null
'ab' | 'bc' | 2 | 'ax'

query unordered
SELECT extract(YEAR FROM DATE '2020-01-01'), timestampadd(DAY, 1, TIMESTAMP '2020-01-01'), datediff(MONTH, DATE '2020-01-01', DATE '2020-03-01')
---- extract(YEAR FROM DATE '2020-01-01'): int not null, timestampadd(DAY, 1, TIMESTAMP '2020-01-01 00:00:00'): timestamp not null, timestampdiff(MONTH, DATE '2020-01-01', DATE '2020-03-01'): bigint not null
2020 | 2020-01-02 00:00:00 | 2

query unordered
SELECT datediff(day, DATE '2020-01-01') AS days FROM VALUES DATE '2020-01-05' AS t(day)
---- days: int not null
4

error INVALID_PARAMETER_VALUE.DATETIME_UNIT unordered
SELECT timestampadd('DAY', 1, TIMESTAMP '2020-01-01')

query unordered
SELECT v:a[0]::int, v:b.c::string, v:['d e']::int FROM (SELECT parse_json('{"a": [1], "b": {"c": "x"}, "d e": 2}') AS v)
---- a: int, c: string, d e: int
1 | 'x' | 2

query unordered
SELECT IDENTIFIER('a' || 'b'), IDENTIFIER('abs')(-1) FROM VALUES 1 AS t(ab)
---- ab: int not null, abs(-1): int not null
1 | 1

query unordered
SELECT 1 /* a /* nested */ comment */ + 2 -- to the end
AS three
---- three: int not null
3

query unordered
SELECT 1a, t.2_b, `x``y`, `p.q` FROM VALUES (1, 2, 3, 4) AS t(1a, 2_b, `x``y`, `p.q`)
---- 1a: int not null, 2_b: int not null, x`y: int not null, p.q: int not null
1 | 2 | 3 | 4
