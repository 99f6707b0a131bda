setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (map('a', 1, 'b', NULL), array(1, 2), array('x', NULL)), (map(), array(), array()), (NULL, NULL, array('z')) AS t(m, k, v)

query
SELECT map_keys(m), map_values(m), map_entries(m), map_contains_key(m, 'b'), map_from_arrays(k, v), map_concat(m, map('c', 3L)), map_from_entries(map_entries(m)) FROM t
---- map_keys(m): array<string>, map_values(m): array<int>, map_entries(m): array<struct<key: string not null, value: int> not null>, map_contains_key(m, b): boolean, map_from_arrays(k, v): map<int, string>, map_concat(m, map(c, 3)): map<string, bigint>, map_from_entries(map_entries(m)): map<string, int>
['a', 'b'] | [1, NULL] | [('a', 1), ('b', NULL)] | true  | {1: 'x', 2: NULL} | {'a': 1, 'b': NULL, 'c': 3} | {'a': 1, 'b': NULL}
[]         | []        | []                      | false | {}                | {'c': 3}                    | {}
NULL       | NULL      | NULL                    | NULL  | NULL              | NULL                        | NULL

query
SELECT map_keys(map(1, 2)), map_values(map(1, 2)), map_entries(map(1, 2)), map_contains_key(map(1, 2), 1.0), map_from_arrays(array(1), array(2)), map_concat(), map_from_entries(array(struct(1, 2)))
---- map_keys(map(1, 2)): array<int> not null, map_values(map(1, 2)): array<int> not null, map_entries(map(1, 2)): array<struct<key: int not null, value: int not null> not null> not null, map_contains_key(map(1, 2), 1.0): boolean, map_from_arrays(array(1), array(2)): map<int, int not null> not null, map_concat(): map<string, string> not null, map_from_entries(array(struct(1, 2))): map<int, int not null> not null
[1] | [2] | [(1, 2)] | true | {1: 2} | {} | {1: 2}

query
SELECT map_from_entries(array(struct(1, 2), NULL))
---- map_from_entries(array(struct(1, 2), NULL)): map<int, int not null>
NULL

error NULL_MAP_KEY
SELECT map_from_entries(array(struct(CAST(NULL AS INT), 2)))

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT map_from_entries(array(1))

error UNNAMED
SELECT map_from_arrays(array(1), array(1, 2))

error NULL_MAP_KEY
SELECT map_from_arrays(array(1, NULL), array(1, 2))

error DATATYPE_MISMATCH.INVALID_MAP_KEY_TYPE
SELECT map_from_arrays(array(map(1, 1)), array(1))

error DUPLICATED_MAP_KEY
SELECT map_concat(map(1, 1), map(1, 2))

error DATATYPE_MISMATCH.MAP_CONCAT_DIFF_TYPES
SELECT map_concat(map(1, 1), array(1))

error DATATYPE_MISMATCH.MAP_CONCAT_DIFF_TYPES
SELECT map_concat(map(1, 1), NULL)

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT map_concat(map(1, 1), map(array(1), 1))

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT map_concat(map(1, 1), map('2', 2))

query with spark.sql.ansi.enabled=false
SELECT map_concat(map(1, 1), map('2', 2))
---- map_concat(map(1, 1), map(2, 2)): map<string, int not null> not null
{'1': 1, '2': 2}

error DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES
SELECT map_contains_key(map(1, 2), 'a')

error DATATYPE_MISMATCH.NULL_TYPE
SELECT map_contains_key(map(1, 2), NULL)

query
SELECT map_keys(NULL)
---- map_keys(NULL): array<void>
NULL

query
SELECT str_to_map('a:1,b,c:2:3,'), str_to_map('a=1;b=2', '[;]', '='), str_to_map(''), str_to_map(NULL), str_to_map('a:1|b:2', '\\|'), str_to_map('ab', '', '')
---- str_to_map(a:1,b,c:2:3,, ,, :): map<string, string> not null, str_to_map(a=1;b=2, [;], =): map<string, string> not null, str_to_map(, ,, :): map<string, string> not null, str_to_map(NULL, ,, :): map<string, string>, str_to_map(a:1\|b:2, \\\|, :): map<string, string> not null, str_to_map(ab, , ): map<string, string> not null
{'a': '1', 'b': NULL, 'c': '2:3', '': NULL} | {'a': '1', 'b': '2'} | {'': NULL} | NULL | {'a': '1', 'b': '2'} | {'a': NULL, 'b': NULL}

error DUPLICATED_MAP_KEY
SELECT str_to_map('a:1,a:2')
