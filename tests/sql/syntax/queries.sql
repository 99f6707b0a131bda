setup
CREATE TEMP VIEW sales AS SELECT * FROM VALUES
  ('north', 'tea', 3), ('north', 'jam', 4), ('south', 'tea', 5), ('south', NULL, 6) AS t(region, item, amount);
CREATE OR REPLACE TEMPORARY VIEW regions (region COMMENT 'its name', size) AS VALUES ('north', 1), ('west', 2)

query unordered
SELECT 1 AS n UNION ALL SELECT 2 INTERSECT SELECT 2 MINUS SELECT 3
---- n: int not null
1
2

query unordered with spark.sql.legacy.setopsPrecedence.enabled=true
SELECT 1 AS n UNION ALL SELECT 2 INTERSECT SELECT 2
---- n: int not null
2

query
((SELECT 1 AS n) UNION (SELECT 2)) ORDER BY n DESC LIMIT ALL OFFSET 1
---- n: int not null
1

query
TABLE regions ORDER BY size DESC
---- region: string not null, size: int not null
'west'  | 2
'north' | 1

query
SELECT item FROM sales ORDER BY item DESC NULLS FIRST, amount LIMIT 2
---- item: string
NULL
'tea'

query unordered
SELECT * FROM ((SELECT * FROM regions) r JOIN sales USING (region)) joined WHERE joined.amount > 3
---- region: string not null, size: int not null, item: string, amount: int not null
'north' | 1 | 'jam' | 4

query unordered
SELECT * FROM regions NATURAL FULL OUTER JOIN sales
---- region: string, size: int, item: string, amount: int
'north' | 1    | 'jam' | 4
'north' | 1    | 'tea' | 3
'south' | NULL | 'tea' | 5
'south' | NULL | NULL  | 6
'west'  | 2    | NULL  | NULL

query unordered
SELECT * FROM regions r ANTI JOIN sales s ON r.region = s.region
---- region: string not null, size: int not null
'west' | 2

query unordered
SELECT r.size, s.amount, id FROM regions r, sales s JOIN range(2) ON id = r.size
---- size: int not null, amount: int not null, id: bigint not null
1 | 3 | 1
1 | 4 | 1
1 | 5 | 1
1 | 6 | 1

query unordered
SELECT region, twice FROM regions, LATERAL (SELECT size * 2 AS twice)
---- region: string not null, twice: int not null
'north' | 2
'west'  | 4

query unordered
SELECT region, position, letter FROM regions LATERAL VIEW OUTER posexplode(array(size)) letters AS position, letter WHERE size > 1
---- region: string not null, position: int, letter: int
'west' | 0 | 2

query unordered
SELECT r.* EXCEPT (size) FROM regions r
---- region: string not null
'north'
'west'

query unordered
FROM regions SELECT size SELECT size + 10 WHERE size > 1
---- size: int not null
1
12
2

query unordered
WITH a(n) AS (SELECT 1), b (SELECT n + 1 AS n FROM a) SELECT * FROM b
---- n: int not null
2

query unordered
WITH RECURSIVE counter(n) MAX RECURSION LEVEL 10 AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 3) SELECT * FROM counter
---- n: int
1
2
3

query unordered
SELECT /*+ BROADCAST(r), unknown */ DISTINCT r.region FROM sales s JOIN regions r ON r.region = s.region
---- region: string not null
'north'

query unordered
SELECT region, item, sum(amount) AS total, grouping_id() AS level FROM sales GROUP BY ROLLUP (region, item)
---- region: string, item: string, total: bigint, level: bigint not null
'north' | 'jam' | 4  | 0
'north' | 'tea' | 3  | 0
'north' | NULL  | 7  | 1
'south' | 'tea' | 5  | 0
'south' | NULL  | 11 | 1
'south' | NULL  | 6  | 0
NULL    | NULL  | 18 | 3

-- Spark keeps a key that is in every grouping set not nullable.
query unordered
SELECT region, item, sum(amount) AS total FROM sales GROUP BY region, CUBE (item, (region, item))
---- region: string not null, item: string, total: bigint
'north' | 'jam' | 4
'north' | 'jam' | 4
'north' | 'jam' | 4
'north' | 'tea' | 3
'north' | 'tea' | 3
'north' | 'tea' | 3
'north' | NULL  | 7
'south' | 'tea' | 5
'south' | 'tea' | 5
'south' | 'tea' | 5
'south' | NULL  | 11
'south' | NULL  | 6
'south' | NULL  | 6
'south' | NULL  | 6

query unordered
SELECT region, item, count(*) AS n FROM sales GROUP BY item, region GROUPING SETS ((region), item, ())
---- region: string, item: string, n: bigint not null
'north' | NULL  | 2
'south' | NULL  | 2
NULL    | 'jam' | 1
NULL    | 'tea' | 2
NULL    | NULL  | 1
NULL    | NULL  | 4

query unordered
SELECT region, count(*) AS n FROM sales GROUP BY region WITH CUBE HAVING n > 2
---- region: string, n: bigint not null
NULL | 4

query unordered
SELECT region, sum(amount) FILTER (WHERE item = 'tea') AS tea FROM sales GROUP BY ALL
---- region: string not null, tea: bigint
'north' | 3
'south' | 5

query unordered
SELECT amount, sum(amount) OVER running AS total, rank() OVER (other) AS place FROM sales WINDOW running AS (PARTITION BY region ORDER BY amount ROWS UNBOUNDED PRECEDING), other AS running
---- amount: int not null, total: bigint, place: int not null
3 | 3  | 1
4 | 7  | 2
5 | 5  | 1
6 | 11 | 2

query unordered
SELECT amount, last(item) IGNORE NULLS OVER (ORDER BY amount RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS item FROM sales
---- amount: int not null, item: string
3 | 'tea'
4 | 'jam'
5 | 'tea'
6 | 'tea'

query unordered
SELECT * FROM sales PIVOT (sum(amount) FOR item IN ('tea', 'jam' AS preserve))
---- region: string not null, tea: bigint, preserve: bigint
'north' | 3 | 4
'south' | 5 | NULL

query unordered
SELECT * FROM VALUES (1, NULL) AS t(a, b) UNPIVOT INCLUDE NULLS (value FOR name IN (a AS first, b)) u
---- name: string not null, value: int
'b'     | NULL
'first' | 1

query unordered
SELECT count(*) AS n FROM sales TABLESAMPLE (2 ROWS)
---- n: bigint not null
2

query unordered
SELECT * FROM (SELECT * FROM range(0, 20, 1, 1)) TABLESAMPLE (30 PERCENT) REPEATABLE (7)
---- id: bigint not null
0
11
13
6
8

query unordered
SELECT amount FROM sales DISTRIBUTE BY region SORT BY amount
---- amount: int not null
3
4
5
6

query unordered
SELECT amount FROM sales CLUSTER BY amount
---- amount: int not null
3
4
5
6

query unordered
FROM sales |> WHERE amount > 3 |> EXTEND amount * 2 twice |> SET twice = twice + 1, amount = twice |> DROP item |> AS s |> AGGREGATE sum(s.twice) AS total GROUP BY 1
---- region: string not null, total: bigint
'north' | 9
'south' | 24

query
FROM regions |> UNION ALL VALUES ('east', 3) |> LEFT JOIN sales USING (region) |> SELECT DISTINCT region |> ORDER BY region |> LIMIT 2
---- region: string not null
'east'
'north'

error PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION unordered
FROM sales |> SELECT sum(amount)

error PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION unordered
FROM sales |> AGGREGATE amount

error UNRESOLVED_COLUMN.WITH_SUGGESTION unordered
FROM sales |> SELECT item |> WHERE amount > 3

error MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS unordered
FROM sales |> ORDER BY amount LIMIT 1
