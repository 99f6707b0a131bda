query
SELECT sum(t), avg(t) FROM VALUES (TIMESTAMP'1970-01-01 00:00:01.5'), (TIMESTAMP'1970-01-01 00:01:00') AS v(t)
---- sum(t): double, avg(t): double
61.5 | 30.75

error ARITHMETIC_OVERFLOW
SELECT sum(x) FROM VALUES (9223372036854775807L), (1L) AS v(x)

query with spark.sql.ansi.enabled=false
SELECT sum(x), try_sum(x) FROM VALUES (9223372036854775807L), (1L) AS v(x)
---- sum(x): bigint, try_sum(x): bigint
-9223372036854775808 | NULL

error ARITHMETIC_OVERFLOW
SELECT sum(x) FROM VALUES (99999999999999999999999999999999999999BD), (1BD) AS v(x)

query with spark.sql.ansi.enabled=false
SELECT sum(x), avg(x) FROM VALUES (99999999999999999999999999999999999999BD), (99999999999999999999999999999999999999BD) AS v(x)
---- sum(x): decimal(38,0), avg(x): decimal(38,4)
NULL | NULL

query
SELECT avg(x), avg(CAST(x AS DECIMAL(20, 2))), avg(-x) FROM VALUES (0.01), (0.01), (0.02) AS v(x)
---- avg(x): decimal(6,6), avg(CAST(x AS DECIMAL(20,2))): decimal(24,6), avg((- x)): decimal(6,6)
0.013333 | 0.013333 | -0.013333

-- Enough rows for the path that packs a total and its count into one word, with values on both sides of its limit.
query unordered
SELECT id % 3 AS k, sum(id - 5000), sum(id * 40000000000), avg(CAST(id AS INT)), count(*) FROM range(10000) GROUP BY k
---- k: bigint, sum((id - 5000)): bigint, sum((id * 40000000000)): bigint, avg(CAST(id AS INT)): double, count(1): bigint not null
0 | -1667 | 666733320000000000 | 4999.5 | 3334
1 | -3333 | 666466680000000000 | 4999.0 | 3333
2 | 0     | 666600000000000000 | 5000.0 | 3333

-- An argument that would fail is not computed where an earlier one is null.
query unordered
SELECT a + CAST(b AS INT) AS total, CAST(b AS INT) / a AS ratio FROM VALUES (1, '2'), (NULL, 'x') AS v(a, b)
---- total: int, ratio: double
3    | 2.0
NULL | NULL

error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION
SELECT avg(x) FROM VALUES (CAST(9e37 AS DECIMAL(38, 0))) AS v(x)
