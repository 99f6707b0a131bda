setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay)

query unordered
SELECT id, rank() OVER (ORDER BY pay DESC), row_number() OVER (PARTITION BY team ORDER BY id), sum(pay) OVER () FROM
staff
---- id: int not null, RANK() OVER (ORDER BY pay DESC NULLS LAST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int not null, row_number() OVER (PARTITION BY team ORDER BY id ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int not null, sum(pay) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING): bigint
1 | 1 | 1 | 1200
2 | 2 | 2 | 1200
3 | 2 | 1 | 1200
4 | 4 | 1 | 1200
5 | 5 | 1 | 1200

query unordered
SELECT id, lag(pay) OVER w, lead(pay, 2, 0) OVER w, cume_dist() OVER w, ntile(2) OVER w FROM staff WINDOW w AS
(ORDER BY id)
---- id: int not null, lag(pay, 1, NULL) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN -1 FOLLOWING AND -1 FOLLOWING): int, lead(pay, 2, 0) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN 2 FOLLOWING AND 2 FOLLOWING): int, cume_dist() OVER (ORDER BY id ASC NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): double not null, ntile(2) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int not null
1 | NULL | 300  | 0.2 | 1
2 | 500  | 100  | 0.4 | 1
3 | 300  | NULL | 0.6 | 1
4 | 300  | 0    | 0.8 | 2
5 | 100  | 0    | 1.0 | 2

query unordered
SELECT id, sum(id) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) FROM staff
---- id: int not null, sum(id) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING): bigint
1 | 3
2 | 6
3 | 9
4 | 12
5 | 9

query unordered
SELECT id, count(*) OVER (ORDER BY pay DESC RANGE BETWEEN 200 PRECEDING AND CURRENT ROW) FROM staff
---- id: int not null, count(1) OVER (ORDER BY pay DESC NULLS LAST RANGE BETWEEN 200 PRECEDING AND CURRENT ROW): bigint not null
1 | 1
2 | 3
3 | 3
4 | 3
5 | 1

query unordered
SELECT id, count(*) OVER (ORDER BY id * 1.5 RANGE BETWEEN 2 PRECEDING AND 1 FOLLOWING) FROM staff
---- id: int not null, count(1) OVER (ORDER BY (id * 1.5) ASC NULLS FIRST RANGE BETWEEN (- 2) FOLLOWING AND 1 FOLLOWING): bigint not null
1 | 1
2 | 2
3 | 2
4 | 2
5 | 2

query unordered
SELECT id, count(*) OVER (ORDER BY date_add(DATE '2024-01-01', id) RANGE 1 PRECEDING) FROM staff
---- id: int not null, count(1) OVER (ORDER BY date_add(DATE '2024-01-01', id) ASC NULLS FIRST RANGE BETWEEN 1 PRECEDING AND CURRENT ROW): bigint not null
1 | 1
2 | 2
3 | 2
4 | 2
5 | 2

query unordered
SELECT id, count(*) OVER (ORDER BY timestamp_seconds(id * 60) RANGE INTERVAL 2 MINUTES PRECEDING) FROM staff
---- id: int not null, count(1) OVER (ORDER BY timestamp_seconds((id * 60)) ASC NULLS FIRST RANGE BETWEEN INTERVAL '02' MINUTE PRECEDING AND CURRENT ROW): bigint not null
1 | 1
2 | 2
3 | 3
4 | 3
5 | 3

-- A bound beyond the key's type still takes in every row up to it.
query unordered
SELECT n, count(*) OVER (ORDER BY n RANGE BETWEEN CURRENT ROW AND 5 FOLLOWING) AS near FROM VALUES (9.5), (9.9) AS
t(n)
---- n: decimal(2,1) not null, near: bigint not null
9.5 | 2
9.9 | 1

query unordered
SELECT id, sum(row_number() OVER (ORDER BY id)) OVER (ORDER BY id) AS nested FROM staff
---- id: int not null, nested: bigint
1 | 1
2 | 3
3 | 6
4 | 10
5 | 15

query unordered
SELECT id, last(pay) IGNORE NULLS OVER (ORDER BY id), lag(pay) IGNORE NULLS OVER (ORDER BY id) FROM staff
---- id: int not null, last(pay) OVER (ORDER BY id ASC NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int, lag(pay, 1, NULL) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN -1 FOLLOWING AND -1 FOLLOWING): int
1 | 500 | NULL
2 | 300 | 500
3 | 300 | 300
4 | 100 | 300
5 | 100 | 100

error WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE
SELECT rank() FROM staff

error UNNAMED
SELECT rank() OVER () FROM staff

error UNSUPPORTED_EXPR_FOR_WINDOW
SELECT abs(id) OVER () FROM staff

error DISTINCT_WINDOW_FUNCTION_UNSUPPORTED
SELECT count(DISTINCT id) OVER () FROM staff

error UNNAMED
SELECT id FROM staff WHERE rank() OVER (ORDER BY id) = 1

error UNNAMED
SELECT rank() OVER (ORDER BY id ROWS 1 PRECEDING) FROM staff

error DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON
SELECT sum(id) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 1 PRECEDING) FROM staff

error DATATYPE_MISMATCH.RANGE_FRAME_MULTI_ORDER
SELECT sum(id) OVER (ORDER BY id, pay RANGE 1 PRECEDING) FROM staff

error DATATYPE_MISMATCH.RANGE_FRAME_WITHOUT_ORDER
SELECT sum(id) OVER (RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM staff

error DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE
SELECT sum(id) OVER (ORDER BY name RANGE 1 PRECEDING) FROM staff

error INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC unordered
SELECT median(pay) OVER (ORDER BY id) FROM staff

error EXPRESSION_TYPE_IS_NOT_ORDERABLE unordered
SELECT sum(id) OVER (PARTITION BY map(1, 2)) FROM staff

query unordered
SELECT rank(b) OVER (ORDER BY b), dense_rank(b) OVER (ORDER BY b) FROM VALUES (1), (1), (2) AS t(b)
---- RANK() OVER (ORDER BY b ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int not null, DENSE_RANK() OVER (ORDER BY b ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW): int not null
1 | 1
1 | 1
3 | 2
