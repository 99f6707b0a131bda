-- Keywords are not reserved: what follows a word says whether it is a name.
query unordered
SELECT 1 AS from, 2 AS join, 3 left, 4 end, 5 null, 6 limit, 7 in, 8 like, 9 and, 10 order, 11 window
---- from: int not null, join: int not null, left: int not null, end: int not null, null: int not null, limit: int not null, in: int not null, like: int not null, and: int not null, order: int not null, window: int not null
1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11

query unordered
SELECT 1 where
---- where: int not null
1

query unordered
SELECT order, group, limit, values, table, case, interval, date FROM VALUES (1, 2, 3, 4, 5, 6, 7, 8) AS t(order, group, limit, values, table, case, interval, date) WHERE limit = 3 AND (values) > 0 ORDER BY order LIMIT 1
---- order: int not null, group: int not null, limit: int not null, values: int not null, table: int not null, case: int not null, interval: int not null, date: int not null
1 | 2 | 3 | 4 | 5 | 6 | 7 | 8

query unordered
SELECT offset.id offset FROM range(1) AS offset
---- offset: bigint not null
0

query unordered
SELECT left('ab', 1), right('ab', 1), like('a', 'a'), any(true)
---- left(ab, 1): string not null, right(ab, 1): string, a LIKE a: boolean not null, any(true): boolean
'a' | 'b' | true | true

error PARSE_SYNTAX_ERROR unordered with spark.sql.ansi.enforceReservedKeywords=true
SELECT 1 AS table

query unordered with spark.sql.ansi.enforceReservedKeywords=true
SELECT left('ab', 1) AS initial, CASE WHEN true THEN 1 END AS one FROM range(1) t WHERE NOT false
---- initial: string not null, one: int not null
'a' | 1

query unordered
SELECT * FROM sql_keywords() WHERE keyword IN ('ADD', 'SELECT')
---- keyword: string not null, reserved: boolean not null
'ADD'    | false
'SELECT' | false

query unordered with spark.sql.ansi.enforceReservedKeywords=true
SELECT reserved, count(*) AS n FROM sql_keywords() GROUP BY reserved
---- reserved: boolean not null, n: bigint not null
false | 318
true  | 77
