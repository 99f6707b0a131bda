setup
CREATE TEMP VIEW shops AS SELECT * FROM VALUES (1, 'north', 10), (2, 'north', 20), (3, 'south', NULL), (4, NULL, 5), (NULL, 'west', 7), (2, 'south', 20) AS t(shop, area, quota);
CREATE TEMP VIEW sales AS SELECT * FROM VALUES (1, 4, 'pen'), (1, 10, 'ink'), (1, 10, 'pen'), (2, 30, 'pad'), (2, NULL, 'pen'), (5, 7, 'ink'), (NULL, 5, NULL) AS t(shop, amount, item);
CREATE TEMP VIEW items AS SELECT * FROM VALUES ('pen', 2), ('ink', 7), ('cap', 0), (NULL, 1) AS t(item, price)

query unordered
SELECT count(DISTINCT item) AS n FROM sales
---- n: bigint not null
3

query unordered
SELECT shop, count(DISTINCT amount) AS n, sum(DISTINCT amount) AS total, avg(DISTINCT amount) AS mean FROM sales GROUP BY shop
---- shop: int, n: bigint not null, total: bigint, mean: double
1    | 2 | 14 | 7.0
2    | 1 | 30 | 30.0
5    | 1 | 7  | 7.0
NULL | 1 | 5  | 5.0

query unordered
SELECT shop, count(DISTINCT item) AS n, count(*) AS sales, sum(amount) AS total, min(item) AS first_item FROM sales GROUP BY shop
---- shop: int, n: bigint not null, sales: bigint not null, total: bigint, first_item: string
1    | 2 | 3 | 24 | 'ink'
2    | 2 | 2 | 30 | 'pad'
5    | 1 | 1 | 7  | 'ink'
NULL | 0 | 1 | 5  | NULL

query unordered
SELECT shop, count(DISTINCT item) AS n, avg(amount) AS mean, sort_array(collect_list(amount)) AS amounts FROM sales GROUP BY shop
---- shop: int, n: bigint not null, mean: double, amounts: array<int not null> not null
1    | 2 | 8.0  | [4, 10, 10]
2    | 2 | 30.0 | [30]
5    | 1 | 7.0  | [7]
NULL | 0 | 5.0  | [5]

query unordered
SELECT shop, count(DISTINCT item) AS n, sum(DISTINCT amount) AS total, count(DISTINCT item, amount) AS pairs, count(amount) AS known FROM sales GROUP BY shop
---- shop: int, n: bigint not null, total: bigint, pairs: bigint not null, known: bigint not null
1    | 2 | 14 | 3 | 3
2    | 2 | 30 | 1 | 1
5    | 1 | 7  | 1 | 1
NULL | 0 | 5  | 0 | 1

query unordered
SELECT count(DISTINCT item) FILTER (WHERE amount > 5) AS dear, count(DISTINCT item) AS n, count(*) FILTER (WHERE shop = 1) AS first_shop FROM sales
---- dear: bigint not null, n: bigint not null, first_shop: bigint not null
3 | 3 | 3

query unordered
SELECT shop, count(DISTINCT item) FILTER (WHERE amount > 20) AS dear FROM sales GROUP BY shop
---- shop: int, dear: bigint not null
1    | 0
2    | 1
5    | 0
NULL | 0

query unordered
SELECT sum(DISTINCT price % 5) FILTER (WHERE price > 0) AS total, count(DISTINCT item) AS n FROM items
---- total: bigint, n: bigint not null
3 | 3

query unordered
SELECT count(DISTINCT item) AS n, count(*) AS sales, sum(amount) AS total FROM sales WHERE amount > 99
---- n: bigint not null, sales: bigint not null, total: bigint
0 | 0 | NULL

query unordered
SELECT count(DISTINCT item) AS n, count(DISTINCT shop) AS shops, count(*) AS sales, collect_list(amount) AS amounts FROM sales WHERE amount > 99
---- n: bigint not null, shops: bigint not null, sales: bigint not null, amounts: array<int not null> not null
0 | 0 | 0 | []

query unordered
SELECT count(DISTINCT 1) AS one, sum(DISTINCT 5) AS five, count(DISTINCT NULL) AS nothing FROM sales
---- one: bigint not null, five: bigint, nothing: bigint not null
1 | 5 | 0

query unordered
SELECT count(DISTINCT 1) AS one FROM sales WHERE amount > 99
---- one: bigint not null
0

query unordered
SELECT shop, count(DISTINCT shop) AS n, max(DISTINCT amount) AS most FROM sales GROUP BY shop
---- shop: int, n: bigint not null, most: int
1    | 1 | 10
2    | 1 | 30
5    | 1 | 7
NULL | 0 | 5

query unordered
SELECT shop, item, count(DISTINCT amount) AS n FROM sales GROUP BY ROLLUP (shop, item)
---- shop: int, item: string, n: bigint not null
1    | 'ink' | 1
1    | 'pen' | 2
1    | NULL  | 2
2    | 'pad' | 1
2    | 'pen' | 0
2    | NULL  | 1
5    | 'ink' | 1
5    | NULL  | 1
NULL | NULL  | 1
NULL | NULL  | 1
NULL | NULL  | 5

query unordered
SELECT percentile(DISTINCT amount, 0.5) AS middle, sort_array(collect_list(DISTINCT item)) AS items FROM sales
---- middle: double, items: array<string not null> not null
7.0 | ['ink', 'pad', 'pen']

query unordered
SELECT count(DISTINCT x) AS n FROM VALUES (0.0D), (-0.0D), (double('NaN')), (double('NaN')), (NULL) AS t(x)
---- n: bigint not null
2

query unordered
SELECT count(DISTINCT item) AS n, sum(CAST(amount AS DECIMAL(7, 2))) AS total FROM sales
---- n: bigint not null, total: decimal(17,2)
3 | 66.00

-- Keys that follow from other keys.
query unordered
SELECT shop, shop + 1 AS next, 'all' AS label, shop AS again, count(*) AS n FROM sales GROUP BY 1, 2, 3, 4
---- shop: int, next: int, label: string not null, again: int, n: bigint not null
1    | 2    | 'all' | 1    | 3
2    | 3    | 'all' | 2    | 2
5    | 6    | 'all' | 5    | 1
NULL | NULL | 'all' | NULL | 1

query unordered
SELECT 'all' AS label, count(*) AS n FROM sales WHERE amount > 99 GROUP BY 1
---- label: string not null, n: bigint not null

query unordered
SELECT DISTINCT shop, n FROM (SELECT shop, count(*) AS n FROM sales GROUP BY shop)
---- shop: int, n: bigint not null
1    | 3
2    | 2
5    | 1
NULL | 1
