-- An argument is drawn in the input's partitions, before the rows are sorted.
query unordered
SELECT id, first(rand(1)) OVER (PARTITION BY id % 2 ORDER BY id DESC ROWS CURRENT ROW) AS drawn,
  lag(monotonically_increasing_id()) OVER (PARTITION BY id % 2 ORDER BY id DESC) AS counted
FROM range(0, 4, 1, 2)
---- id: bigint not null, drawn: double, counted: bigint
0 | 0.6363787615254752 | 8589934592
1 | 0.5993846534021868 | 8589934593
2 | 0.5311207224659675 | NULL
3 | 0.2861372051669987 | NULL

query
SELECT count(DISTINCT drawn) AS different
FROM (SELECT first(rand(1)) OVER (PARTITION BY id) AS drawn FROM range(0, 40000, 1, 2))
---- different: bigint not null
40000
