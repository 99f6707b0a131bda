query unordered
SELECT * FROM VALUES (1, NULL), (2.5, 'b')
---- col1: decimal(11,1) not null, col2: string
1.0 | NULL
2.5 | 'b'

query unordered
SELECT * FROM VALUES (array(1), 1 + 1), (array(2L, NULL), 3) AS t(a, b)
---- a: array<bigint> not null, b: int not null
[1]       | 2
[2, NULL] | 3

error INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE
SELECT * FROM VALUES (1), ('a')

error INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH
SELECT * FROM VALUES (1, 2), (3)

error INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE
SELECT * FROM VALUES (rand())

query
SELECT * FROM range(3)
---- id: bigint not null
0
1
2

query
SELECT r.id FROM range(10, 0, -4, 2) r
---- id: bigint not null
10
6
2

error UNEXPECTED_INPUT_TYPE
SELECT * FROM range(NULL)

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
SELECT * FROM range()

error UNRESOLVABLE_TABLE_VALUED_FUNCTION
SELECT * FROM abs(1)

query unordered
SELECT * FROM posexplode(array('a', 'b')) AS t(place, letter)
---- place: int not null, letter: string not null
0 | 'a'
1 | 'b'

query unordered
SELECT * FROM explode(collection => map(1, 'a'))
---- key: int not null, value: string not null
1 | 'a'

error UNRECOGNIZED_PARAMETER_NAME
SELECT * FROM explode(items => array(1))

query unordered
SELECT id, v.x, y FROM range(2) LATERAL VIEW explode(array(id, 7)) v AS x LATERAL VIEW OUTER
explode(filter(array(x), n -> n > 1)) w AS y
---- id: bigint not null, x: bigint not null, y: bigint
0 | 0 | NULL
0 | 7 | 7
1 | 1 | NULL
1 | 7 | 7

query unordered
SELECT explode(array(1, 2)), explode_outer(CAST(NULL AS ARRAY<STRING>)) AS empty
---- col: int not null, empty: string
1 | NULL
2 | NULL

query unordered
SELECT explode(map(1, 2)) AS (k, v)
---- k: int not null, v: int not null
1 | 2

error UDTF_ALIAS_NUMBER_MISMATCH
SELECT explode(map(1, 2)) AS k

error UNSUPPORTED_GENERATOR.NESTED_IN_EXPRESSIONS
SELECT explode(array(1)) + 1

error UNSUPPORTED_GENERATOR.OUTSIDE_SELECT
SELECT 1 WHERE explode(array(true))

error UNSUPPORTED_GENERATOR.NOT_GENERATOR
SELECT * FROM range(1) LATERAL VIEW abs(1) v AS x

error NUM_TABLE_VALUE_ALIASES_MISMATCH unordered
SELECT * FROM posexplode(array(1)) AS t(one)

error INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH unordered
SELECT * FROM VALUES (1) AS t(a, b)
