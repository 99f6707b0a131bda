-- Java 17 prints more digits than needed for some large numbers and powers of two.
query unordered
SELECT string(d) FROM VALUES (0D), (-0D), (1D), (0.001D), (0.00099D), (9999999D), (1e7), (123456789.125D), (0.1D + 0.2D), (2e23),
  (1e23), (8.41e21), (2.2e17), (9007199254740994D), (pow(2, 62)), (pow(2, -44)), (4.9e-324), (1e-323),
  (1.7976931348623157e308), (double('nan')), (double('-inf')) AS t(d)
---- d: string
'-0.0'
'-Infinity'
'0.0'
'0.001'
'0.30000000000000004'
'1.0'
'1.0E-323'
'1.0E7'
'1.23456789125E8'
'1.7976931348623157E308'
'1.9999999999999998E23'
'2.2E17'
'4.6116860184273879E18'
'4.9E-324'
'5.6843418860808015E-14'
'8.409999999999999E21'
'9.007199254740994E15'
'9.999999999999999E22'
'9.9E-4'
'9999999.0'
'NaN'

query unordered
SELECT string(f) FROM VALUES (0.1F), (1e10F), (16777216F), (123456792F), (1.4e-45F), (3.4028234e38F), (1.17549435e-38F), (2e-3F) AS t(f)
---- f: string not null
'0.002'
'0.1'
'1.0E10'
'1.17549435E-38'
'1.23456792E8'
'1.4E-45'
'1.6777216E7'
'3.4028235E38'

query unordered
SELECT sum(hash(string(d))), sum(hash(string(float(d)))) FROM (SELECT (rand(1) - 0.5) * pow(10, id % 80 - 40) AS d FROM range(0, 20000, 1, 1))
---- sum(hash(d)): bigint, sum(hash(d)): bigint
-50244173359 | 55571977440

query unordered
SELECT sum(hash(string(pow(2, id)))), sum(hash(string(float(pow(2, id))))), sum(hash(string(id / 1000))) FROM range(-1074, 1024)
---- sum(hash(pow(2, id))): bigint, sum(hash(pow(2, id))): bigint, sum(hash((id / 1000))): bigint
-49597147598 | 28014594224 | -48661299753

query unordered
SELECT string(n) FROM VALUES (0.00000000), (-0.00000012), (0.00000100), (12.50000000) AS t(n)
---- n: string not null
'-0.00000012'
'0.00000000'
'0.00000100'
'12.50000000'

query unordered with spark.sql.ansi.enabled=false
SELECT string(n) FROM VALUES (0.00000000), (-0.00000012), (0.00000100), (12.50000000) AS t(n)
---- n: string not null
'-1.2E-7'
'0.00000100'
'0E-8'
'12.50000000'

query
SELECT string(array(1, NULL)), string(map('k', array(1.5D), 'n', NULL)), string(struct(NULL, x'61', DATE '2024-02-29')), string(array())
---- array(1, NULL): string not null, map(k, array(1.5), n, NULL): string not null, struct(NULL, X'61', DATE '2024-02-29'): string not null, array(): string not null
'[1, null]' | '{k -> [1.5], n -> null}' | '{null, a, 2024-02-29}' | '[]'

query
SELECT string(true), string(-128Y), string(-9223372036854775808L), string(-99999999999999999999999999999999999999BD)
---- true: string not null, -128: string not null, -9223372036854775808: string not null, -99999999999999999999999999999999999999: string not null
'true' | '-128' | '-9223372036854775808' | '-99999999999999999999999999999999999999'

query with spark.sql.legacy.castComplexTypesToString.enabled=true
SELECT string(array(NULL, 1, NULL)), string(map(1, NULL, 2, 3)), string(struct(NULL, 1, NULL))
---- array(NULL, 1, NULL): string not null, map(1, NULL, 2, 3): string not null, struct(NULL, 1, NULL): string not null
'[, 1,]' | '[1 ->, 2 -> 3]' | '[, 1,]'
