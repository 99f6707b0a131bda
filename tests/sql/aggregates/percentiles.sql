setup
CREATE TEMP VIEW times AS SELECT id % 2 AS g, if(id = 4, NULL, id * id - 20) AS x, id % 3 AS weight FROM range(0, 12, 1, 1)

query unordered
SELECT g, median(x), percentile(x, 0.3), percentile(x, array(0, 0.25, 1)), percentile(x, 0.5, weight), median(x * 0.01) FROM times GROUP BY g
---- g: bigint, median(x): double, percentile(x, 0.3, 1): double, percentile(x, array(0, 0.25, 1), 1): array<double not null>, percentile(x, 0.5, weight): double, median((x * 0.01)): double
0 | 16.0 | -9.600000000000001 | [-20.0, -16.0, 80.0] | 44.0 | 0.16
1 | 17.0 | -3.0               | [-19.0, -7.0, 101.0] | 17.0 | 0.16999999999999998

query unordered
SELECT g, percentile_cont(0.25) WITHIN GROUP (ORDER BY x DESC), percentile_disc(0.25) WITHIN GROUP (ORDER BY x),
  percentile_disc(0) WITHIN GROUP (ORDER BY x DESC), median(make_dt_interval(weight)) FROM times GROUP BY g
---- g: bigint, percentile_cont(0.25) WITHIN GROUP (ORDER BY x DESC): double, percentile_disc(0.25) WITHIN GROUP (ORDER BY x): double, percentile_disc(0) WITHIN GROUP (ORDER BY x DESC): double, median(make_dt_interval(weight, 0, 0, 0.000000)): interval day to second
0 | 44.0 | -16.0 | 80.0  | 1d 00:00:00
1 | 53.0 | -11.0 | 101.0 | 1d 00:00:00

query unordered
SELECT percentile(d, array(0, 0.25, 0.75, 1)) FROM VALUES (double('nan')), (double('-inf')), (1D), (-2D), (double('inf')) AS t(d)
---- percentile(d, array(0, 0.25, 0.75, 1), 1): array<double not null>
[-Infinity, -2.0, Infinity, NaN]

query unordered
SELECT g, percentile_approx(x, 0.5), approx_percentile(x * 0.5, array(0.1, 0.9), 100), percentile_approx(DATE '2024-01-01' + int(x), 0.5) AS day FROM times GROUP BY g
---- g: bigint, percentile_approx(x, 0.5, 10000): bigint, approx_percentile((x * 0.5), array(0.1, 0.9), 100): array<decimal(22,1) not null>, day: date
0 | 16 | [-10.0, 40.0] | 2024-01-17
1 | 5  | [-9.5, 50.5]  | 2024-01-06

query unordered
SELECT median(x), percentile(x, array(0.5)), percentile_approx(x, 0.5), histogram_numeric(x, 3), approx_count_distinct(x) FROM times WHERE g > 1
---- median(x): double, percentile(x, array(0.5), 1): array<double not null>, percentile_approx(x, 0.5, 10000): bigint, histogram_numeric(x, 3): array<struct<x: bigint, y: double>>, approx_count_distinct(x): bigint not null
NULL | NULL | NULL | NULL | 0

query unordered
SELECT percentile_approx(id * id % 1009, array(0.1, 0.5, 0.99), 20) FROM range(0, 1000, 1, 1)
---- percentile_approx(((id * id) % 1009), array(0.1, 0.5, 0.99), 20): array<bigint not null>
[72, 491, 1008]

query unordered
SELECT median(id % 1000), percentile(id, 0.123) FROM range(200000)
---- median((id % 1000)): double, percentile(id, 0.123, 1): double
499.5 | 24599.877

query unordered
SELECT histogram_numeric(x, 3), histogram_numeric(double(x), 4) FROM times
---- histogram_numeric(x, 3): array<struct<x: bigint, y: double>>, histogram_numeric(x, 4): array<struct<x: double, y: double>>
[(-7, 6.0), (44, 3.0), (90, 2.0)] | [(-16.5, 4.0), (23.5, 4.0), (70.5, 2.0), (101.0, 1.0)]

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE unordered
SELECT percentile(x, 1.5) FROM times

error DATATYPE_MISMATCH.UNEXPECTED_NULL unordered
SELECT percentile(x, NULL) FROM times

error NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION unordered
SELECT percentile(x, 0.5, -1) FROM times

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE unordered
SELECT percentile_approx(x, 0.5, 0) FROM times

error INVALID_WITHIN_GROUP_EXPRESSION.WITHIN_GROUP_MISSING unordered
SELECT percentile_cont(0.5) FROM times

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE unordered
SELECT histogram_numeric(x, 1) FROM times
