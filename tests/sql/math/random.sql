query unordered
SELECT id, rand(1), randn(1), random(NULL), uuid(1), spark_partition_id(), monotonically_increasing_id() FROM range(0, 9, 1, 2)
---- id: bigint not null, rand(1): double not null, randn(1): double not null, rand(NULL): double not null, uuid(): string not null, SPARK_PARTITION_ID(): int not null, monotonically_increasing_id(): bigint not null
0 | 0.6363787615254752  | 1.6845611254444919  | 0.7604953758285915  | '1ced31d7-59ef-4bbc-aaf6-d506ef49e4d2' | 0 | 0
1 | 0.5993846534021868  | 1.2276070094376463  | 0.5234194256885571  | '0444e71b-05d7-470d-9c99-c709e047a393' | 0 | 1
2 | 0.134842710012538   | 0.7360632906893385  | 0.0953472826424725  | 'ce3ee200-c328-4361-94dd-eae1d67ce86c' | 0 | 2
3 | 0.07684163905460906 | 0.45082574888574    | 0.3163249920547614  | '8bacf78a-fea6-4d65-b3aa-3044039564a8' | 0 | 3
4 | 0.5311207224659675  | 0.2637682686300013  | 0.6363787615254752  | '02ee75f5-7c9b-4bb0-af86-bc2654086f13' | 1 | 8589934592
5 | 0.2861372051669987  | -1.8126256284429794 | 0.5993846534021868  | '00d7833b-3b37-4485-b16b-d30dada29eb8' | 1 | 8589934593
6 | 0.49443063728956627 | -0.3843556241621501 | 0.134842710012538   | 'e924bdb1-733d-444f-bebd-b9ad539a79ef' | 1 | 8589934594
7 | 0.45537077449713226 | -3.0799742656179396 | 0.07684163905460906 | '65196371-a15a-4016-b690-cba7237572d8' | 1 | 8589934595
8 | 0.8792399632068049  | 0.8759770270334375  | 0.8539211111755448  | '7ce77a11-12ad-4458-9cca-b1f534dbe9fe' | 1 | 8589934596

query unordered
SELECT id, uniform(0, 10, 3), uniform(-5Y, 5S, 3), uniform(1.55, 10.0, 3), uniform(0, 1F, 3) FROM range(0, 4, 1, 2)
---- id: bigint not null, uniform(0, 10, 3): int not null, uniform(-5, 5, 3): smallint not null, uniform(1.55, 10.0, 3): decimal(3,1) not null, uniform(0, 1.0, 3): float not null
0 | 2 | -2 | 3.7 | 0.25738144
1 | 6 | 1  | 7.2 | 0.66988856
2 | 9 | 4  | 9.6 | 0.9531453
3 | 0 | -4 | 2.1 | 0.06613556

query unordered
SELECT count(DISTINCT u), min(r) >= 0 AS above, max(r) < 1 AS below FROM (SELECT uuid() AS u, rand() AS r FROM range(100))
---- count(DISTINCT u): bigint not null, above: boolean, below: boolean
100 | true | true

error SEED_EXPRESSION_IS_UNFOLDABLE unordered
SELECT rand(id) FROM range(1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT rand(1.5)

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT unordered
SELECT uniform(id, 10) FROM range(1)

query unordered
SELECT count(*), sum(id) FROM (SELECT * FROM range(0, 1000, 1, 3)) TABLESAMPLE (30 PERCENT) REPEATABLE (7)
---- count(1): bigint not null, sum(id): bigint
310 | 153043

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT unordered
SELECT uniform(1, 2, id) FROM range(1)
