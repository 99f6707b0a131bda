setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (array(3, NULL, 1), map('a', 1, 'b', NULL), 10), (array(2, 4), map('c', 5), 20), (array(), map(), 30), (NULL, NULL, 0) AS t(a, m, n)

query
SELECT transform(a, x -> x + n) AS plus, transform(a, (x, i) -> i) AS places, filter(a, x -> x > 1) AS big, filter(a, (x, i) -> i > 0) AS rest FROM t
---- plus: array<int>, places: array<int not null>, big: array<int>, rest: array<int>
[13, NULL, 11] | [0, 1, 2] | [3]    | [NULL, 1]
[22, 24]       | [0, 1]    | [2, 4] | [4]
[]             | []        | []     | []
NULL           | NULL      | NULL   | NULL

query
SELECT exists(a, x -> x > 3) AS some_big, forall(a, x -> x > 0) AS all_big, exists(array(1), x -> true) AS plain, transform(a, x -> 100 / n) AS share FROM t
---- some_big: boolean, all_big: boolean, plain: boolean not null, share: array<double>
NULL  | NULL | true | [10.0, 10.0, 10.0]
true  | true | true | [5.0, 5.0]
false | true | true | []
NULL  | NULL | true | NULL

-- The search stops at the first item that settles it.
query
SELECT exists(array(1, 0), x -> 1 / x > 0) AS found, forall(array(1, 0), x -> 1 / x < 0) AS each
---- found: boolean, each: boolean
true | false

query
SELECT transform(array(1), x -> x + 1), filter(array(1), x -> true), aggregate(array(1), 0, (s, x) -> s + x), array_sort(array(1))
---- transform(array(1), lambdafunction((namedlambdavariable() + 1), namedlambdavariable())): array<int not null> not null, filter(array(1), lambdafunction(true, namedlambdavariable())): array<int not null> not null, aggregate(array(1), 0, lambdafunction((namedlambdavariable() + namedlambdavariable()), namedlambdavariable(), namedlambdavariable()), lambdafunction(namedlambdavariable(), namedlambdavariable())): int, array_sort(array(1), lambdafunction((IF(((namedlambdavariable() IS NULL) AND (namedlambdavariable() IS NULL)), 0, (IF((namedlambdavariable() IS NULL), 1, (IF((namedlambdavariable() IS NULL), -1, (IF((namedlambdavariable() < namedlambdavariable()), -1, (IF((namedlambdavariable() > namedlambdavariable()), 1, 0)))))))))), namedlambdavariable(), namedlambdavariable())): array<int not null> not null
[2] | [1] | 1 | [1]

query
SELECT transform(a, x -> filter(a, y -> y < x)) AS smaller, transform(a, x -> 'same') AS same FROM t
---- smaller: array<array<int>>, same: array<string not null>
[[1], [], []] | ['same', 'same', 'same']
[[], [2]]     | ['same', 'same']
[]            | []
NULL          | NULL

query
SELECT aggregate(a, 0, (s, x) -> s + coalesce(x, n)) AS total, reduce(a, '', (s, x) -> concat(s, x), s -> length(s)) AS digits, aggregate(array(1), 0, (s, x) -> 1) AS one FROM t
---- total: int, digits: int, one: int
14   | NULL | 1
6    | 2    | 1
0    | 0    | 1
NULL | NULL | 1

query
SELECT aggregate(a, CAST(array() AS ARRAY<INT>), (s, x) -> concat(array(x), s)) AS reversed, aggregate(a, named_struct('n', 0), (s, x) -> named_struct('n', s.n + 1)) AS counted FROM t
---- reversed: array<int>, counted: struct<n: int not null>
[1, NULL, 3] | (3)
[4, 2]       | (2)
[]           | (0)
NULL         | NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT aggregate(array(1.5), 0, (s, x) -> s + x)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT aggregate(array(1), 0L, (s, x) -> x) AS widened

error INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH
SELECT aggregate(array(1), 0, x -> x)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT filter(array(1), x -> x)

query
SELECT filter(array(1), x -> NULL) AS none
---- none: array<int not null> not null
[]

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT transform(1, x -> x)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT transform(NULL, x -> x) AS nothing

error INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH
SELECT transform(array(1), (x, i, j) -> x)

query
SELECT transform(array(1), 5) AS five
---- five: array<int not null> not null
[5]

query
SELECT zip_with(a, array(1, 2), (x, y) -> x + y) AS sums, zip_with(array(1), array(2), (x, y) -> x) AS first FROM t
---- sums: array<int>, first: array<int> not null
[4, NULL, NULL] | [1]
[3, 6]          | [1]
[NULL, NULL]    | [1]
NULL            | [1]

query
SELECT array_sort(a) AS up, array_sort(a, (x, y) -> coalesce(y, n) - coalesce(x, n)) AS down FROM t
---- up: array<int>, down: array<int>
[1, 3, NULL] | [NULL, 3, 1]
[2, 4]       | [4, 2]
[]           | []
NULL         | NULL

query
SELECT array_sort(array('bb', 'c', 'aa', 'b', 'dd', 'a', 'eee'), (x, y) -> length(x) - length(y)) AS stable
---- stable: array<string not null> not null
['c', 'b', 'a', 'bb', 'aa', 'dd', 'eee']

error COMPARATOR_RETURNS_NULL
SELECT array_sort(array(1, 2), (x, y) -> CAST(NULL AS INT))

error DATATYPE_MISMATCH.UNEXPECTED_RETURN_TYPE
SELECT array_sort(array(1, 2), (x, y) -> x < y)

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT array_sort(array(map(1, 1)))

query
SELECT transform_keys(m, (k, v) -> concat(k, n)) AS keyed, transform_values(m, (k, v) -> v * n) AS scaled, map_filter(m, (k, v) -> v > 1) AS big, transform_values(map(1, 1), (k, v) -> k) AS plain FROM t
---- keyed: map<string, int>, scaled: map<string, int>, big: map<string, int>, plain: map<int, int not null> not null
{'a10': 1, 'b10': NULL} | {'a': 10, 'b': NULL} | {}       | {1: 1}
{'c20': 5}              | {'c': 100}           | {'c': 5} | {1: 1}
{}                      | {}                   | {}       | {1: 1}
NULL                    | NULL                 | NULL     | {1: 1}

query
SELECT map_zip_with(m, map('b', 7, 'z', 8), (k, x, y) -> struct(k, x, y)) AS zipped, map_zip_with(map(1, 1), map(2L, 2), (k, x, y) -> k) AS wide FROM t
---- zipped: map<string, struct<k: string not null, x: int, y: int> not null>, wide: map<bigint, bigint not null> not null
{'a': ('a', 1, NULL), 'b': ('b', NULL, 7), 'z': ('z', NULL, 8)} | {1: 1, 2: 2}
{'c': ('c', 5, NULL), 'b': ('b', NULL, 7), 'z': ('z', NULL, 8)} | {1: 1, 2: 2}
{'b': ('b', NULL, 7), 'z': ('z', NULL, 8)} | {1: 1, 2: 2}
NULL                                     | {1: 1, 2: 2}

error DATATYPE_MISMATCH.MAP_ZIP_WITH_DIFF_TYPES
SELECT map_zip_with(map(1, 1), map('a', 2), (k, x, y) -> k)

error NULL_MAP_KEY
SELECT transform_keys(map(1, 1), (k, v) -> NULL)

error DUPLICATED_MAP_KEY
SELECT transform_keys(map(1, 1, 2, 2), (k, v) -> 0)

error INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH
SELECT transform_keys(map(1, 1), k -> 0)
