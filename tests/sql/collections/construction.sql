query
SELECT array(), array(1, 2L), array(1, NULL), array(1.5, 10), array(NULL), array(array(1), array(NULL))
---- array(): array<void not null> not null, array(1, 2): array<bigint not null> not null, array(1, NULL): array<int> not null, array(1.5, 10): array<decimal(11,1) not null> not null, array(NULL): array<void> not null, array(array(1), array(NULL)): array<array<int> not null> not null
[] | [1, 2] | [1, NULL] | [1.5, 10.0] | [NULL] | [[1], [NULL]]

query with spark.sql.ansi.enabled=false
SELECT array(), array(1, 2L), array(1, NULL), array(1.5, 10), array(NULL), array(array(1), array(NULL))
---- array(): array<void not null> not null, array(1, 2): array<bigint not null> not null, array(1, NULL): array<int> not null, array(1.5, 10): array<decimal(11,1) not null> not null, array(NULL): array<void> not null, array(array(1), array(NULL)): array<array<int> not null> not null
[] | [1, 2] | [1, NULL] | [1.5, 10.0] | [NULL] | [[1], [NULL]]

query
SELECT array(1, '2')
---- array(1, 2): array<bigint> not null
[1, 2]

query with spark.sql.ansi.enabled=false
SELECT array(1, '2')
---- array(1, 2): array<string not null> not null
['1', '2']

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT array(1, array(1))

query
SELECT map(), map(1, 'a', 2L, NULL), map('k', array(1)), map(-0D, 1)
---- map(): map<void, void not null> not null, map(1, a, 2, NULL): map<bigint, string> not null, map(k, array(1)): map<string, array<int not null> not null> not null, map(-0.0, 1): map<double, int not null> not null
{} | {1: 'a', 2: NULL} | {'k': [1]} | {0.0: 1}

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
SELECT map(1)

error DUPLICATED_MAP_KEY
SELECT map(1, 'a', 1, 'b')

query with spark.sql.mapKeyDedupPolicy=LAST_WIN
SELECT map(1, 'a', 2, 'b', 1, 'c'), map_concat(map(1, 1, 2, 2), map(1, 3)), map_from_arrays(array(1, 1), array(1, 2)), str_to_map('a:1,a:2'), transform_keys(map(1, 1, 2, 2), (k, v) -> 0)
---- map(1, a, 2, b, 1, c): map<int, string not null> not null, map_concat(map(1, 1, 2, 2), map(1, 3)): map<int, int not null> not null, map_from_arrays(array(1, 1), array(1, 2)): map<int, int not null> not null, str_to_map(a:1,a:2, ,, :): map<string, string> not null, transform_keys(map(1, 1, 2, 2), lambdafunction(0, namedlambdavariable(), namedlambdavariable())): map<int, int not null> not null
{1: 'c', 2: 'b'} | {1: 3, 2: 2} | {1: 2} | {'a': '2'} | {0: 2}

error DUPLICATED_MAP_KEY
SELECT map(0D, 1, -0D, 2)

error NULL_MAP_KEY
SELECT map(NULL, 1)

error DATATYPE_MISMATCH.INVALID_MAP_KEY_TYPE
SELECT map(map(1, 2), 1)

error DATATYPE_MISMATCH.CREATE_MAP_KEY_DIFF_TYPES
SELECT map(1, 1, array(1), 2)

error DATATYPE_MISMATCH.CREATE_MAP_VALUE_DIFF_TYPES
SELECT map(1, 1, 2, array(1))

query
SELECT named_struct('a', id, 'b', NULL), struct(id, 1), named_struct(), named_struct('a' || 'b', 1) FROM range(2)
---- named_struct(a, id, b, NULL): struct<a: bigint not null, b: void> not null, struct(id, 1): struct<id: bigint not null, col2: int not null> not null, named_struct(): struct<> not null, named_struct(concat(a, b), 1): struct<ab: int not null> not null
(0, NULL) | (0, 1) | () | (1)
(1, NULL) | (1, 1) | () | (1)

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
SELECT named_struct('a')

error DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING
SELECT named_struct(1, 2)

error DATATYPE_MISMATCH.UNEXPECTED_NULL
SELECT named_struct(CAST(NULL AS STRING), 2)

error DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING
SELECT named_struct(CAST(id AS STRING), 2) FROM range(1)

query
SELECT array_repeat(v, n), array_repeat('long enough to spill', 2), array_repeat(NULL, 1), array_repeat(v, 1) FROM VALUES (1, 2), (NULL, 1), (3, -1), (4, NULL) AS t(v, n)
---- array_repeat(v, n): array<int>, array_repeat(long enough to spill, 2): array<string not null> not null, array_repeat(NULL, 1): array<void> not null, array_repeat(v, 1): array<int> not null
[1, 1] | ['long enough to spill', 'long enough to spill'] | [NULL] | [1]
[NULL] | ['long enough to spill', 'long enough to spill'] | [NULL] | [NULL]
[]     | ['long enough to spill', 'long enough to spill'] | [NULL] | [3]
NULL   | ['long enough to spill', 'long enough to spill'] | [NULL] | [4]

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_repeat(1, '2'), array_repeat(1, 2L)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE with spark.sql.ansi.enabled=false
SELECT array_repeat(1, '2'), array_repeat(1, 2L)

error COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER
SELECT array_repeat(1, 2147483647)

query
SELECT CAST(array() AS ARRAY<INT>), size(TRY_CAST(map(1, 2) AS MAP<STRING, INT>)), CAST(NULL AS STRUCT<a: INT>)
---- array(): array<int> not null, size(map(1, 2)): int not null, NULL: struct<a: int>
[] | 1 | NULL
