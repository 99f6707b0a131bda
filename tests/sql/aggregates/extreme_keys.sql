-- Keys next to the greatest long come first, then the least long and keys between the two.
query
SELECT count(*) AS groups FROM (
  SELECT CASE WHEN id < 20000 THEN 9223372036854775807 - id % 3
    WHEN id % 2 = 0 THEN -9223372036854775808 ELSE id * 1000000 END AS key
  FROM range(30000) GROUP BY key)
---- groups: bigint not null
5004
