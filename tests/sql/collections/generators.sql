setup
CREATE TEMP VIEW t AS SELECT * FROM VALUES (1, array(5, NULL), map('a', 1), array(named_struct('x', 1, 'y', 'p'), NULL)), (2, array(), map(), array()), (3, NULL, NULL, NULL) AS t(id, a, m, r)

query
SELECT id, explode(a) FROM t
---- id: int not null, col: int
1 | 5
1 | NULL

query
SELECT id, explode_outer(m) FROM t
---- id: int not null, key: string, value: int
1 | 'a'  | 1
2 | NULL | NULL
3 | NULL | NULL

query
SELECT id, posexplode(m) FROM t
---- id: int not null, pos: int not null, key: string not null, value: int not null
1 | 0 | 'a' | 1

query
SELECT id, posexplode_outer(a) FROM t
---- id: int not null, pos: int, col: int
1 | 0    | 5
1 | 1    | NULL
2 | NULL | NULL
3 | NULL | NULL

query
SELECT id, inline(r) FROM t
---- id: int not null, x: int, y: string
1 | 1    | 'p'
1 | NULL | NULL

query
SELECT id, inline_outer(r) FROM t
---- id: int not null, x: int, y: string
1 | 1    | 'p'
1 | NULL | NULL
2 | NULL | NULL
3 | NULL | NULL

query
SELECT id, p, v FROM t LATERAL VIEW OUTER posexplode(a) AS p, v
---- id: int not null, p: int, v: int
1 | 0    | 5
1 | 1    | NULL
2 | NULL | NULL
3 | NULL | NULL

query
SELECT * FROM explode(collection => array(1, 2))
---- col: int not null
1
2

query
SELECT * FROM inline(input => array(struct(1, 'a')))
---- col1: int not null, col2: string not null
1 | 'a'

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT explode(1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT explode(NULL)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT inline(array(1))

query
SELECT stack(2, id, 'a', NULL, NULL), id FROM t
---- col0: int, col1: string, id: int not null
1    | 'a'  | 1
NULL | NULL | 1
2    | 'a'  | 2
NULL | NULL | 2
3    | 'a'  | 3
NULL | NULL | 3

query
SELECT stack(2, 1, 2, 3)
---- col0: int, col1: int
1 | 2
3 | NULL

query
SELECT stack(3, 1)
---- col0: int
1
NULL
NULL

query
SELECT stack(1, NULL)
---- col0: void
NULL

error DATATYPE_MISMATCH.STACK_COLUMN_DIFF_TYPES
SELECT stack(2, 1, 'a')

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE
SELECT stack(0, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT stack(1L, 1)

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT
SELECT stack(id, 1) FROM t

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
SELECT stack(1)
