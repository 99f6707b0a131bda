setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (array(3, NULL, 1, 3), array(1, 5), 3), (array(2, 2), array(NULL), 7), (array(NULL), array(), 1), (array(4), array(5), NULL), (NULL, array(1), 1) AS t(a, b, v)

query
SELECT array_contains(a, v), array_position(a, v), arrays_overlap(a, b), array_min(a), array_max(a), array_remove(a, v) FROM t
---- array_contains(a, v): boolean, array_position(a, v): bigint, arrays_overlap(a, b): boolean, array_min(a): int, array_max(a): int, array_remove(a, v): array<int>
true  | 1    | true  | 1    | 3    | [NULL, 1]
false | 0    | NULL  | 2    | 2    | [2, 2]
NULL  | 0    | false | NULL | NULL | [NULL]
NULL  | NULL | false | 4    | 4    | NULL
NULL  | NULL | NULL  | NULL | NULL | NULL

query
SELECT array_contains(array(1), 1), array_position(array(1), 1), arrays_overlap(array(1), array(1)), array_min(array(1)), array_remove(array(1), 1), array_contains(array(1, NULL), 1)
---- array_contains(array(1), 1): boolean not null, array_position(array(1), 1): bigint not null, arrays_overlap(array(1), array(1)): boolean not null, array_min(array(1)): int, array_remove(array(1), 1): array<int not null> not null, array_contains(array(1, NULL), 1): boolean
true | 1 | true | 1 | [] | true

query
SELECT array_contains(array(1), 1.0), array_contains(array(1L), 1), array_position(array(1, 2), 2D), array_remove(array(1, 2), 1L), array_contains(array(), 1)
---- array_contains(array(1), 1.0): boolean not null, array_contains(array(1), 1): boolean not null, array_position(array(1, 2), 2.0): bigint not null, array_remove(array(1, 2), 1): array<bigint not null> not null, array_contains(array(), 1): boolean not null
true | true | 2 | [2] | false

query
SELECT array_contains(array(double('NaN')), double('NaN')), array_contains(array(0D), -0D), array_max(array(1D, double('NaN'))), array_contains(array(array(1, NULL)), array(1, NULL)), array_min(array('b', 'a long string of text'))
---- array_contains(array(NaN), NaN): boolean, array_contains(array(0.0), -0.0): boolean not null, array_max(array(1.0, NaN)): double, array_contains(array(array(1, NULL)), array(1, NULL)): boolean not null, array_min(array(b, a long string of text)): string
true | true | NaN | true | 'a long string of text'

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_contains(array(1), '1')

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT array_contains(array(1), '1')

error DATATYPE_MISMATCH.NULL_TYPE
SELECT array_contains(array(1), NULL)

error DATATYPE_MISMATCH.NULL_TYPE
SELECT array_contains(NULL, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_contains(1, 1)

query
SELECT array_position(array(1), NULL)
---- array_position(array(1), NULL): bigint
NULL

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_position(array(1), 'a')

query
SELECT array_remove(array(1), NULL)
---- array_remove(array(1), NULL): array<int not null>
NULL

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_remove(NULL, 1)

error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
SELECT array_remove(array(1), 'a')

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT array_contains(array(map(1, 1)), map(1, 1))

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT array_max(array(map(1, 1)))

query
SELECT array_max(NULL)
---- array_max(NULL): void
NULL

error DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES
SELECT arrays_overlap(array(1), array('a'))

query
SELECT array_distinct(a), array_union(a, b), array_intersect(a, b), array_except(a, b), array_compact(a) FROM t
---- array_distinct(a): array<int>, array_union(a, b): array<int>, array_intersect(a, b): array<int>, array_except(a, b): array<int>, array_compact(a): array<int not null>
[3, NULL, 1] | [3, NULL, 1, 5] | [1]  | [3, NULL] | [3, 1, 3]
[2]          | [2, NULL]       | []   | [2]       | [2, 2]
[NULL]       | [NULL]          | []   | [NULL]    | []
[4]          | [4, 5]          | []   | [4]       | [4]
NULL         | NULL            | NULL | NULL      | NULL

query
SELECT array_union(array(1), array(2L, NULL)), array_intersect(array(1, NULL), array(1)), array_except(array(1), array(NULL)), array_distinct(array(1)), array_compact(array(1, NULL)), array_union(array(1), array(2))
---- array_union(array(1), array(2, NULL)): array<bigint> not null, array_intersect(array(1, NULL), array(1)): array<int not null> not null, array_except(array(1), array(NULL)): array<int not null> not null, array_distinct(array(1)): array<int not null> not null, array_compact(array(1, NULL)): array<int not null> not null, array_union(array(1), array(2)): array<int not null> not null
[1, 2, NULL] | [1] | [1] | [1] | [1] | [1, 2]

query
SELECT array_distinct(array(0D, -0D, double('NaN'), double('NaN'))), array_union(array(-0D), array(0D)), array_intersect(array(-0D), array(0D)), array_except(array(-0D), array(0D)), arrays_overlap(array(-0D), array(0D))
---- array_distinct(array(0.0, -0.0, NaN, NaN)): array<double> not null, array_union(array(-0.0), array(0.0)): array<double not null> not null, array_intersect(array(-0.0), array(0.0)): array<double not null> not null, array_except(array(-0.0), array(0.0)): array<double not null> not null, arrays_overlap(array(-0.0), array(0.0)): boolean not null
[0.0, -0.0, NaN] | [-0.0, 0.0] | [] | [-0.0] | false

query
SELECT array_distinct(transform(sequence(1, 100), x -> x % 3)), array_except(sequence(1, 50), sequence(3, 50)), array_distinct(array(array(1), array(1), NULL, NULL))
---- array_distinct(transform(sequence(1, 100), lambdafunction((namedlambdavariable() % 3), namedlambdavariable()))): array<int> not null, array_except(sequence(1, 50), sequence(3, 50)): array<int not null> not null, array_distinct(array(array(1), array(1), NULL, NULL)): array<array<int not null>> not null
[1, 2, 0] | [1, 2] | [[1], NULL]

error DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES
SELECT array_union(array(1), array('1'))

error DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT array_union(array(1), array('1'))

error DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES
SELECT array_union(array(1), NULL)

query
SELECT array_distinct(NULL)
---- array_distinct(NULL): array<void>
NULL

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT array_distinct(array(map(1, 1)))
