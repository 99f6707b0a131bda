query unordered
SELECT n, approx_count_distinct(id), approx_count_distinct(string(id), 0.1) AS rough, approx_count_distinct(id / 2, 0.02) AS fine
  FROM VALUES (1), (50), (500), (1500), (2200), (12000), (30000) AS t(n) JOIN range(30000) ON id < n GROUP BY n
---- n: int not null, approx_count_distinct(id): bigint not null, rough: bigint not null, fine: bigint not null
1     | 1     | 1     | 1
12000 | 11088 | 9417  | 11584
1500  | 1400  | 1279  | 1523
2200  | 2076  | 2126  | 2198
30000 | 29591 | 29016 | 29890
50    | 52    | 42    | 49
500   | 484   | 498   | 505

query unordered
SELECT approx_count_distinct(d), approx_count_distinct(array(d)) FROM VALUES (0D), (-0D), (double('nan')), (NULL) AS t(d)
---- approx_count_distinct(d): bigint not null, approx_count_distinct(array(d)): bigint not null
2 | 3

error FAILED_FUNCTION_CALL
SELECT approx_count_distinct(1, 0.5)

query unordered
SELECT bitmap_bucket_number(v), bitmap_count(bitmap_construct_agg(bitmap_bit_position(v))) FROM VALUES (1), (1), (32768), (32769), (0), (-5), (NULL) AS t(v) GROUP BY 1
---- bitmap_bucket_number(v): bigint, bitmap_count(bitmap_construct_agg(bitmap_bit_position(v))): bigint not null
0    | 2
1    | 2
2    | 1
NULL | 0

query unordered
SELECT hex(substr(bitmap_or_agg(b), 1, 3)), hex(substr(bitmap_and_agg(b), 1, 3)) FROM VALUES (x'0f0f'), (x'11'), (NULL) AS t(b)
---- hex(substr(bitmap_or_agg(b), 1, 3)): string not null, hex(substr(bitmap_and_agg(b), 1, 3)): string not null
'1F0F00' | '010000'

error INVALID_BITMAP_POSITION
SELECT bitmap_construct_agg(32768)
