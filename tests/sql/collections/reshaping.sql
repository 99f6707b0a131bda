setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (array(3, NULL, 1), array('x', NULL, 'a string past twelve bytes'), 2), (array(2), array(), -2), (array(), array('y'), 5), (NULL, NULL, 1), (array(9, 8), array(NULL), NULL) AS t(a, s, i)

query
SELECT slice(a, i, 2), slice(a, 1, 0), reverse(a), sort_array(a), sort_array(s, false), concat(a, a, array(0)) FROM t
---- slice(a, i, 2): array<int>, slice(a, 1, 0): array<int>, reverse(a): array<int>, sort_array(a, true): array<int>, sort_array(s, false): array<string>, concat(a, a, array(0)): array<int>
[NULL, 1] | []   | [1, NULL, 3] | [NULL, 1, 3] | ['x', 'a string past twelve bytes', NULL] | [3, NULL, 1, 3, NULL, 1, 0]
[]        | []   | [2]          | [2]          | []                                       | [2, 2, 0]
[]        | []   | []           | []           | ['y']                                    | [0]
NULL      | NULL | NULL         | NULL         | NULL                                     | NULL
NULL      | []   | [8, 9]       | [8, 9]       | [NULL]                                   | [9, 8, 9, 8, 0]

error INVALID_PARAMETER_VALUE.START
SELECT slice(array(1), 0, 1)

error INVALID_PARAMETER_VALUE.LENGTH
SELECT slice(array(1), 1, -1)

query
SELECT slice(array(1, 2), 2, 1000), slice(array(1, 2), -3, 2), slice(array(1, 2), 1L, '1')
---- slice(array(1, 2), 2, 1000): array<int not null> not null, slice(array(1, 2), -3, 2): array<int not null> not null, slice(array(1, 2), 1, 1): array<int not null>
[2] | [] | [1]

query
SELECT sort_array(array(1), NULL)
---- sort_array(array(1), NULL): array<int not null>
NULL

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT
SELECT sort_array(array(2, 1), id = 0) FROM range(2)

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT sort_array(array(map(1, 1)))

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT sort_array(1)

query
SELECT sort_array(array(0D, -0D, double('NaN'), -1D, NULL)), sort_array(array(struct(2, 'a'), struct(1, NULL), struct(1, 'b'))), size(sort_array(array(NULL, NULL)))
---- sort_array(array(0.0, -0.0, NaN, -1.0, NULL), true): array<double> not null, sort_array(array(struct(2, a), struct(1, NULL), struct(1, b)), true): array<struct<col1: int not null, col2: string> not null> not null, size(sort_array(array(NULL, NULL), true)): int not null
[NULL, -1.0, 0.0, -0.0, NaN] | [(1, NULL), (1, 'b'), (2, 'a')] | 2

query
SELECT concat(array(1), array(2L)), concat(array(1), array('2')), concat(array(), array(1))
---- concat(array(1), array(2)): array<bigint not null> not null, concat(array(1), array(2)): array<bigint> not null, concat(array(), array(1)): array<int not null> not null
[1, 2] | [1, 2] | [1]

query with spark.sql.ansi.enabled=false
SELECT concat(array(1), array(2L)), concat(array(1), array('2')), concat(array(), array(1))
---- concat(array(1), array(2)): array<bigint not null> not null, concat(array(1), array(2)): array<string not null> not null, concat(array(), array(1)): array<int not null> not null
[1, 2] | ['1', '2'] | [1]

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT concat(array(1), NULL)

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT concat(array(1), 'a')

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT concat(array(1), array(array(1)))

query
SELECT array_append(a, i), array_prepend(a, i), array_insert(a, i, 0), array_insert(a, -4, NULL), array_insert(a, -1, 7) FROM t
---- array_append(a, i): array<int>, array_prepend(a, i): array<int>, array_insert(a, i, 0): array<int>, array_insert(a, -4, NULL): array<int>, array_insert(a, -1, 7): array<int>
[3, NULL, 1, 2] | [2, 3, NULL, 1] | [3, 0, NULL, 1]             | [NULL, 3, NULL, 1]       | [3, NULL, 1, 7]
[2, -2]         | [-2, 2]         | [0, 2]                      | [NULL, NULL, NULL, 2]    | [2, 7]
[5]             | [5]             | [NULL, NULL, NULL, NULL, 0] | [NULL, NULL, NULL, NULL] | [7]
NULL            | NULL            | NULL                        | NULL                     | NULL
[9, 8, NULL]    | [NULL, 9, 8]    | NULL                        | [NULL, NULL, 9, 8]       | [9, 8, 7]

query
SELECT array_append(array(1), 2), array_prepend(array(1), 2D), array_insert(array(1), 1, 2L), array_append(array(1), NULL), array_prepend(array(), 1), array_insert(array(1), 1Y, 2)
---- array_append(array(1), 2): array<int> not null, array_prepend(array(1), 2.0): array<double> not null, array_insert(array(1), 1, 2): array<bigint> not null, array_append(array(1), NULL): array<int> not null, array_prepend(array(), 1): array<int> not null, array_insert(array(1), 1, 2): array<int> not null
[1, 2] | [2.0, 1.0] | [2, 1] | [1, NULL] | [1] | [2, 1]

error INVALID_INDEX_OF_ZERO
SELECT array_insert(array(1), 0, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_insert(array(1), 1L, 1)

error COLLECTION_SIZE_LIMIT_EXCEEDED.FUNCTION
SELECT array_insert(array(1), 2147483647, 1)

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_append(array(1), 'a')

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT array_append(array(1), 'a')

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_prepend(array(1), 'a')

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_insert(array(1), 1, 'a')

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_append(1, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_append(NULL, 1)

query
SELECT flatten(array(a, array(0), a)), flatten(array(array(1))), flatten(array(array())) FROM t
---- flatten(array(a, array(0), a)): array<int>, flatten(array(array(1))): array<int not null> not null, flatten(array(array())): array<void not null> not null
[3, NULL, 1, 0, 3, NULL, 1] | [1] | []
[2, 0, 2]                   | [1] | []
[0]                         | [1] | []
NULL                        | [1] | []
[9, 8, 0, 9, 8]             | [1] | []

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT flatten(array(1))

query
SELECT array_join(s, ', '), array_join(s, '-', '?'), array_join(s, NULL), array_join(array('a'), '') FROM t
---- array_join(s, , ): string, array_join(s, -, ?): string, array_join(s, NULL): string, array_join(array(a), ): string not null
'x, a string past twelve bytes' | 'x-?-a string past twelve bytes' | NULL | 'a'
''                              | ''                               | NULL | 'a'
'y'                             | 'y'                              | NULL | 'a'
NULL                            | NULL                             | NULL | 'a'
''                              | '?'                              | NULL | 'a'

query
SELECT array_join(array(1, 2), ','), array_join(array(), ',')
---- array_join(array(1, 2), ,): string not null, array_join(array(), ,): string not null
'1,2' | ''

query with spark.sql.ansi.enabled=false
SELECT array_join(array(1, 2), ','), array_join(array(), ',')
---- array_join(array(1, 2), ,): string not null, array_join(array(), ,): string not null
'1,2' | ''

query
SELECT arrays_zip(a, s), arrays_zip(a, array(1)), arrays_zip(array(1)), arrays_zip() FROM t
---- arrays_zip(a, s): array<struct<a: int, s: string> not null>, arrays_zip(a, array(1)): array<struct<a: int, 1: int> not null>, arrays_zip(array(1)): array<struct<0: int> not null> not null, arrays_zip(): array<struct<> not null> not null
[(3, 'x'), (NULL, NULL), (1, 'a string past twelve bytes')] | [(3, 1), (NULL, NULL), (1, NULL)] | [(1)] | []
[(2, NULL)]                              | [(2, 1)]                          | [(1)] | []
[(NULL, 'y')]                            | [(NULL, 1)]                       | [(1)] | []
NULL                                     | NULL                              | [(1)] | []
[(9, NULL), (8, NULL)]                   | [(9, 1), (8, NULL)]               | [(1)] | []

query
SELECT arrays_zip(r.x, t.a) FROM (SELECT named_struct('x', array(1)) r, array(2) a) t
---- arrays_zip(r.x, a): array<struct<x: int, a: int> not null> not null
[(1, 2)]

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT arrays_zip(1)

query
SELECT sort_array(shuffle(sequence(1, 5))) AS sorted, size(shuffle(a)) AS n FROM t
---- sorted: array<int not null> not null, n: int
[1, 2, 3, 4, 5] | 3
[1, 2, 3, 4, 5] | 1
[1, 2, 3, 4, 5] | 0
[1, 2, 3, 4, 5] | NULL
[1, 2, 3, 4, 5] | 2

query
SELECT shuffle(sequence(1, 8), 7), shuffle(array('a', NULL, 'c'), 0L) FROM range(0, 3, 1, 1)
---- shuffle(sequence(1, 8)): array<int not null> not null, shuffle(array(a, NULL, c)): array<string> not null
[7, 2, 5, 8, 4, 3, 1, 6] | ['c', 'a', NULL]
[8, 5, 1, 4, 2, 3, 6, 7] | ['c', 'a', NULL]
[3, 8, 6, 4, 7, 2, 1, 5] | ['c', NULL, 'a']
