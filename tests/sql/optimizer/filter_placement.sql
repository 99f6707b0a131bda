setup
CREATE TEMP VIEW shops AS SELECT * FROM VALUES (1, 'north', 10), (2, 'north', 20), (3, 'south', NULL), (4, NULL, 5), (NULL, 'west', 7), (2, 'south', 20) AS t(shop, area, quota);
CREATE TEMP VIEW sales AS SELECT * FROM VALUES (1, 4, 'pen'), (1, 10, 'ink'), (1, 10, 'pen'), (2, 30, 'pad'), (2, NULL, 'pen'), (5, 7, 'ink'), (NULL, 5, NULL) AS t(shop, amount, item);
CREATE TEMP VIEW items AS SELECT * FROM VALUES ('pen', 2), ('ink', 7), ('cap', 0), (NULL, 1) AS t(item, price)

setup
CREATE TEMP VIEW readings AS SELECT CAST(id AS INT) AS n, CASE WHEN id % 2 = 0 THEN CAST(id AS STRING) ELSE 'none' END AS text FROM range(6)

-- Outer joins.
query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE amount > 5
---- shop: int, amount: int
1 | 10
1 | 10
2 | 30
2 | 30

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE amount IS NULL
---- shop: int, amount: int
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE amount > 5 OR quota = 5
---- shop: int, amount: int
1 | 10
1 | 10
2 | 30
2 | 30
4 | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE coalesce(amount, 9) > 5
---- shop: int, amount: int
1    | 10
1    | 10
2    | 30
2    | 30
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE NOT amount <=> 10
---- shop: int, amount: int
1    | 4
2    | 30
2    | 30
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE 5 IN (amount, quota)
---- shop: int, amount: int
4 | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop AND s.shop = 1 AND amount > 5
---- shop: int, amount: int
1    | 10
1    | 10
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s RIGHT JOIN sales x ON s.shop = x.shop AND amount > 5 AND quota > 10
---- shop: int, amount: int
2    | 30
2    | 30
NULL | 10
NULL | 10
NULL | 4
NULL | 5
NULL | 7
NULL | NULL

query unordered
SELECT s.shop, x.shop FROM shops s FULL JOIN sales x ON s.shop = x.shop AND amount > 5 WHERE quota > 5
---- shop: int, shop: int
1    | 1
1    | 1
2    | 2
2    | 2
NULL | NULL

query unordered
SELECT s.shop, x.shop FROM shops s FULL JOIN sales x ON s.shop = x.shop WHERE amount > 5
---- shop: int, shop: int
1    | 1
1    | 1
2    | 2
2    | 2
NULL | 5

query unordered
SELECT s.shop, x.shop FROM shops s FULL JOIN (SELECT * FROM sales WHERE shop > 1) x ON s.shop = x.shop
---- shop: int, shop: int
1    | NULL
2    | 2
2    | 2
2    | 2
2    | 2
3    | NULL
4    | NULL
NULL | 5
NULL | NULL

query unordered
SELECT s.shop, x.shop FROM shops s LEFT JOIN (SELECT * FROM sales WHERE shop > 1) x ON s.shop = x.shop
---- shop: int, shop: int
1    | NULL
2    | 2
2    | 2
2    | 2
2    | 2
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, price FROM shops s LEFT JOIN sales x ON s.shop = x.shop JOIN items i ON i.item = x.item
---- shop: int, price: int not null
1 | 2
1 | 2
1 | 7
2 | 2
2 | 2

query unordered
SELECT s.shop, sold FROM shops s LEFT JOIN (SELECT shop, 1 AS sold FROM sales) x ON s.shop = x.shop WHERE sold IS NULL
---- shop: int, sold: int
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop FROM shops s LEFT ANTI JOIN sales x ON s.shop = x.shop AND s.quota > 10
---- shop: int
1
3
4
NULL

query unordered
SELECT s.shop FROM shops s LEFT JOIN (SELECT DISTINCT shop FROM sales) x ON s.shop = x.shop
---- shop: int
1
2
2
3
4
NULL

query unordered
SELECT s.shop FROM shops s LEFT JOIN (SELECT DISTINCT shop, item FROM sales) x ON s.shop = x.shop
---- shop: int
1
1
2
2
2
2
3
4
NULL

query unordered
SELECT s.shop, x.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop WHERE x.shop IS NULL AND coalesce(amount, quota) > 5
---- shop: int, shop: int, amount: int
NULL | NULL | NULL

query unordered
SELECT s.shop, x.shop FROM shops s RIGHT JOIN sales x ON s.shop <=> x.shop WHERE s.shop IS NULL
---- shop: int, shop: int
NULL | 5
NULL | NULL

-- ORs across tables.
query unordered
SELECT s.shop, item FROM shops s, sales x WHERE (s.shop = x.shop AND area = 'north' AND amount = 4) OR (s.shop = x.shop AND area = 'south' AND item = 'pad')
---- shop: int, item: string
1 | 'pen'
2 | 'pad'

query unordered
SELECT s.shop, item FROM shops s, sales x WHERE (area = 'west' AND amount = 4) OR item = 'pad'
---- shop: int, item: string
1    | 'pad'
2    | 'pad'
2    | 'pad'
3    | 'pad'
4    | 'pad'
NULL | 'pad'
NULL | 'pen'

query unordered
SELECT shop, (quota > 7 AND shop > 1) OR quota > 7 AS same, NOT (quota > 7 AND shop > 1) AS negated FROM shops
---- shop: int, same: boolean, negated: boolean
1    | true  | true
2    | true  | false
2    | true  | false
3    | NULL  | NULL
4    | false | true
NULL | false | true

-- Nodes that a filter must not pass.
query unordered
SELECT * FROM (SELECT shop, amount, count(*) OVER (PARTITION BY shop) AS n FROM sales) WHERE amount = 10 AND shop = 1
---- shop: int, amount: int, n: bigint not null
1 | 10 | 3
1 | 10 | 3

query unordered
SELECT * FROM (SELECT amount FROM sales ORDER BY amount DESC LIMIT 3) WHERE amount < 30
---- amount: int
10
10

query unordered
SELECT * FROM (SELECT count(*) AS n FROM sales) WHERE 1 = 0
---- n: bigint not null

query unordered
SELECT * FROM (SELECT shop, count(*) AS n FROM sales GROUP BY ROLLUP (shop)) WHERE shop IS NULL
---- shop: int, n: bigint not null
NULL | 1
NULL | 7

query unordered
SELECT * FROM (SELECT shop, explode_outer(array_remove(array(quota), 20)) AS part FROM shops) WHERE part IS NULL AND shop > 1
---- shop: int, part: int
2 | NULL
2 | NULL
3 | NULL

query unordered
SELECT * FROM (SELECT n, monotonically_increasing_id() AS position FROM (SELECT /*+ COALESCE(1) */ * FROM readings)) WHERE n > 3
---- n: int not null, position: bigint not null
4 | 4
5 | 5

query unordered
SELECT * FROM (SELECT 'shop' AS kind, shop FROM shops UNION ALL SELECT 'sale', shop FROM sales) WHERE kind = 'sale' AND shop > 1
---- kind: string not null, shop: int
'sale' | 2
'sale' | 2
'sale' | 5

-- What can fail sees only the rows that earlier conditions keep.
query unordered
SELECT n FROM readings WHERE text <> 'none' AND CAST(text AS INT) > 0
---- n: int not null
2
4

query unordered
SELECT parsed FROM (SELECT CAST(text AS INT) AS parsed FROM readings WHERE n % 2 = 0) WHERE parsed > 0
---- parsed: int
2
4

query unordered known_failure(unoptimized)
SELECT parsed FROM (SELECT CAST(text AS INT) AS parsed, regexp_replace(text, '[0-9]', '') AS letters FROM readings) WHERE letters = '' AND parsed > 0
---- parsed: int
2
4

query unordered
SELECT n FROM readings WHERE n > (SELECT min(price) FROM items) AND 6 div n > 1
---- n: int not null
1
2
3

query unordered
SELECT n, CASE WHEN n > 9 THEN 1 div 0 ELSE 0 END AS never FROM readings
---- n: int not null, never: bigint
0 | 0
1 | 0
2 | 0
3 | 0
4 | 0
5 | 0

error DIVIDE_BY_ZERO unordered
SELECT n, 1 div 0 AS always FROM readings

query unordered known_failure(unoptimized)
SELECT n FROM (SELECT n, 1 div n AS unused FROM readings)
---- n: int not null
0
1
2
3
4
5

query unordered
SELECT n, s.shop FROM readings r JOIN (SELECT id * 2 AS even FROM range(3)) e ON r.n = e.even JOIN shops s ON CAST(r.text AS INT) = s.shop
---- n: int not null, shop: int
2 | 2
2 | 2
4 | 4

-- Limits.
query
SELECT n FROM (SELECT n FROM readings ORDER BY n DESC LIMIT 4 OFFSET 1) LIMIT 5 OFFSET 2
---- n: int not null
2
1

query
SELECT n + 1 AS next FROM readings ORDER BY text, n LIMIT 2 OFFSET 2
---- next: int not null
5
2

query unordered
SELECT count(*) AS n FROM (SELECT * FROM readings LIMIT 0)
---- n: bigint not null
0
