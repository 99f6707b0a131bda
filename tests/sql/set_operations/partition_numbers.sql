-- Each side of a union numbers its partitions from zero. Above the union, they follow one another.
query unordered
SELECT *, spark_partition_id() AS above FROM (
  SELECT id, rand(1) AS drawn, monotonically_increasing_id() AS counted FROM range(0, 2, 1, 2)
  UNION ALL
  SELECT id, rand(1), monotonically_increasing_id() FROM range(2, 4, 1, 2))
---- id: bigint not null, drawn: double not null, counted: bigint not null, above: int not null
0 | 0.6363787615254752 | 0          | 0
1 | 0.5311207224659675 | 8589934592 | 1
2 | 0.6363787615254752 | 0          | 2
3 | 0.5311207224659675 | 8589934592 | 3

query unordered
SELECT * FROM (SELECT * FROM range(0, 10, 1, 1)) TABLESAMPLE (50 PERCENT) REPEATABLE (1)
UNION ALL
SELECT * FROM (SELECT * FROM range(10, 20, 1, 1)) TABLESAMPLE (50 PERCENT) REPEATABLE (1)
---- id: bigint not null
12
13
16
17
18
2
3
6
7
8
