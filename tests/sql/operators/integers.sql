setup
CREATE TEMP VIEW pairs AS SELECT * FROM VALUES (7, 2), (-7, 2), (7, -2), (-7, -2), (5, 0), (2147483647, 1), (-2147483648, -1),
  (NULL, 0), (1, NULL) AS t(a, b)

query unordered with spark.sql.ansi.enabled=false
SELECT a + b, a - b, a * b, a / b, a div b, a % b, pmod(a, b), -a, abs(a), +a FROM pairs
---- (a + b): int, (a - b): int, (a * b): int, (a / b): double, (a div b): bigint, (a % b): int, pmod(a, b): int, (- a): int, abs(a): int, (+ a): int
-2147483648 | 2147483646  | 2147483647  | 2147483647.0 | 2147483647 | 0    | 0    | -2147483647 | 2147483647  | 2147483647
-5          | -9          | -14         | -3.5         | -3         | -1   | 1    | 7           | 7           | -7
-9          | -5          | 14          | 3.5          | 3          | -1   | -1   | 7           | 7           | -7
2147483647  | -2147483647 | -2147483648 | 2147483648.0 | 2147483648 | 0    | 0    | -2147483648 | -2147483648 | -2147483648
5           | 5           | 0           | NULL         | NULL       | NULL | NULL | -5          | 5           | 5
5           | 9           | -14         | -3.5         | -3         | 1    | 1    | -7          | 7           | 7
9           | 5           | 14          | 3.5          | 3          | 1    | 1    | -7          | 7           | 7
NULL        | NULL        | NULL        | NULL         | NULL       | NULL | NULL | -1          | 1           | 1
NULL        | NULL        | NULL        | NULL         | NULL       | NULL | NULL | NULL        | NULL        | NULL

query unordered
SELECT try_add(a, b), try_subtract(a, b), try_multiply(a, 2), try_divide(a, b), try_mod(a, b) FROM pairs
---- try_add(a, b): int, try_subtract(a, b): int, try_multiply(a, 2): int, try_divide(a, b): double, try_mod(a, b): int
-5   | -9          | -14  | -3.5         | -1
-9   | -5          | -14  | 3.5          | -1
5    | 5           | 10   | NULL         | NULL
5    | 9           | 14   | -3.5         | 1
9    | 5           | 14   | 3.5          | 1
NULL | -2147483647 | NULL | 2147483648.0 | 0
NULL | 2147483646  | NULL | 2147483647.0 | 0
NULL | NULL        | 2    | NULL         | NULL
NULL | NULL        | NULL | NULL         | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT try_add(a, b), try_subtract(a, b), try_multiply(a, 2), try_divide(a, b), try_mod(a, b) FROM pairs
---- try_add(a, b): int, try_subtract(a, b): int, try_multiply(a, 2): int, try_divide(a, b): double, try_mod(a, b): int
-5   | -9          | -14  | -3.5         | -1
-9   | -5          | -14  | 3.5          | -1
5    | 5           | 10   | NULL         | NULL
5    | 9           | 14   | -3.5         | 1
9    | 5           | 14   | 3.5          | 1
NULL | -2147483647 | NULL | 2147483648.0 | 0
NULL | 2147483646  | NULL | 2147483647.0 | 0
NULL | NULL        | 2    | NULL         | NULL
NULL | NULL        | NULL | NULL         | NULL

error ARITHMETIC_OVERFLOW unordered
SELECT a + b FROM pairs

error REMAINDER_BY_ZERO unordered
SELECT a % b FROM pairs

error DIVIDE_BY_ZERO unordered
SELECT a / b FROM pairs

-- A null's divisor raises nothing.
query unordered
SELECT a / b, 10 - a, a div b FROM pairs WHERE a IS NULL OR b = 2
---- (a / b): double, (10 - a): int, (a div b): bigint
-3.5 | 17   | -3
3.5  | 3    | 3
NULL | NULL | NULL

error BINARY_ARITHMETIC_OVERFLOW
SELECT 127Y + 1Y

query with spark.sql.ansi.enabled=false
SELECT 127Y + 1Y
---- (127 + 1): tinyint not null
-128

error BINARY_ARITHMETIC_OVERFLOW
SELECT 32767S * 2S

query with spark.sql.ansi.enabled=false
SELECT 32767S * 2S
---- (32767 * 2): smallint not null
-2

error ARITHMETIC_OVERFLOW
SELECT abs(-128Y)

query with spark.sql.ansi.enabled=false
SELECT abs(-128Y)
---- abs(-128): tinyint not null
-128

error ARITHMETIC_OVERFLOW
SELECT -9223372036854775808L div -1

query with spark.sql.ansi.enabled=false
SELECT -9223372036854775808L div -1
---- (-9223372036854775808 div -1): bigint
-9223372036854775808

query
SELECT -9223372036854775808L % -1, pmod(-128Y, -127Y), mod(7, 4)
---- (-9223372036854775808 % -1): bigint, pmod(-128, -127): tinyint, mod(7, 4): int
0 | -1 | 3

query with spark.sql.ansi.enabled=false
SELECT -9223372036854775808L % -1, pmod(-128Y, -127Y), mod(7, 4)
---- (-9223372036854775808 % -1): bigint, pmod(-128, -127): tinyint, mod(7, 4): int
0 | -1 | 3

query
SELECT try_add('x', 1), try_divide('4', 2)
---- try_add(x, 1): bigint, try_divide(4, 2): double
NULL | 2.0

query with spark.sql.ansi.enabled=false
SELECT try_add('x', 1), try_divide('4', 2)
---- try_add(x, 1): double, try_divide(4, 2): double
NULL | 2.0

query
SELECT 5.5D % -2, pmod(-5.5F, 2F), 1F / 3F, -0D + -0D
---- (5.5 % -2): double, pmod(-5.5, 2.0): float, (1.0 / 3.0): double, (-0.0 + -0.0): double not null
1.5 | 0.5 | 0.3333333333333333 | -0.0

query with spark.sql.ansi.enabled=false
SELECT 5.5D % -2, pmod(-5.5F, 2F), 1F / 3F, -0D + -0D
---- (5.5 % -2): double, pmod(-5.5, 2.0): float, (1.0 / 3.0): double, (-0.0 + -0.0): double not null
1.5 | 0.5 | 0.3333333333333333 | -0.0

error DIVIDE_BY_ZERO
SELECT 1D / -0D

query with spark.sql.ansi.enabled=false
SELECT 1D / -0D
---- (1.0 / -0.0): double
NULL

query unordered
SELECT a & b, a | b, a ^ b, ~a, a << b, a >> b, a >>> b, shiftleft(bigint(a), 33), bit_count(a), getbit(a, 31) FROM pairs
---- (a & b): int, (a \| b): int, (a ^ b): int, ~a: int, (a << b): int, (a >> b): int, (a >>> b): int, shiftleft(a, 33): bigint, bit_count(a): int, getbit(a, 31): tinyint
-2147483648 | -1         | 2147483647 | 2147483647  | 0           | -1         | 1          | 0            | 33   | 1
-8          | -1         | 7          | 6           | 1073741824  | -1         | 3          | -60129542144 | 62   | 1
0           | -5         | -5         | 6           | -28         | -2         | 1073741822 | -60129542144 | 62   | 1
0           | 5          | 5          | -6          | 5           | 5          | 5          | 42949672960  | 2    | 0
1           | 2147483647 | 2147483646 | -2147483648 | -2          | 1073741823 | 1073741823 | -8589934592  | 31   | 0
2           | 7          | 5          | -8          | 28          | 1          | 1          | 60129542144  | 3    | 0
6           | -1         | -7         | -8          | -1073741824 | 0          | 0          | 60129542144  | 3    | 0
NULL        | NULL       | NULL       | -2          | NULL        | NULL       | NULL       | 8589934592   | 1    | 0
NULL        | NULL       | NULL       | NULL        | NULL        | NULL       | NULL       | NULL         | NULL | NULL

error INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE
SELECT getbit(1Y, 8)

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT 1.5 & 1
