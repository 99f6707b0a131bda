setup
CREATE TEMP VIEW numerals AS SELECT * FROM VALUES ('7'), (' -12\t'), ('+3'), ('128'), ('1.9'), ('-.5'), ('5.'), ('.'),
  ('-'), (''), ('1e2'), ('1e'), ('1.5d'), ('2F'), ('0x1p3'), ('0x10'), ('1 2'), ('+-1'), ('1_000'), ('NaN'), ('-nan'),
  ('-inf'), ('INFINITY'), ('9223372036854775808'), ('-9223372036854775808'), ('1e400'), ('0.005'), ('99.995'), (NULL) AS t(s)

query unordered
SELECT s, try_cast(s AS TINYINT) AS y, try_cast(s AS BIGINT) AS l, try_cast(s AS FLOAT) AS f, try_cast(s AS DOUBLE) AS d,
  try_cast(s AS DECIMAL(4,2)) AS short, try_cast(s AS DECIMAL(30,3)) AS long FROM numerals
---- s: string, y: tinyint, l: bigint, f: float, d: double, short: decimal(4,2), long: decimal(30,3)
' -12\t'               | -12  | -12                  | -12.0         | -12.0                  | -12.00 | -12.000
''                     | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'+-1'                  | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'+3'                   | 3    | 3                    | 3.0           | 3.0                    | 3.00   | 3.000
'-'                    | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'-.5'                  | NULL | NULL                 | -0.5          | -0.5                   | -0.50  | -0.500
'-9223372036854775808' | NULL | -9223372036854775808 | -9.223372e+18 | -9.223372036854776e+18 | NULL   | -9223372036854775808.000
'-inf'                 | NULL | NULL                 | -Infinity     | -Infinity              | NULL   | NULL
'-nan'                 | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'.'                    | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'0.005'                | NULL | NULL                 | 0.005         | 0.005                  | 0.01   | 0.005
'0x10'                 | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'0x1p3'                | NULL | NULL                 | 8.0           | 8.0                    | NULL   | NULL
'1 2'                  | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'1.5d'                 | NULL | NULL                 | 1.5           | 1.5                    | NULL   | NULL
'1.9'                  | NULL | NULL                 | 1.9           | 1.9                    | 1.90   | 1.900
'128'                  | NULL | 128                  | 128.0         | 128.0                  | NULL   | 128.000
'1_000'                | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'1e'                   | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL
'1e2'                  | NULL | NULL                 | 100.0         | 100.0                  | NULL   | 100.000
'1e400'                | NULL | NULL                 | Infinity      | Infinity               | NULL   | NULL
'2F'                   | NULL | NULL                 | 2.0           | 2.0                    | NULL   | NULL
'5.'                   | NULL | NULL                 | 5.0           | 5.0                    | 5.00   | 5.000
'7'                    | 7    | 7                    | 7.0           | 7.0                    | 7.00   | 7.000
'9223372036854775808'  | NULL | NULL                 | 9.223372e+18  | 9.223372036854776e+18  | NULL   | 9223372036854775808.000
'99.995'               | NULL | NULL                 | 99.995        | 99.995                 | NULL   | 99.995
'INFINITY'             | NULL | NULL                 | Infinity      | Infinity               | NULL   | NULL
'NaN'                  | NULL | NULL                 | NaN           | NaN                    | NULL   | NULL
NULL                   | NULL | NULL                 | NULL          | NULL                   | NULL   | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT s, tinyint(s) AS y, int(s) AS i, bigint(s) AS l, double(s) AS d, decimal(s) AS n FROM numerals
---- s: string, y: tinyint, i: int, l: bigint, d: double, n: decimal(10,0)
' -12\t'               | -12  | -12  | -12                  | -12.0                  | -12
''                     | NULL | NULL | NULL                 | NULL                   | NULL
'+-1'                  | NULL | NULL | NULL                 | NULL                   | NULL
'+3'                   | 3    | 3    | 3                    | 3.0                    | 3
'-'                    | NULL | NULL | NULL                 | NULL                   | NULL
'-.5'                  | 0    | 0    | 0                    | -0.5                   | -1
'-9223372036854775808' | NULL | NULL | -9223372036854775808 | -9.223372036854776e+18 | NULL
'-inf'                 | NULL | NULL | NULL                 | -Infinity              | NULL
'-nan'                 | NULL | NULL | NULL                 | NULL                   | NULL
'.'                    | 0    | 0    | 0                    | NULL                   | NULL
'0.005'                | 0    | 0    | 0                    | 0.005                  | 0
'0x10'                 | NULL | NULL | NULL                 | NULL                   | NULL
'0x1p3'                | NULL | NULL | NULL                 | 8.0                    | NULL
'1 2'                  | NULL | NULL | NULL                 | NULL                   | NULL
'1.5d'                 | NULL | NULL | NULL                 | 1.5                    | NULL
'1.9'                  | 1    | 1    | 1                    | 1.9                    | 2
'128'                  | NULL | 128  | 128                  | 128.0                  | 128
'1_000'                | NULL | NULL | NULL                 | NULL                   | NULL
'1e'                   | NULL | NULL | NULL                 | NULL                   | NULL
'1e2'                  | NULL | NULL | NULL                 | 100.0                  | 100
'1e400'                | NULL | NULL | NULL                 | Infinity               | NULL
'2F'                   | NULL | NULL | NULL                 | 2.0                    | NULL
'5.'                   | 5    | 5    | 5                    | 5.0                    | 5
'7'                    | 7    | 7    | 7                    | 7.0                    | 7
'9223372036854775808'  | NULL | NULL | NULL                 | 9.223372036854776e+18  | NULL
'99.995'               | 99   | 99   | 99                   | 99.995                 | 100
'INFINITY'             | NULL | NULL | NULL                 | Infinity               | NULL
'NaN'                  | NULL | NULL | NULL                 | NaN                    | NULL
NULL                   | NULL | NULL | NULL                 | NULL                   | NULL

query unordered
SELECT s, try_cast(s AS BOOLEAN) FROM VALUES ('T'), (' yes '), ('1'), ('n'), ('False'), ('2'), ('on'), ('') AS t(s)
---- s: string not null, s: boolean
' yes ' | true
''      | NULL
'1'     | true
'2'     | NULL
'False' | false
'T'     | true
'n'     | false
'on'    | NULL

error CAST_INVALID_INPUT
SELECT CAST('1.0' AS INT)

error CAST_INVALID_INPUT
SELECT CAST('3000000000' AS INT)

error CAST_INVALID_INPUT
SELECT CAST('maybe' AS BOOLEAN)

error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION
SELECT CAST('100' AS DECIMAL(2,0))

error NUMERIC_OUT_OF_SUPPORTED_RANGE
SELECT CAST('1e50' AS DECIMAL(38,0))

query
SELECT CAST('1e-50' AS DECIMAL(5,2)), CAST('000000000000000000000000000000000000000001.5' AS DECIMAL(2,0))
---- CAST(1e-50 AS DECIMAL(5,2)): decimal(5,2), CAST(000000000000000000000000000000000000000001.5 AS DECIMAL(2,0)): decimal(2,0)
0.00 | 2

query
SELECT try_cast('\u007f7' AS INT) AS i, try_cast('\u007f7' AS DOUBLE) AS d, try_cast('7\u007f' AS DECIMAL) AS n
---- i: int, d: double, n: decimal(10,0)
7 | NULL | NULL
