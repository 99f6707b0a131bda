setup
CREATE TEMP VIEW edges AS SELECT * FROM VALUES (0D), (-0D), (1D), (-1D), (0.5D), (2D), (710D), (-745D), (1e-310), (1e300),
  (double('inf')), (double('-inf')), (double('nan')), (NULL) AS t(x)

query unordered
SELECT x, exp(x), expm1(x), ln(x), log(x), log10(x), log2(x), log1p(x), log(x, 8), sqrt(x), cbrt(x) FROM edges
---- x: double, EXP(x): double, EXPM1(x): double, ln(x): double, LOG(E(), x): double, LOG10(x): double, LOG2(x): double, LOG1P(x): double, LOG(x, 8): double, SQRT(x): double, CBRT(x): double
-0.0      | 1.0                 | -0.0                | NULL                | NULL                | NULL                | NULL                | -0.0               | NULL                  | -0.0                   | -0.0
-1.0      | 0.36787944117144233 | -0.6321205588285577 | NULL                | NULL                | NULL                | NULL                | NULL               | NULL                  | NaN                    | -1.0
-745.0    | 5e-324              | -1.0                | NULL                | NULL                | NULL                | NULL                | NULL               | NULL                  | NaN                    | -9.065367701259413
-Infinity | 0.0                 | -1.0                | NULL                | NULL                | NULL                | NULL                | NULL               | NULL                  | NaN                    | -Infinity
0.0       | 1.0                 | 0.0                 | NULL                | NULL                | NULL                | NULL                | 0.0                | NULL                  | 0.0                    | 0.0
0.5       | 1.6487212707001282  | 0.6487212707001282  | -0.6931471805599453 | -0.6931471805599453 | -0.3010299956639812 | -1.0                | 0.4054651081081644 | -3.0                  | 0.7071067811865476     | 0.7937005259840998
1.0       | 2.7182818284590455  | 1.718281828459045   | 0.0                 | 0.0                 | 0.0                 | 0.0                 | 0.6931471805599453 | Infinity              | 1.0                    | 1.0
1e+300    | Infinity            | Infinity            | 690.7755278982137   | 690.7755278982137   | 300.0               | 996.5784284662087   | 690.7755278982137  | 0.0030102999566398118 | 1e+150                 | 1e+100
1e-310    | 1.0                 | 1e-310              | -713.8013788281542  | -713.8013788281542  | -310.0              | -1029.7977094150824 | 1e-310             | -0.002913193506425624 | 9.999999999999986e-156 | 4.641588833612774e-104
2.0       | 7.38905609893065    | 6.38905609893065    | 0.6931471805599453  | 0.6931471805599453  | 0.3010299956639812  | 1.0                 | 1.0986122886681096 | 3.0                   | 1.4142135623730951     | 1.2599210498948732
710.0     | Infinity            | Infinity            | 6.565264970035361   | 6.565264970035361   | 2.8512583487190755  | 9.471675214392045   | 6.566672429803241  | 0.316733833466075     | 26.645825188948457     | 8.921121404456347
Infinity  | Infinity            | Infinity            | Infinity            | Infinity            | Infinity            | Infinity            | Infinity           | 0.0                   | Infinity               | Infinity
NULL      | NULL                | NULL                | NULL                | NULL                | NULL                | NULL                | NULL               | NULL                  | NULL                   | NULL
NaN       | NaN                 | NaN                 | NaN                 | NaN                 | NaN                 | NaN                 | NaN                | NaN                   | NaN                    | NaN

query unordered
SELECT x, asin(x), acos(x), atan(x), atan2(x, -1), atan2(0, x), sinh(x), cosh(x), tanh(x), asinh(x), acosh(x), atanh(x) FROM edges
---- x: double, ASIN(x): double, ACOS(x): double, ATAN(x): double, ATAN2(x, -1): double, ATAN2(0, x): double, SINH(x): double, COSH(x): double, TANH(x): double, ASINH(x): double, ACOSH(x): double, ATANH(x): double
-0.0      | -0.0                | 1.5707963267948966 | -0.0                | 3.141592653589793   | 0.0               | -0.0                    | 1.0                     | -0.0                | 0.0                 | NaN                | -0.0
-1.0      | -1.5707963267948966 | 3.141592653589793  | -0.7853981633974483 | -2.356194490192345  | 3.141592653589793 | -1.1752011936438014     | 1.543080634815244       | -0.7615941559557649 | -0.8813735870195428 | NaN                | -Infinity
-745.0    | NaN                 | NaN                | -1.56945404572184   | -1.5721386078679533 | 3.141592653589793 | -Infinity               | Infinity                | -1.0                | -7.306531849307513  | NaN                | NaN
-Infinity | NaN                 | NaN                | -1.5707963267948966 | -1.5707963267948966 | 3.141592653589793 | -Infinity               | Infinity                | -1.0                | -Infinity           | NaN                | NaN
0.0       | 0.0                 | 1.5707963267948966 | 0.0                 | 3.141592653589793   | 0.0               | 0.0                     | 1.0                     | 0.0                 | 0.0                 | NaN                | 0.0
0.5       | 0.5235987755982989  | 1.0471975511965979 | 0.4636476090008061  | 2.677945044588987   | 0.0               | 0.5210953054937474      | 1.1276259652063807      | 0.46211715726000974 | 0.48121182505960347 | NaN                | 0.5493061443340548
1.0       | 1.5707963267948966  | 0.0                | 0.7853981633974483  | 2.356194490192345   | 0.0               | 1.1752011936438014      | 1.543080634815244       | 0.7615941559557649  | 0.8813735870195429  | 0.0                | Infinity
1e+300    | NaN                 | NaN                | 1.5707963267948966  | 1.5707963267948968  | 0.0               | Infinity                | Infinity                | 1.0                 | 691.4686750787736   | 691.4686750787736  | NaN
1e-310    | 1e-310              | 1.5707963267948966 | 1e-310              | 3.141592653589793   | 0.0               | 1e-310                  | 1.0                     | 1e-310              | 0.0                 | NaN                | 1e-310
2.0       | NaN                 | NaN                | 1.1071487177940904  | 2.0344439357957027  | 0.0               | 3.626860407847019       | 3.7621956910836314      | 0.9640275800758169  | 1.4436354751788103  | 1.3169578969248166 | NaN
710.0     | NaN                 | NaN                | 1.5693878770220004  | 1.572204776567793   | 0.0               | 1.1169973830808557e+308 | 1.1169973830808557e+308 | 1.0                 | 7.258412646528284   | 7.258411654661591  | NaN
Infinity  | NaN                 | NaN                | 1.5707963267948966  | 1.5707963267948966  | 0.0               | Infinity                | Infinity                | 1.0                 | Infinity            | Infinity           | NaN
NULL      | NULL                | NULL               | NULL                | NULL                | NULL              | NULL                    | NULL                    | NULL                | NULL                | NULL               | NULL
NaN       | NaN                 | NaN                | NaN                 | NaN                 | NaN               | NaN                     | NaN                     | NaN                 | NaN                 | NaN                | NaN

query unordered
SELECT x, pow(x, 3), pow(x, -0.5), power(-2, x), pow(1, x), pow(x, 0), hypot(x, 3), signum(x), sign(x), degrees(x), radians(x) FROM edges
---- x: double, pow(x, 3): double, pow(x, -0.5): double, POWER(-2, x): double, pow(1, x): double, pow(x, 0): double, HYPOT(x, 3): double, SIGNUM(x): double, sign(x): double, DEGREES(x): double, RADIANS(x): double
-0.0      | -0.0         | Infinity                | 1.0                     | 1.0  | 1.0  | 3.0                | -0.0 | -0.0 | -0.0                   | -0.0
-1.0      | -1.0         | NaN                     | -0.5                    | 1.0  | 1.0  | 3.1622776601683795 | -1.0 | -1.0 | -57.29577951308232     | -0.017453292519943295
-745.0    | -413493625.0 | NaN                     | -5.403227209783267e-225 | 1.0  | 1.0  | 745.0060402439701  | -1.0 | -1.0 | -42685.35573724633     | -13.002702927357754
-Infinity | -Infinity    | 0.0                     | 0.0                     | NaN  | 1.0  | Infinity           | -1.0 | -1.0 | -Infinity              | -Infinity
0.0       | 0.0          | Infinity                | 1.0                     | 1.0  | 1.0  | 3.0                | 0.0  | 0.0  | 0.0                    | 0.0
0.5       | 0.125        | 1.414213562373095       | NaN                     | 1.0  | 1.0  | 3.0413812651491097 | 1.0  | 1.0  | 28.64788975654116      | 0.008726646259971648
1.0       | 1.0          | 1.0                     | -2.0                    | 1.0  | 1.0  | 3.1622776601683795 | 1.0  | 1.0  | 57.29577951308232      | 0.017453292519943295
1e+300    | Infinity     | 1e-150                  | Infinity                | 1.0  | 1.0  | 1e+300             | 1.0  | 1.0  | 5.729577951308233e+301 | 1.7453292519943297e+298
1e-310    | 0.0          | 1.0000000000000016e+155 | NaN                     | 1.0  | 1.0  | 3.0                | 1.0  | 1.0  | 5.729577951308214e-309 | 1.745329251995e-312
2.0       | 8.0          | 0.7071067811865475      | 4.0                     | 1.0  | 1.0  | 3.605551275463989  | 1.0  | 1.0  | 114.59155902616465     | 0.03490658503988659
710.0     | 357911000.0  | 0.037529331252040075    | 5.386379163185535e+213  | 1.0  | 1.0  | 710.0063379998801  | 1.0  | 1.0  | 40680.003454288446     | 12.39183768915974
Infinity  | Infinity     | 0.0                     | Infinity                | NaN  | 1.0  | Infinity           | 1.0  | 1.0  | Infinity               | Infinity
NULL      | NULL         | NULL                    | NULL                    | NULL | NULL | NULL               | NULL | NULL | NULL                   | NULL
NaN       | NaN          | NaN                     | NaN                     | NaN  | 1.0  | NaN                | NaN  | NaN  | NaN                    | NaN

query
SELECT e(), pi(), sin(1), cos(1), tan(1), cot(1), sec(1), csc(0), sign(INTERVAL -2 DAY), factorial(20), factorial(21), factorial(-1)
---- E(): double not null, PI(): double not null, SIN(1): double, COS(1): double, TAN(1): double, COT(1): double, SEC(1): double, CSC(0): double, sign(INTERVAL '-2' DAY): double, factorial(20): bigint, factorial(21): bigint, factorial(-1): bigint
2.718281828459045 | 3.141592653589793 | 0.8414709848078965 | 0.5403023058681398 | 1.5574077246549023 | 0.6420926159343306 | 1.8508157176809255 | Infinity | -1.0 | 2432902008176640000 | NULL | NULL

-- Every bit of StrictMath's results, for arguments of many sizes.
setup
CREATE TEMP VIEW spread AS SELECT (rand(1) - 0.5) * pow(2, id % 24 - 12) AS x, rand(2) * 2 - 1 AS y FROM range(0, 20000, 1, 1)

query unordered
SELECT sum(hash(exp(x))), sum(hash(expm1(x))), sum(hash(ln(x))), sum(hash(log10(x))), sum(hash(log1p(x))), sum(hash(cbrt(x))),
  sum(hash(pow(abs(x), y * 50))), sum(hash(hypot(x, y))) FROM spread
---- sum(hash(EXP(x))): bigint, sum(hash(EXPM1(x))): bigint, sum(hash(ln(x))): bigint, sum(hash(LOG10(x))): bigint, sum(hash(LOG1P(x))): bigint, sum(hash(CBRT(x))): bigint, sum(hash(pow(abs(x), (y * 50)))): bigint, sum(hash(HYPOT(x, y))): bigint
-181270080074 | 578158100729 | -39692635267 | -76494037110 | 192810279232 | 254575231422 | -34335191065 | -35995596976

query unordered
SELECT sum(hash(asin(y))), sum(hash(acos(y))), sum(hash(atan(x))), sum(hash(atan2(x, y))), sum(hash(sinh(x))), sum(hash(cosh(x))),
  sum(hash(tanh(x))), sum(hash(round(x, 3))), sum(hash(CAST(x AS DECIMAL(30,14)))) FROM spread
---- sum(hash(ASIN(y))): bigint, sum(hash(ACOS(y))): bigint, sum(hash(ATAN(x))): bigint, sum(hash(ATAN2(x, y))): bigint, sum(hash(SINH(x))): bigint, sum(hash(COSH(x))): bigint, sum(hash(TANH(x))): bigint, sum(hash(round(x, 3))): bigint, sum(hash(CAST(x AS DECIMAL(30,14)))): bigint
351513987234 | 18635571404 | -222483738174 | -172152013207 | 104570280452 | 211404708470 | -175175016242 | -5047448656043 | -213575669328

query unordered
SELECT x, width_bucket(x, 0, 2, 4), width_bucket(x, 2, 0, 4), width_bucket(1, 0, x, 3) FROM edges
---- x: double, width_bucket(x, 0, 2, 4): bigint, width_bucket(x, 2, 0, 4): bigint, width_bucket(1, 0, x, 3): bigint
-0.0      | 1    | 5    | NULL
-1.0      | 0    | 5    | 0
-745.0    | 0    | 5    | 0
-Infinity | 0    | 5    | NULL
0.0       | 1    | 5    | NULL
0.5       | 2    | 4    | 4
1.0       | 3    | 3    | 4
1e+300    | 5    | 0    | 1
1e-310    | 1    | 5    | 4
2.0       | 5    | 1    | 2
710.0     | 5    | 0    | 1
Infinity  | 5    | 0    | NULL
NULL      | NULL | NULL | NULL
NaN       | NULL | NULL | NULL

query
SELECT width_bucket(INTERVAL 3 DAY, INTERVAL 0 HOUR, INTERVAL 10 DAY, 10), width_bucket(1, 0, 2, 0)
---- width_bucket(INTERVAL '3' DAY, INTERVAL '00' HOUR, INTERVAL '10' DAY, 10): bigint, width_bucket(1, 0, 2, 0): bigint
4 | NULL
