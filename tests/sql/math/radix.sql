query
SELECT bin(13), bin(-1), bin(0), bin(13.9)
---- bin(13): string not null, bin(-1): string not null, bin(0): string not null, bin(13.9): string
'1101' | '1111111111111111111111111111111111111111111111111111111111111111' | '0' | '1101'

query unordered
SELECT s, conv(s, 16, 10), conv(s, 16, -10), conv(s, 10, 36), conv(s, 1, 10) FROM VALUES ('ff'), (' 1z'), ('-10'), ('-0'), (''), ('z'),
  ('ffffffffffffffff'), ('-ffffffffffffffff'), (NULL) AS t(s) WHERE s IS NULL OR length(s) < 20
---- s: string, conv(s, 16, 10): string, conv(s, 16, -10): string, conv(s, 10, 36): string, conv(s, 1, 10): string
' 1z'               | '1'                    | '1'   | '1'             | NULL
''                  | NULL                   | NULL  | NULL            | NULL
'-0'                | '0'                    | '-0'  | '0'             | NULL
'-10'               | '18446744073709551600' | '-16' | '3W5E11264SGS6' | NULL
'-ffffffffffffffff' | '18446744073709551615' | '-1'  | '0'             | NULL
'ff'                | '255'                  | '255' | '0'             | NULL
'ffffffffffffffff'  | '18446744073709551615' | '-1'  | '0'             | NULL
'z'                 | '0'                    | '0'   | '0'             | NULL
NULL                | NULL                   | NULL  | NULL            | NULL

error ARITHMETIC_OVERFLOW
SELECT conv('fffffffffffffffff', 16, 10)

query with spark.sql.ansi.enabled=false
SELECT conv('fffffffffffffffff', 16, 10)
---- conv(fffffffffffffffff, 16, 10): string
'18446744073709551615'
