query unordered
SELECT d, round(d), bround(d), round(d, 2), bround(d, 2), round(d, -1), round(float(d), 1), ceil(d), floor(d), rint(d) FROM VALUES (2.5D), (-2.5D),
  (0.285D), (1.005D), (-0.4D), (25D), (1e300), (1e-300), (123456789012.345D), (double('nan')), (double('-inf')), (NULL) AS t(d)
---- d: double, round(d, 0): double, bround(d, 0): double, round(d, 2): double, bround(d, 2): double, round(d, -1): double, round(d, 1): float, CEIL(d): bigint, FLOOR(d): bigint, rint(d): double
-0.4             | 0.0            | 0.0            | -0.4            | -0.4            | 0.0            | -0.4          | 0                    | -1                   | -0.0
-2.5             | -3.0           | -2.0           | -2.5            | -2.5            | 0.0            | -2.5          | -2                   | -3                   | -2.0
-Infinity        | -Infinity      | -Infinity      | -Infinity       | -Infinity       | -Infinity      | -Infinity     | -9223372036854775808 | -9223372036854775808 | -Infinity
0.285            | 0.0            | 0.0            | 0.29            | 0.28            | 0.0            | 0.3           | 1                    | 0                    | 0.0
1.005            | 1.0            | 1.0            | 1.01            | 1.0             | 0.0            | 1.0           | 2                    | 1                    | 1.0
123456789012.345 | 123456789012.0 | 123456789012.0 | 123456789012.35 | 123456789012.34 | 123456789010.0 | 1.2345679e+11 | 123456789013         | 123456789012         | 123456789012.0
1e+300           | 1e+300         | 1e+300         | 1e+300          | 1e+300          | 1e+300         | Infinity      | 9223372036854775807  | 9223372036854775807  | 1e+300
1e-300           | 0.0            | 0.0            | 0.0             | 0.0             | 0.0            | 0.0           | 1                    | 0                    | 0.0
2.5              | 3.0            | 2.0            | 2.5             | 2.5             | 0.0            | 2.5           | 3                    | 2                    | 2.0
25.0             | 25.0           | 25.0           | 25.0            | 25.0            | 30.0           | 25.0          | 25                   | 25                   | 25.0
NULL             | NULL           | NULL           | NULL            | NULL            | NULL           | NULL          | NULL                 | NULL                 | NULL
NaN              | NaN            | NaN            | NaN             | NaN             | NaN            | NaN           | 0                    | 0                    | NaN

query unordered
SELECT n, round(n), bround(n, 1), round(n, 5), round(n, -2), ceil(n), floor(n), ceil(n, 1), floor(n, -1), round(n, -40)
  FROM VALUES (9.95), (-0.25), (150.00), (-99999999999999999999.99), (NULL) AS t(n)
---- n: decimal(22,2), round(n, 0): decimal(21,0), bround(n, 1): decimal(22,1), round(n, 5): decimal(23,2), round(n, -2): decimal(21,0), CEIL(n): decimal(21,0), FLOOR(n): decimal(21,0), ceil(n, 1): decimal(22,1), floor(n, -1): decimal(21,0), round(n, -40): decimal(38,0)
-0.25                    | 0                      | -0.2                     | -0.25                    | 0                      | 0                     | -1                     | -0.2                    | -10                    | 0
-99999999999999999999.99 | -100000000000000000000 | -100000000000000000000.0 | -99999999999999999999.99 | -100000000000000000000 | -99999999999999999999 | -100000000000000000000 | -99999999999999999999.9 | -100000000000000000000 | 0
150.00                   | 150                    | 150.0                    | 150.00                   | 200                    | 150                   | 150                    | 150.0                   | 150                    | 0
9.95                     | 10                     | 10.0                     | 9.95                     | 0                      | 10                    | 9                      | 10.0                    | 0                      | 0
NULL                     | NULL                   | NULL                     | NULL                     | NULL                   | NULL                  | NULL                   | NULL                    | NULL                   | NULL

query unordered
SELECT i, round(i, -1), bround(i, -1), round(i, 1), round(i, -30), ceil(i), ceiling(i, -1), floor(i, 0) FROM VALUES (25), (-35), (4) AS t(i)
---- i: int not null, round(i, -1): int, bround(i, -1): int, round(i, 1): int, round(i, -30): int, CEIL(i): bigint, ceiling(i, -1): decimal(11,0), floor(i, 0): decimal(11,0)
-35 | -40 | -40 | -35 | 0 | -35 | -30 | -35
25  | 30  | 20  | 25  | 0 | 25  | 30  | 25
4   | 0   | 0   | 4   | 0 | 4   | 10  | 4

error ARITHMETIC_OVERFLOW
SELECT round(127Y, -1)

query with spark.sql.ansi.enabled=false
SELECT round(127Y, -1)
---- round(127, -1): tinyint
-126

query
SELECT round(1.55, NULL), round('1.55', 1), floor(1.55D, 1), ceil(1.55F, 1), round(1.55, 1L)
---- round(1.55, NULL): decimal(2,0), round(1.55, 1): double, floor(1.55, 1): decimal(17,1), ceil(1.55, 1): decimal(9,1), round(1.55, 1): decimal(3,1)
NULL | 1.6 | 1.5 | 1.6 | 1.6

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT unordered
SELECT round(1.5, int(id)) FROM range(1)

error NON_FOLDABLE_ARGUMENT
SELECT ceil(1.5, 1L)
