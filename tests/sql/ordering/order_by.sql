setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query
SELECT name FROM staff ORDER BY pay DESC, id
---- name: string not null
'Ada'
'Bo'
'Cy'
'Di'
'Ed'

query
SELECT name, pay FROM staff ORDER BY 2 NULLS LAST, 1 DESC
---- name: string not null, pay: int
'Di'  | 100
'Cy'  | 300
'Bo'  | 300
'Ada' | 500
'Ed'  | NULL

query
SELECT pay, name FROM staff ORDER BY ALL DESC
---- pay: int, name: string not null
500  | 'Ada'
300  | 'Cy'
300  | 'Bo'
100  | 'Di'
NULL | 'Ed'

-- An alias goes before the column that it hides.
query
SELECT -id AS id FROM staff ORDER BY id
---- id: int not null
-5
-4
-3
-2
-1

query
SELECT -id AS id FROM staff ORDER BY staff.id
---- id: int not null
-1
-2
-3
-4
-5

query
SELECT id AS n FROM staff ORDER BY n % 2, pay
---- n: int not null
4
2
5
3
1

error UNSUPPORTED_EXPR_FOR_OPERATOR
SELECT name FROM staff ORDER BY row_number() OVER (ORDER BY id DESC)

query
SELECT name, rank() OVER (ORDER BY pay) AS place FROM staff ORDER BY id DESC
---- name: string not null, place: int not null
'Ed'  | 1
'Di'  | 2
'Cy'  | 3
'Bo'  | 3
'Ada' | 5

query
SELECT team FROM staff GROUP BY team ORDER BY sum(id) DESC, team
---- team: int
30
NULL
10
20

query
SELECT DISTINCT s.team FROM staff s ORDER BY s.team
---- team: int
NULL
10
20
30

query
SELECT id FROM staff ORDER BY id LIMIT 1 + 1 OFFSET 2
---- id: int not null
3
4

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT DISTINCT team FROM staff ORDER BY pay

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT team FROM staff GROUP BY team ORDER BY pay

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT * FROM (SELECT name FROM staff) ORDER BY pay

error ORDER_BY_POS_OUT_OF_RANGE
SELECT name FROM staff ORDER BY 2

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT name FROM staff ORDER BY map(1, 2)

error UNSUPPORTED_EXPR_FOR_OPERATOR
SELECT name FROM staff ORDER BY sum(pay)

error INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE
SELECT id FROM staff LIMIT -1

error INVALID_LIMIT_LIKE_EXPRESSION.DATA_TYPE
SELECT id FROM staff LIMIT 1L

error INVALID_LIMIT_LIKE_EXPRESSION.IS_NULL
SELECT id FROM staff LIMIT CAST(NULL AS INT)

error DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN
SELECT id FROM staff WHERE pay

query unordered
SELECT /*+ REPARTITION(2, team), BROADCAST(staff), ELSEWHERE(1) */ team FROM staff
---- team: int
10
10
20
30
NULL

query
SELECT -id AS id, id FROM staff ORDER BY id
---- id: int not null, id: int not null
-1 | 1
-2 | 2
-3 | 3
-4 | 4
-5 | 5

query
SELECT name AS s FROM (SELECT name, named_struct('id', -id) AS s FROM staff) ORDER BY s.id
---- s: string not null
'Ed'
'Di'
'Cy'
'Bo'
'Ada'

error INVALID_LIMIT_LIKE_EXPRESSION.IS_UNFOLDABLE unordered
SELECT id FROM staff LIMIT id
