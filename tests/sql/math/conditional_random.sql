-- A branch has one generator, whether it gets some of a batch's rows or all of them.
query
SELECT count(DISTINCT filled) AS ids FROM (
  SELECT coalesce(if(id < 30000 AND id % 2 = 0, string(id), NULL), uuid()) AS filled FROM range(0, 60000, 1, 1))
---- ids: bigint not null
60000

query
SELECT id, if(id = 1 OR id > 2, rand(1), NULL) AS drawn, (id = 1 OR id > 2) AND rand(1) > 0.5 AS is_high
FROM range(0, 7, 1, 1)
---- id: bigint not null, drawn: double, is_high: boolean not null
0 | NULL                | false
1 | 0.6363787615254752  | true
2 | NULL                | false
3 | 0.5993846534021868  | true
4 | 0.134842710012538   | false
5 | 0.07684163905460906 | false
6 | 0.8539211111755448  | true

-- A counter moves only for the rows that reach it.
query
SELECT id, if(id % 2 = 0, monotonically_increasing_id(), -1) AS counted FROM range(0, 6, 1, 2)
---- id: bigint not null, counted: bigint not null
0 | 0
1 | -1
2 | 1
3 | -1
4 | 8589934592
5 | -1
