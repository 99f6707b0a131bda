setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (array(1, NULL, 3), map('a', 1, 'b', NULL), 1, 'a'), (array(4), map('c', 3), -1, 'z'), (array(), map(), 2, NULL), (NULL, NULL, NULL, 'a') AS t(a, m, i, k)

error INVALID_ARRAY_INDEX
SELECT a[0] FROM t

query with spark.sql.ansi.enabled=false
SELECT a[0] FROM t
---- a[0]: int
1
4
NULL
NULL

query with spark.sql.ansi.enabled=false
SELECT a[i], m[k], m['b'], m.a FROM t
---- a[i]: int, m[k]: int, m[b]: int, a: int
NULL | 1    | NULL | 1
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL

error INVALID_ARRAY_INDEX_IN_ELEMENT_AT
SELECT element_at(a, i), element_at(m, k) FROM t

query with spark.sql.ansi.enabled=false
SELECT element_at(a, i), element_at(m, k) FROM t
---- element_at(a, i): int, element_at(m, k): int
1    | 1
4    | NULL
NULL | NULL
NULL | NULL

query
SELECT try_element_at(a, i), try_element_at(m, k), get(a, i), m[k] FROM t
---- try_element_at(a, i): int, try_element_at(m, k): int, get(a, i): int, m[k]: int
1    | 1    | NULL | 1
4    | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL

query
SELECT array(1, 2)[0], array(1, 2)[1L], array(1, NULL)[0], element_at(array(1, 2), 2), element_at(array(1, 2), -1), map(1, 2)[1], get(array(1), 0), try_element_at(array(1), 1)
---- array(1, 2)[0]: int not null, array(1, 2)[1]: int not null, array(1, NULL)[0]: int not null, element_at(array(1, 2), 2): int not null, element_at(array(1, 2), -1): int not null, map(1, 2)[1]: int, get(array(1), 0): int not null, try_element_at(array(1), 1): int not null
1 | 2 | 1 | 2 | 2 | 2 | 1 | 1

query with spark.sql.ansi.enabled=false
SELECT array(1, 2)[0], array(1, 2)[1L], array(1, NULL)[0], element_at(array(1, 2), 2), element_at(array(1, 2), -1), map(1, 2)[1], get(array(1), 0), try_element_at(array(1), 1)
---- array(1, 2)[0]: int not null, array(1, 2)[1]: int not null, array(1, NULL)[0]: int not null, element_at(array(1, 2), 2): int not null, element_at(array(1, 2), -1): int not null, map(1, 2)[1]: int, get(array(1), 0): int not null, try_element_at(array(1), 1): int not null
1 | 2 | 1 | 2 | 2 | 2 | 1 | 1

query
SELECT array(1, 2)[CAST(id AS INT)], element_at(array(1, 2), CAST(id AS INT)), array(1, 2)[id] FROM range(1, 2)
---- array(1, 2)[CAST(id AS INT)]: int not null, element_at(array(1, 2), CAST(id AS INT)): int not null, array(1, 2)[id]: int not null
2 | 1 | 2

query with spark.sql.ansi.enabled=false
SELECT array(1, 2)[CAST(id AS INT)], element_at(array(1, 2), CAST(id AS INT)), array(1, 2)[id] FROM range(1, 2)
---- array(1, 2)[CAST(id AS INT)]: int, element_at(array(1, 2), CAST(id AS INT)): int, array(1, 2)[id]: int
2 | 1 | 2

error INVALID_INDEX_OF_ZERO
SELECT element_at(array(1), 0)

error INVALID_INDEX_OF_ZERO with spark.sql.ansi.enabled=false
SELECT element_at(array(1), 0)

error INVALID_INDEX_OF_ZERO
SELECT try_element_at(array(1), 0)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT element_at(array(1), 1L)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE with spark.sql.ansi.enabled=false
SELECT element_at(array(1), 1L)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT element_at(array(1), '1')

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE with spark.sql.ansi.enabled=false
SELECT element_at(array(1), '1')

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array(1)['0']

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE with spark.sql.ansi.enabled=false
SELECT array(1)['0']

query
SELECT get(array(1), 0L), get(array(1), '0')
---- get(array(1), 0): int not null, get(array(1), 0): int
1 | 1

query with spark.sql.ansi.enabled=false
SELECT get(array(1), 0L), get(array(1), '0')
---- get(array(1), 0): int not null, get(array(1), 0): int
1 | 1

query
SELECT element_at(array(1), 1Y), array(1)[CAST(NULL AS INT)] IS NULL
---- element_at(array(1), 1): int not null, (array(1)[CAST(NULL AS INT)] IS NULL): boolean not null
1 | true

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array(1)[0.0]

query
SELECT element_at(map(1, 'a'), 1L), element_at(map(1L, 'a'), 1), map(1, 'a')[1L], map(1, 'a')[1.5]
---- element_at(map(1, a), 1): string, element_at(map(1, a), 1): string, map(1, a)[1]: string, map(1, a)[1.5]: string
'a' | 'a' | 'a' | 'a'

query with spark.sql.ansi.enabled=false
SELECT element_at(map(1, 'a'), 1L), element_at(map(1L, 'a'), 1), map(1, 'a')[1L], map(1, 'a')[1.5]
---- element_at(map(1, a), 1): string, element_at(map(1, a), 1): string, map(1, a)[1]: string, map(1, a)[1.5]: string
'a' | 'a' | 'a' | 'a'

error DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES
SELECT element_at(map(1, 'a'), '1')

error DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES with spark.sql.ansi.enabled=false
SELECT element_at(map(1, 'a'), '1')

query
SELECT map(1, 'a')['1'], map('1', 'a')[1]
---- map(1, a)[1]: string, map(1, a)[1]: string
'a' | 'a'

query with spark.sql.ansi.enabled=false
SELECT map(1, 'a')['1'], map('1', 'a')[1]
---- map(1, a)[1]: string, map(1, a)[1]: string
'a' | 'a'

query
SELECT map(array(1), 'a')[array(1)], map(double('NaN'), 1)[double('NaN')], map(0D, 1)[-0D]
---- map(array(1), a)[array(1)]: string, map(NaN, 1)[NaN]: int, map(0.0, 1)[-0.0]: int
'a' | 1 | 1

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT element_at(1, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT element_at(NULL, 1)

query
SELECT size(a), cardinality(m), array_size(a), size(array(1)), array_size(array(1)) FROM t
---- size(a): int, cardinality(m): int, array_size(a): int, size(array(1)): int not null, array_size(array(1)): int not null
3    | 2    | 3    | 1 | 1
1    | 1    | 1    | 1 | 1
0    | 0    | 0    | 1 | 1
NULL | NULL | NULL | 1 | 1

query with spark.sql.ansi.enabled=false
SELECT size(a), cardinality(m), array_size(a), size(array(1)), array_size(array(1)) FROM t
---- size(a): int not null, cardinality(m): int not null, array_size(a): int, size(array(1)): int not null, array_size(array(1)): int not null
3  | 2  | 3    | 1 | 1
1  | 1  | 1    | 1 | 1
0  | 0  | 0    | 1 | 1
-1 | -1 | NULL | 1 | 1

query
SELECT size(NULL)
---- size(NULL): int
NULL

query with spark.sql.ansi.enabled=false
SELECT size(NULL)
---- size(NULL): int not null
-1

query
SELECT array_size(NULL)
---- array_size(NULL): int
NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT array_size(map(1, 2))

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT size(1)

query
SELECT s.x, s.y, r.x, r.y FROM VALUES (named_struct('x', 1, 'y', 'p'), array(named_struct('x', 1, 'y', NULL), NULL)), (NULL, NULL) AS t(s, r)
---- x: int, y: string, x: array<int>, y: array<void>
1    | 'p'  | [1, NULL] | [NULL, NULL]
NULL | NULL | NULL      | NULL

query
SELECT named_struct('x', 1).x, array(named_struct('x', 1)).x
---- named_struct(x, 1).x: int not null, array(named_struct(x, 1)).x: array<int not null> not null
1 | [1]
