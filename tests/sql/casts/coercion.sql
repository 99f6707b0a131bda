query
SELECT coalesce(1, '2'), coalesce(1.5, '2'), coalesce(1, 1F), coalesce(1.5, 1F), coalesce(1L, 1.5), coalesce(DATE '2024-01-01', '2024-01-02')
---- coalesce(1, 2): bigint not null, coalesce(1.5, 2): double not null, coalesce(1, 1.0): double not null, coalesce(1.5, 1.0): double not null, coalesce(1, 1.5): decimal(21,1) not null, coalesce(DATE '2024-01-01', 2024-01-02): date not null
1 | 1.5 | 1.0 | 1.5 | 1.0 | 2024-01-01

query with spark.sql.ansi.enabled=false
SELECT coalesce(1, '2'), coalesce(1.5, '2'), coalesce(1, 1F), coalesce(1.5, 1F), coalesce(1L, 1.5), coalesce(DATE '2024-01-01', '2024-01-02')
---- coalesce(1, 2): string not null, coalesce(1.5, 2): string not null, coalesce(1, 1.0): float not null, coalesce(1.5, 1.0): double not null, coalesce(1, 1.5): decimal(21,1) not null, coalesce(DATE '2024-01-01', 2024-01-02): string not null
'1' | '1.5' | 1.0 | 1.5 | 1.0 | '2024-01-01'

query
SELECT coalesce(CAST(1 AS DECIMAL(38,2)), CAST(1 AS DECIMAL(38,30))), coalesce(DATE '2024-01-01', TIMESTAMP_NTZ '2024-01-01 00:00:00')
---- coalesce(CAST(1 AS DECIMAL(38,2)), CAST(1 AS DECIMAL(38,30))): decimal(38,2) not null, coalesce(DATE '2024-01-01', TIMESTAMP_NTZ '2024-01-01 00:00:00'): timestamp_ntz not null
1.00 | 2024-01-01 00:00:00

query
SELECT coalesce(array(1), array('2')), coalesce(map(1, 1), map(1L, 1.5)), coalesce(named_struct('a', 1), named_struct('A', 1.5))
---- coalesce(array(1), array(2)): array<bigint> not null, coalesce(map(1, 1), map(1, 1.5)): map<bigint, decimal(11,1) not null> not null, coalesce(named_struct(a, 1), named_struct(A, 1.5)): struct<a: decimal(11,1) not null> not null
[1] | {1: 1.0} | (1.0)

query with spark.sql.ansi.enabled=false
SELECT coalesce(array(1), array('2')), coalesce(map(1, 1), map(1L, 1.5)), coalesce(named_struct('a', 1), named_struct('A', 1.5))
---- coalesce(array(1), array(2)): array<string not null> not null, coalesce(map(1, 1), map(1, 1.5)): map<bigint, decimal(11,1) not null> not null, coalesce(named_struct(a, 1), named_struct(A, 1.5)): struct<a: decimal(11,1) not null> not null
['1'] | {1: 1.0} | (1.0)

query
SELECT coalesce(true, 'false')
---- coalesce(true, false): boolean not null
true

error DATATYPE_MISMATCH.DATA_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT coalesce(true, 'false')

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT coalesce(named_struct('a', 1), named_struct('b', 1))

query
SELECT '1' + 1, '1' + 1.5, 1F + 1L, 1F + 1.5, -'1', NULL + NULL, 1 + NULL, 1.5 + NULL
---- (1 + 1): bigint, (1 + 1.5): double, (1.0 + 1): double not null, (1.0 + 1.5): double not null, (- 1): double, (NULL + NULL): double, (1 + NULL): int, (1.5 + NULL): decimal(3,1)
2 | 2.5 | 2.0 | 2.5 | -1.0 | NULL | NULL | NULL

query with spark.sql.ansi.enabled=false
SELECT '1' + 1, '1' + 1.5, 1F + 1L, 1F + 1.5, -'1', NULL + NULL, 1 + NULL, 1.5 + NULL
---- (1 + 1): double, (1 + 1.5): double, (1.0 + 1): float not null, (1.0 + 1.5): double not null, (- 1): double, (NULL + NULL): double, (1 + NULL): int, (1.5 + NULL): decimal(3,1)
2.0 | 2.5 | 2.0 | 2.5 | -1.0 | NULL | NULL | NULL

error DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE
SELECT '1' + '2'

query with spark.sql.ansi.enabled=false
SELECT '1' + '2'
---- (1 + 2): double
3.0

query
SELECT '4' div 2
---- (4 div 2): bigint
2

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT '4' div 2

error DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE
SELECT true + true

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT true + 1

error CAST_INVALID_INPUT
SELECT '1.5' = 1

query with spark.sql.ansi.enabled=false
SELECT '1.5' = 1
---- (1.5 = 1): boolean
true

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES unordered
SELECT x = true FROM VALUES (1), (2) AS t(x)

query unordered with spark.sql.ansi.enabled=false
SELECT x = true FROM VALUES (1), (2) AS t(x)
---- (x = true): boolean not null
false
true

query
SELECT 't' = true, '1.50' = 1.5, '2024-01-01' < TIMESTAMP '2024-01-01 00:00:01', 'a' = x'61'
---- (t = true): boolean, (1.50 = 1.5): boolean, (2024-01-01 < TIMESTAMP '2024-01-01 00:00:01'): boolean, (a = X'61'): boolean not null
true | true | true | true

query with spark.sql.ansi.enabled=false
SELECT 't' = true, '1.50' = 1.5, '2024-01-01' < TIMESTAMP '2024-01-01 00:00:01', 'a' = x'61'
---- (t = true): boolean, (1.50 = 1.5): boolean, (2024-01-01 < TIMESTAMP '2024-01-01 00:00:01'): boolean, (a = X'61'): boolean not null
true | true | true | true

query
SELECT 'true' AND true
---- (true AND true): boolean
true

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT 'true' AND true

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT array(1) = array('1')

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT map(1, 1) = map(1, 1)
