setup
CREATE TEMP VIEW sales AS SELECT CAST(p AS DECIMAL(15,2)) AS price, CAST(d AS DECIMAL(15,2)) AS discount
  FROM VALUES (100.25, 0.05), (-0.01, 0.5), (9999999999999.99, -9999999.99), (3, 0), (NULL, 1), (1, NULL) AS t(p, d)

query unordered
SELECT price * (1 - discount) * (1 + discount), price + discount, price - 0.001, price * 100L, -price, abs(price) FROM sales
---- ((price * (1 - discount)) * (1 + discount)): decimal(38,6), (price + discount): decimal(16,2), (price - 0.001): decimal(17,3), (price * 100): decimal(19,2), (- price): decimal(15,2), abs(price): decimal(15,2)
-0.007500                           | 0.49             | -0.011            | -1.00              | 0.01              | 0.01
-999999997999989001000002000.009999 | 9999990000000.00 | 9999999999999.989 | 999999999999999.00 | -9999999999999.99 | 9999999999999.99
3.000000                            | 3.00             | 2.999             | 300.00             | -3.00             | 3.00
99.999375                           | 100.30           | 100.249           | 10025.00           | -100.25           | 100.25
NULL                                | NULL             | 0.999             | 100.00             | -1.00             | 1.00
NULL                                | NULL             | NULL              | NULL               | NULL              | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT price * (1 - discount) * (1 + discount), price + discount, price - 0.001, price * 100L, -price, abs(price) FROM sales
---- ((price * (1 - discount)) * (1 + discount)): decimal(38,6), (price + discount): decimal(16,2), (price - 0.001): decimal(17,3), (price * 100): decimal(19,2), (- price): decimal(15,2), abs(price): decimal(15,2)
-0.007500                           | 0.49             | -0.011            | -1.00              | 0.01              | 0.01
-999999997999989001000002000.009999 | 9999990000000.00 | 9999999999999.989 | 999999999999999.00 | -9999999999999.99 | 9999999999999.99
3.000000                            | 3.00             | 2.999             | 300.00             | -3.00             | 3.00
99.999375                           | 100.30           | 100.249           | 10025.00           | -100.25           | 100.25
NULL                                | NULL             | 0.999             | 100.00             | -1.00             | 1.00
NULL                                | NULL             | NULL              | NULL               | NULL              | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT price / discount, price % discount, pmod(price, discount), price div discount, 1 / price FROM sales
---- (price / discount): decimal(33,18), (price % discount): decimal(15,2), pmod(price, discount): decimal(15,2), (price div discount): bigint, (1 / price): decimal(19,16)
-0.020000000000000000       | -0.01   | 0.49    | 0        | -100.0000000000000000
-1000000.000999999000999999 | 9999.99 | 9999.99 | -1000000 | 0.0000000000001000
2005.000000000000000000     | 0.00    | 0.00    | 2005     | 0.0099750623441397
NULL                        | NULL    | NULL    | NULL     | 0.3333333333333333
NULL                        | NULL    | NULL    | NULL     | 1.0000000000000000
NULL                        | NULL    | NULL    | NULL     | NULL

setup
CREATE TEMP VIEW extremes AS SELECT CAST(a AS DECIMAL(38,18)) AS a, CAST(b AS DECIMAL(38,2)) AS b FROM VALUES
  ('99999999999999999999.999999999999999999', '0.01'), ('-12345678901234567890.123456789012345678', '987654321098765.43'),
  ('0.000000000000000005', '-999999999999999999999999999999999999.99'), ('1.5', '3'), ('-0.0000005', '1') AS t(a, b)

query unordered with spark.sql.ansi.enabled=false
SELECT a + b, a - b, a * b, a * a FROM extremes
---- (a + b): decimal(38,6), (a - b): decimal(38,6), (a * b): decimal(38,6), (a * a): decimal(38,6)
-12344691246913469124.693457 | -12346666555555666655.553457 | NULL                        | NULL
1.000000                     | -1.000001                    | -0.000001                   | 0.000000
100000000000000000000.010000 | 99999999999999999999.990000  | 1000000000000000000.000000  | NULL
4.500000                     | -1.500000                    | 4.500000                    | 2.250000
NULL                         | NULL                         | -5000000000000000000.000000 | 0.000000

query unordered with spark.sql.ansi.enabled=false
SELECT a / b, b / a, a % b, pmod(a, b), a div b FROM extremes
---- (a / b): decimal(38,16), (b / a): decimal(38,6), (a % b): decimal(38,18), pmod(a, b): decimal(38,18), (a div b): bigint
-0.0000005000000000                     | -2000000.000000 | -0.000000500000000000               | 0.999999500000000000            | 0
-12499.9998860937500281                 | -0.000080       | -987541821098780.553456789012345678 | 112499999984.876543210987654322 | -12499
0.0000000000000000                      | NULL            | 0.000000000000000005                | 0.000000000000000005            | 0
0.5000000000000000                      | 2.000000        | 1.500000000000000000                | 1.500000000000000000            | 0
9999999999999999999999.9999999999999999 | 0.000000        | 0.009999999999999999                | 0.009999999999999999            | 1864712049423024127

query unordered
SELECT try_add(b, b), try_multiply(a, b), try_divide(b, a), a < b FROM extremes
---- try_add(b, b): decimal(38,2), try_multiply(a, b): decimal(38,6), try_divide(b, a): decimal(38,6), (a < b): boolean
0.02                | 1000000000000000000.000000  | 0.000000        | false
1975308642197530.86 | NULL                        | -0.000080       | true
2.00                | -0.000001                   | -2000000.000000 | true
6.00                | 4.500000                    | 2.000000        | true
NULL                | -5000000000000000000.000000 | NULL            | false

error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION unordered
SELECT b * b FROM extremes

error DIVIDE_BY_ZERO unordered
SELECT price / discount FROM sales

error REMAINDER_BY_ZERO unordered
SELECT price % discount FROM sales

query
SELECT 1.0 * 10Y, 1.0 * 10, 1.0 / 3, 2 / 3.0, CAST(1 AS DECIMAL(38,18)) * 2, 1.5 * 1F
---- (1.0 * 10): decimal(6,1) not null, (1.0 * 10): decimal(5,1), (1.0 / 3): decimal(7,6), (2 / 3.0): decimal(8,6), (CAST(1 AS DECIMAL(38,18)) * 2): decimal(38,16), (1.5 * 1.0): double not null
10.0 | 10.0 | 0.333333 | 0.666667 | 2.0000000000000000 | 1.5

query with spark.sql.ansi.enabled=false
SELECT 1.0 * 10Y, 1.0 * 10, 1.0 / 3, 2 / 3.0, CAST(1 AS DECIMAL(38,18)) * 2, 1.5 * 1F
---- (1.0 * 10): decimal(6,1), (1.0 * 10): decimal(5,1), (1.0 / 3): decimal(7,6), (2 / 3.0): decimal(8,6), (CAST(1 AS DECIMAL(38,18)) * 2): decimal(38,16), (1.5 * 1.0): double not null
10.0 | 10.0 | 0.333333 | 0.666667 | 2.0000000000000000 | 1.5

query with spark.sql.ansi.enabled=false
SELECT CAST(1 AS DECIMAL(38,0)) / CAST(0.3 AS DECIMAL(38,38)), pmod(-1BD, 1000BD)
---- (CAST(1 AS DECIMAL(38,0)) / CAST(0.3 AS DECIMAL(38,38))): decimal(38,6), pmod(-1, 1000): decimal(1,0)
3.333333 | NULL

setup
SET spark.sql.decimalOperations.allowPrecisionLoss=false

query unordered with spark.sql.ansi.enabled=false
SELECT a + b, a * b, a / b FROM extremes
---- (a + b): decimal(38,18), (a * b): decimal(38,20), (a / b): decimal(38,26)
-12344691246913469124.693456789012345678 | NULL                                    | -12499.99988609375002812695287866
0.999999500000000000                     | -0.00000050000000000000                 | -0.00000050000000000000000000
4.500000000000000000                     | 4.50000000000000000000                  | 0.50000000000000000000000000
NULL                                     | 999999999999999999.99999999999999999999 | NULL
NULL                                     | NULL                                    | 0.00000000000000000000000000

-- The product loses 39 digits, and the quotient has too many.
query with spark.sql.ansi.enabled=false, spark.sql.decimalOperations.allowPrecisionLoss=true
SELECT 9999999999999999999999999999.9999999999 * 0.99999999999999999999999999999999999999 AS product, 3 div 1e-38BD, NULL / 1.5
---- product: decimal(38,9), (3 div 1E-38): bigint, (NULL / 1.5): double
10000000000000000000000000000.000000000 | NULL | NULL

query unordered
SELECT -a, negative(a), abs(a), a > 1 FROM VALUES (-1234567.1234567891234567891234567891234), (0.5) AS t(a)
---- (- a): decimal(38,31) not null, negative(a): decimal(38,31) not null, abs(a): decimal(38,31) not null, (a > 1): boolean
-0.5000000000000000000000000000000      | -0.5000000000000000000000000000000      | 0.5000000000000000000000000000000       | false
1234567.1234567891234567891234567890000 | 1234567.1234567891234567891234567890000 | 1234567.1234567891234567891234567890000 | false

error NUMERIC_VALUE_OUT_OF_RANGE.WITHOUT_SUGGESTION unordered
SELECT -a FROM extremes
