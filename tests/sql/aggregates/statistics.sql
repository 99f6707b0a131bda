setup
CREATE TEMP VIEW points AS SELECT id div 5 AS g, if(id = 2, NULL, id * id % 7) AS x, if(id = 6, NULL, id * 1.5) AS y FROM range(0, 11, 1, 1)

query unordered
SELECT g, round(stddev(x), 9) AS s, round(stddev_pop(x), 9) AS p, round(variance(x), 9) AS v, round(var_pop(x), 9) AS vp,
  round(skewness(x), 9) AS skew, round(kurtosis(x), 9) AS tails FROM points GROUP BY g
---- g: bigint, s: double, p: double, v: double, vp: double, skew: double, tails: double
0 | 0.957427108 | 0.829156198 | 0.916666667 | 0.6875 | -0.4933822  | -1.371900826
1 | 1.870828693 | 1.673320053 | 3.5         | 2.8    | 0.256120416 | -1.724489796
2 | NULL        | 0.0         | NULL        | 0.0    | NULL        | NULL

query unordered
SELECT g, round(corr(x, y), 9) AS c, round(covar_pop(x, y), 9) AS p, round(covar_samp(x, y), 9) AS s, round(regr_r2(y, x), 9) AS r2,
  round(regr_slope(y, x), 9) AS slope, round(regr_intercept(y, x), 9) AS intercept FROM points GROUP BY g
---- g: bigint, c: double, p: double, s: double, r2: double, slope: double, intercept: double
0 | 0.953462589  | 1.875    | 2.5    | 0.909090909 | 2.727272727  | -0.409090909
1 | -0.118345267 | -0.46875 | -0.625 | 0.014005602 | -0.147058824 | 11.205882353
2 | NULL         | 0.0      | NULL   | NULL        | NULL         | NULL

query unordered
SELECT g, regr_count(y, x), regr_avgx(y, x), regr_avgy(y, x), round(regr_sxx(y, x), 9) AS xx, round(regr_sxy(y, x), 9) AS xy,
  round(regr_syy(y, x), 9) AS yy FROM points GROUP BY g
---- g: bigint, regr_count(y, x): bigint not null, regr_avgx(y, x): double, regr_avgy(y, x): decimal(27,5), xx: double, xy: double, yy: double
0 | 4 | 1.25 | 3.00000  | 2.75  | 7.5    | 22.5
1 | 4 | 2.25 | 10.87500 | 12.75 | -1.875 | 19.6875
2 | 1 | 2.0  | 15.00000 | 0.0   | 0.0    | 0.0

query unordered
SELECT std(x), var_samp(x), skewness(x), corr(x, y), regr_count(y, x), regr_sxx(y, x), count_if(x > 0), bool_and(x > 0), bit_or(x) FROM points WHERE g < 0
---- std(x): double, var_samp(x): double, skewness(x): double, corr(x, y): double, regr_count(y, x): bigint not null, regr_sxx(y, x): double, count_if((x > 0)): bigint not null, bool_and((x > 0)): boolean, bit_or(x): bigint
NULL | NULL | NULL | NULL | 0 | NULL | 0 | NULL | NULL

query unordered
SELECT round(stddev(id), 6) AS s, round(skewness(id * id), 9) AS skew, round(kurtosis(id), 9) AS tails, round(corr(id, id * id), 9) AS c FROM range(0, 50000, 1, 4)
---- s: double, skew: double, tails: double, c: double
14433.901067 | 0.638887345 | -1.200000001 | 0.968244626

error DIVIDE_BY_ZERO unordered
SELECT corr(x, 1) FROM points

query unordered with spark.sql.ansi.enabled=false
SELECT corr(x, 1) FROM points
---- corr(x, 1): double
NULL

query unordered
SELECT regr_r2(x, 1), regr_r2(1, x), regr_slope(x, 1) FROM points
---- regr_r2(x, 1): double, regr_r2(1, x): double, regr_slope(x, 1): double
NULL | 1.0 | NULL

query unordered
SELECT g, count_if(x > 1), every(x > 0), some(x > 3), bit_and(x), bit_or(tinyint(x)), bit_xor(int(x)) FROM points GROUP BY g
---- g: bigint, count_if((x > 1)): bigint not null, every((x > 0)): boolean, some((x > 3)): boolean, bit_and(x): bigint, bit_or(x): tinyint, bit_xor(x): int
0 | 2 | false | false | 0 | 3 | 1
1 | 2 | false | true  | 0 | 5 | 0
2 | 1 | true  | false | 2 | 2 | 2

query with spark.sql.legacy.statisticalAggregate=true
SELECT stddev(1), var_pop(1), skewness(1), corr(1, 1), covar_samp(1, 1), regr_slope(1, 1), variance(NULL)
---- stddev(1): double, var_pop(1): double, skewness(1): double, corr(1, 1): double, covar_samp(1, 1): double, regr_slope(1, 1): double, variance(NULL): double
NaN | 0.0 | NaN | NaN | NaN | NULL | NULL

error INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX unordered
SELECT corr(x, y) WITHIN GROUP (ORDER BY y) FROM points
