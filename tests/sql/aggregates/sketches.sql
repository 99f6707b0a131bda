-- The bytes are Spark's, so either engine reads what the other stored.
query unordered
SELECT n, if(n < 10, hex(hll_sketch_agg(id)), '') AS small, hll_sketch_estimate(hll_sketch_agg(concat('a longer text, number ', id), 6)) AS text, hll_sketch_estimate(hll_sketch_agg(id, 8))
  FROM (SELECT id, explode(array(1, 5, 9, 30, 500)) AS n FROM range(0, 500, 1, 1)) WHERE id < n GROUP BY n
---- n: int not null, small: string not null, text: bigint not null, hll_sketch_estimate(hll_sketch_agg(id, 8)): bigint not null
1   | '0201070C03000108CBD7C20400000000000000000000000000000000000000000000000000000000' | 1   | 1
30  | ''                                       | 34  | 30
5   | '0201070C03000508CBD7C2042BF2FB06862FF90D7581660781BC5D06000000000000000000000000' | 5   | 5
500 | ''                                       | 502 | 507
9   | '0301070C05000009090000000000000081BC5D0600000000000000000000000000000000862FF90D00000000000000000000000000000000CBD7C20400000000000000000000000000000000C1E9170500000000D216730700000000000000007581660700000000000000000000000000000000FC2D420A7B65E6082BF2FB06000000000000000000000000' | 9   | 9

query unordered
SELECT hll_sketch_estimate(hll_union(hll_sketch_agg(id), hll_sketch_agg(id + 20, 10), true)) AS both FROM range(50)
---- both: bigint not null
70

query unordered
SELECT hll_sketch_estimate(hll_union_agg(s)) BETWEEN 29000 AND 31000 AS near FROM (SELECT hll_sketch_agg(id) AS s FROM range(30000) GROUP BY id % 3)
---- near: boolean not null
true

query unordered
SELECT hex(hll_sketch_agg(id)), hex(theta_sketch_agg(id)), hex(kll_sketch_agg_bigint(id)), approx_top_k(id) FROM range(0)
---- hex(hll_sketch_agg(id, 12)): string not null, hex(theta_sketch_agg(id, 12)): string not null, hex(kll_sketch_agg_bigint(id)): string not null, approx_top_k(id, 5, 10000): array<struct<item: bigint, count: bigint not null> not null> not null
'0201070C030400080000000000000000000000000000000000000000000000000000000000000000' | '01030300001E0000' | '02010F01C8000800' | []

error HLL_UNION_DIFFERENT_LG_K
SELECT hll_union(hll_sketch_agg(1, 4), hll_sketch_agg(1, 5))

error HLL_INVALID_LG_K
SELECT hll_sketch_agg(1, 3)

error HLL_INVALID_INPUT_SKETCH_BUFFER
SELECT hll_sketch_estimate(x'0102')

query unordered
SELECT hex(theta_sketch_agg(1D)), hex(theta_sketch_agg(array(id, 2))), hex(theta_sketch_agg(string(id), 4)), theta_sketch_estimate(theta_sketch_agg(id, 5)) FROM range(0, 40, 1, 1)
---- hex(theta_sketch_agg(1.0, 12)): string not null, hex(theta_sketch_agg(array(id, 2), 12)): string not null, hex(theta_sketch_agg(id, 4)): string not null, theta_sketch_estimate(theta_sketch_agg(id, 5)): bigint not null
'01030300003ACC9385D2CEE5CAD7A37C' | '0104033C011ACC93283D5ED0D6BFC2E4D021B9C3BDBABDD5643CB39D08F28956BB3ED3358F9B11295FC8A83016A7E14AF573633B201059D1CEF9AC2DFCE0B4FEAAC1E7C4A4267878719077CBA3CA2619D8EB34AE0083DD36081E398102B6BD0F55E3393D754A50600B49127953417EFA3A3247366F8552CC573026E1CB66E0805712BEFB4F9C9E11D2AC5AF9A69161D23446CC8659FAA280FE94FFEF121DB7093168A1CC7E23C27743861A71F3A405AFDB1895959F803A685B18C38B286EE4924A3BCC1E2606C13776F4A23445AAB84930ED55527DA2911F99B7890A2BD7F25AB46EF1E3BB090FF15D2A46438A9C064080E0CB4EBB0FF6E52A00949C23376CCCCB2A2589731705A30E2AFD4F6ED204AB7B2BCAD75D44EF5DF9CEF12E0AD7A4B88BEECE528CEC4D070197042DEFB27412F6DFA51C69' | '0204033D011ACC93DC766A737D39EF451017A5EEF6620BE0B96FDE497F14A155821DD48EE4E7A3D04C9D546F61AFB3D0824836B65DD6A3808EDD04A870A340D33DA59627F93DE04B2E1CA376D8FF4D51E2B3E12F25AD337075830FAFBA0198FE0D820A8DE807139FE968C075C172DCD1702E8A780CF230E1DEF4B0A03DD7FAD102F5DE65DF917BE55C6C1A' | 56

query unordered
SELECT theta_sketch_estimate(theta_union(a, b)), theta_sketch_estimate(theta_intersection(a, b)), theta_sketch_estimate(theta_difference(a, b))
  FROM (SELECT theta_sketch_agg(id) AS a, theta_sketch_agg(id + 15000) AS b FROM range(20000))
---- theta_sketch_estimate(theta_union(a, b, 12)): bigint not null, theta_sketch_estimate(theta_intersection(a, b)): bigint not null, theta_sketch_estimate(theta_difference(a, b)): bigint not null
34725 | 5042 | 14951

query unordered
SELECT theta_sketch_estimate(theta_union_agg(s)), theta_sketch_estimate(theta_intersection_agg(s)) FROM (SELECT theta_sketch_agg(id % 25) AS s FROM range(60) GROUP BY id div 20)
---- theta_sketch_estimate(theta_union_agg(s, 12)): bigint not null, theta_sketch_estimate(theta_intersection_agg(s)): bigint not null
25 | 10

error THETA_INVALID_INPUT_SKETCH_BUFFER
SELECT theta_sketch_estimate(x'0102')

query unordered
SELECT length(s), kll_sketch_get_n_bigint(kll_sketch_merge_bigint(s, s)), kll_sketch_get_quantile_bigint(s, array(0, 0.5, 1)), kll_sketch_get_rank_bigint(s, 4)
  FROM (SELECT kll_sketch_agg_bigint(id * id) AS s FROM range(0, 5, 1, 1))
---- length(s): int not null, kll_sketch_get_n_bigint(kll_sketch_merge_bigint(s, s)): bigint not null, kll_sketch_get_quantile_bigint(s, array(0, 0.5, 1)): array<bigint not null> not null, kll_sketch_get_rank_bigint(s, 4): double not null
80 | 10 | [0, 4, 16] | 0.6

query unordered
SELECT kll_sketch_get_n_double(s), abs(kll_sketch_get_quantile_double(s, 0.9) - 90000) < 2000 AS near, kll_sketch_get_quantile_double(s, 1)
  FROM (SELECT kll_merge_agg_double(s) AS s FROM (SELECT kll_sketch_agg_double(double(id)) AS s FROM range(100000) GROUP BY id % 7))
---- kll_sketch_get_n_double(s): bigint not null, near: boolean not null, kll_sketch_get_quantile_double(s, 1): double not null
100000 | true | 99999.0

error KLL_SKETCH_INVALID_QUANTILE_RANGE
SELECT kll_sketch_get_quantile_bigint(kll_sketch_agg_bigint(1), 2)

error KLL_INVALID_INPUT_SKETCH_BUFFER
SELECT kll_sketch_get_n_bigint(kll_sketch_agg_float(1F))

query unordered
SELECT hex(count_min_sketch(id, 0.5D, 0.7D, 1)), hex(count_min_sketch(string(id), 0.5D, 0.7D, 2)) FROM range(-5, 20)
---- hex(count_min_sketch(id, 0.5, 0.7, 1)): string not null, hex(count_min_sketch(id, 0.5, 0.7, 2)): string not null
'0000000100000000000000190000000200000004000000005D8D6AB9000000000CDC4E6C00000000000000070000000000000009000000000000000500000000000000040000000000000014000000000000000000000000000000000000000000000005' | '0000000100000000000000190000000200000004000000005D96391C00000000258D5CFC00000000000000060000000000000005000000000000000700000000000000070000000000000006000000000000000600000000000000080000000000000005'

query unordered
SELECT approx_top_k(id % 4 * (id % 3)), approx_top_k(nullif(string(id div 5), '0'), 2), approx_top_k_estimate(approx_top_k_accumulate(id < 3), 1) FROM range(0, 12, 1, 1)
---- approx_top_k(((id % 4) * (id % 3)), 5, 10000): array<struct<item: bigint, count: bigint not null> not null> not null, approx_top_k(nullif((id div 5), 0), 2, 10000): array<struct<item: string, count: bigint not null> not null> not null, approx_top_k_estimate(approx_top_k_accumulate((id < 3), 10000), 1): array<struct<item: boolean, count: bigint not null> not null> not null
[(0, 6), (2, 2), (4, 1), (1, 1), (3, 1)] | [('1', 5), (NULL, 5)] | [(false, 9)]

query unordered
SELECT approx_top_k_estimate(approx_top_k_combine(s), 2) FROM (SELECT approx_top_k_accumulate(floor(sqrt(id))) AS s FROM range(36) GROUP BY id % 2)
---- approx_top_k_estimate(approx_top_k_combine(s, -1), 2): array<struct<item: bigint, count: bigint not null> not null> not null
[(5, 11), (4, 9)]

query unordered
SELECT approx_top_k(if(id % 2 = 0, -1, id), 1, 10)[0].item AS commonest FROM range(5000)
---- commonest: bigint
-1

error APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K
SELECT approx_top_k(1, 5, 2)

-- Sketches that Spark wrote.
query
SELECT hll_sketch_estimate(x'0A0107040000000AEC055711DF882240000000000040284000000000000000000A0000000000000000010100000103000000000202000000') AS hll,
  kll_sketch_get_quantile_float(unhex('05010F0008000800280000000000000008000300080000000A000000130000000000000000001C420000184200001C420000A8410000B841'
    || '0000C8410000D8410000E8410000F8410000044200000C42000014420000000000008040000000410000404100008041'), array(0, 0.3, 0.7, 1)) AS kll
---- hll: bigint not null, kll: array<float not null>
9 | [0.0, 8.0, 27.0, 39.0]
