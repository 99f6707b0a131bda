-- A modest number of groups is one partition, however many threads made them.
query
SELECT max(counted) AS last FROM (
  SELECT monotonically_increasing_id() AS counted FROM (SELECT id * 7919 % 20000 FROM range(200000) GROUP BY 1))
---- last: bigint
19999

query
SELECT count(DISTINCT counted) AS ids, count(DISTINCT key) AS keys FROM (
  SELECT key, monotonically_increasing_id() AS counted FROM (SELECT DISTINCT id % 140000 AS key FROM range(150000)))
---- ids: bigint not null, keys: bigint not null
140000 | 140000
