setup
CREATE TEMP VIEW reals AS SELECT * FROM VALUES (1.9D), (-128.9D), (300.5D), (3e9), (-1e19), (9223372036854775807D),
  (double('nan')), (double('inf')), (0.125D), (1.005D), (-0D), (NULL) AS t(d)

query unordered with spark.sql.ansi.enabled=false
SELECT d, tinyint(d) AS y, int(d) AS i, bigint(d) AS l, float(d) AS f, boolean(d) AS b, CAST(d AS DECIMAL(12,2)) AS n FROM reals
---- d: double, y: tinyint, i: int, l: bigint, f: float, b: boolean, n: decimal(12,2)
-0.0                  | 0    | 0           | 0                    | -0.0         | false | 0.00
-128.9                | -128 | -128        | -128                 | -128.9       | true  | -128.90
-1e+19                | 0    | -2147483648 | -9223372036854775808 | -1e+19       | true  | NULL
0.125                 | 0    | 0           | 0                    | 0.125        | true  | 0.13
1.005                 | 1    | 1           | 1                    | 1.005        | true  | 1.01
1.9                   | 1    | 1           | 1                    | 1.9          | true  | 1.90
300.5                 | 44   | 300         | 300                  | 300.5        | true  | 300.50
3000000000.0          | -1   | 2147483647  | 3000000000           | 3e+09        | true  | 3000000000.00
9.223372036854776e+18 | -1   | 2147483647  | 9223372036854775807  | 9.223372e+18 | true  | NULL
Infinity              | -1   | 2147483647  | 9223372036854775807  | Infinity     | true  | NULL
NULL                  | NULL | NULL        | NULL                 | NULL         | NULL  | NULL
NaN                   | 0    | 0           | 0                    | NaN          | true  | NULL

query unordered
SELECT d, try_cast(d AS TINYINT) AS y, try_cast(d AS INT) AS i, try_cast(d AS BIGINT) AS l, try_cast(d AS DECIMAL(38,18)) AS n FROM reals
---- d: double, y: tinyint, i: int, l: bigint, n: decimal(38,18)
-0.0                  | 0    | 0    | 0                   | 0.000000000000000000
-128.9                | -128 | -128 | -128                | -128.900000000000000000
-1e+19                | NULL | NULL | NULL                | -10000000000000000000.000000000000000000
0.125                 | 0    | 0    | 0                   | 0.125000000000000000
1.005                 | 1    | 1    | 1                   | 1.005000000000000000
1.9                   | 1    | 1    | 1                   | 1.900000000000000000
300.5                 | NULL | 300  | 300                 | 300.500000000000000000
3000000000.0          | NULL | NULL | 3000000000          | 3000000000.000000000000000000
9.223372036854776e+18 | NULL | NULL | 9223372036854775807 | 9223372036854776000.000000000000000000
Infinity              | NULL | NULL | NULL                | NULL
NULL                  | NULL | NULL | NULL                | NULL
NaN                   | NULL | NULL | NULL                | NULL

setup
CREATE TEMP VIEW amounts AS SELECT * FROM VALUES (0.555), (-0.555), (127.999), (-99.995), (12345678901234567890123.456), (NULL) AS t(n)

query unordered with spark.sql.ansi.enabled=false
SELECT n, tinyint(n) AS y, bigint(n) AS l, float(n) AS f, double(n) AS d, CAST(n AS DECIMAL(4,2)) AS short, CAST(n AS DECIMAL(38,16)) AS long FROM amounts
---- n: decimal(26,3), y: tinyint, l: bigint, f: float, d: double, short: decimal(4,2), long: decimal(38,16)
-0.555                      | 0    | 0                   | -0.555        | -0.555                 | -0.56 | -0.5550000000000000
-99.995                     | -99  | -99                 | -99.995       | -99.995                | NULL  | -99.9950000000000000
0.555                       | 0    | 0                   | 0.555         | 0.555                  | 0.56  | 0.5550000000000000
12345678901234567890123.456 | -53  | 4807115922877859019 | 1.2345679e+22 | 1.2345678901234568e+22 | NULL  | NULL
127.999                     | 127  | 127                 | 127.999       | 127.999                | NULL  | 127.9990000000000000
NULL                        | NULL | NULL                | NULL          | NULL                   | NULL  | NULL

query unordered
SELECT n, try_cast(n AS TINYINT) AS y, try_cast(n AS DECIMAL(25,0)) AS whole FROM amounts
---- n: decimal(26,3), y: tinyint, whole: decimal(25,0)
-0.555                      | 0    | -1
-99.995                     | -99  | -100
0.555                       | 0    | 1
12345678901234567890123.456 | NULL | 12345678901234567890123
127.999                     | 127  | 128
NULL                        | NULL | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT i, tinyint(i) AS y, smallint(i) AS s, CAST(i AS DECIMAL(5,2)) AS n, binary(i) AS b FROM VALUES (1), (-129), (70000) AS t(i)
---- i: int not null, y: tinyint not null, s: smallint not null, n: decimal(5,2), b: binary not null
-129  | 127 | -129 | -129.00 | x'ffffff7f'
1     | 1   | 1    | 1.00    | x'00000001'
70000 | 112 | 4464 | NULL    | x'00011170'

query
SELECT CAST(1.1F AS DECIMAL(20,15)), CAST(true AS DECIMAL(1,0)), CAST(1.5 AS DECIMAL(2,0)), CAST(1.5 AS DECIMAL(1,0)), try_cast(1 AS BIGINT), try_cast(1 AS BOOLEAN)
---- CAST(1.1 AS DECIMAL(20,15)): decimal(20,15), CAST(true AS DECIMAL(1,0)): decimal(1,0) not null, CAST(1.5 AS DECIMAL(2,0)): decimal(2,0) not null, CAST(1.5 AS DECIMAL(1,0)): decimal(1,0), TRY_CAST(1 AS BIGINT): bigint not null, TRY_CAST(1 AS BOOLEAN): boolean
1.100000023841858 | 1 | 2 | 2 | 1 | true

error CAST_OVERFLOW
SELECT CAST(128 AS TINYINT)

error CAST_OVERFLOW
SELECT CAST(double('nan') AS BIGINT)

query
SELECT CAST(double('nan') AS DECIMAL)
---- CAST(nan AS DECIMAL(10,0)): decimal(10,0)
NULL

error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION
SELECT CAST(100 AS DECIMAL(2,0))

error DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION
SELECT CAST(1 AS BINARY)

error DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION
SELECT CAST(DATE '2024-01-01' AS INT)

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
SELECT CAST(array(1) AS INT)
