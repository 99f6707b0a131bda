setup
CREATE TEMP VIEW shops AS SELECT * FROM VALUES (1, 'north', 10), (2, 'north', 20), (3, 'south', NULL), (4, NULL, 5), (NULL, 'west', 7), (2, 'south', 20) AS t(shop, area, quota);
CREATE TEMP VIEW sales AS SELECT * FROM VALUES (1, 4, 'pen'), (1, 10, 'ink'), (1, 10, 'pen'), (2, 30, 'pad'), (2, NULL, 'pen'), (5, 7, 'ink'), (NULL, 5, NULL) AS t(shop, amount, item);
CREATE TEMP VIEW items AS SELECT * FROM VALUES ('pen', 2), ('ink', 7), ('cap', 0), (NULL, 1) AS t(item, price)

-- An outer row without rows gets what the aggregate gives for none.
query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 3
2    | 2
2    | 2
3    | 0
4    | 0
NULL | 0

query unordered
SELECT shop, (SELECT count(amount) + 1 FROM sales x WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 4
2    | 2
2    | 2
3    | 1
4    | 1
NULL | 1

query unordered
SELECT shop, (SELECT coalesce(sum(amount), -1) FROM sales x WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 24
2    | 30
2    | 30
3    | -1
4    | -1
NULL | -1

query unordered
SELECT shop, (SELECT size(collect_list(amount)) FROM sales x WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: int
1    | 3
2    | 1
2    | 1
3    | 0
4    | 0
NULL | 0

query unordered
SELECT shop, (SELECT count(DISTINCT item) FROM sales x WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 2
2    | 2
2    | 2
3    | 0
4    | 0
NULL | 0

query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE x.shop = s.shop HAVING count(*) < 3) AS n FROM shops s
---- shop: int, n: bigint
1    | NULL
2    | 2
2    | 2
3    | 0
4    | 0
NULL | 0

query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE x.shop = s.shop GROUP BY x.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 3
2    | 2
2    | 2
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT shop FROM shops s WHERE (SELECT count(*) FROM sales x WHERE x.shop = s.shop) = 0
---- shop: int
3
4
NULL

query unordered
SELECT shop, (SELECT max(n) FROM (SELECT count(*) AS n FROM sales x WHERE x.shop = s.shop)) AS n FROM shops s
---- shop: int, n: bigint
1    | 3
2    | 2
2    | 2
3    | 0
4    | 0
NULL | 0

query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE x.shop <=> s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 3
2    | 2
2    | 2
3    | 0
4    | 0
NULL | 1

query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE s.quota > 7) AS n FROM shops s
---- shop: int, n: bigint
1    | 7
2    | 7
2    | 7
3    | 0
4    | 0
NULL | 0

-- Correlation other than by equality.
query unordered
SELECT shop, quota, (SELECT count(*) FROM sales x WHERE x.amount < s.quota) AS n FROM shops s
---- shop: int, quota: int, n: bigint
1    | 10   | 3
2    | 20   | 5
2    | 20   | 5
3    | NULL | 0
4    | 5    | 1
NULL | 7    | 2

query unordered
SELECT shop, (SELECT sum(amount) FROM sales x WHERE x.shop = s.shop OR x.amount = s.quota) AS n FROM shops s
---- shop: int, n: bigint
1    | 24
2    | 30
2    | 30
3    | NULL
4    | 5
NULL | 7

query unordered
SELECT shop, (SELECT max(amount) FROM sales x WHERE x.shop + 1 = s.shop * 2) AS n FROM shops s
---- shop: int, n: int
1    | 10
2    | NULL
2    | NULL
3    | 7
4    | NULL
NULL | NULL

query unordered
SELECT shop, (SELECT count(*) FROM sales x WHERE x.amount > s.quota OR s.quota IS NULL) AS n FROM shops s
---- shop: int, n: bigint
1    | 1
2    | 1
2    | 1
3    | 7
4    | 4
NULL | 3

query unordered
SELECT shop, (SELECT s.quota * 2) AS n, (SELECT s.quota WHERE s.shop > 1) AS m FROM shops s
---- shop: int, n: int, m: int
1    | 20   | NULL
2    | 40   | 20
2    | 40   | 20
3    | NULL | NULL
4    | 10   | 5
NULL | 14   | NULL

query unordered
SELECT shop, (SELECT sum(n) FROM (SELECT amount AS n FROM sales x WHERE x.shop = s.shop UNION ALL SELECT price FROM items WHERE price < s.quota)) AS n FROM shops s
---- shop: int, n: bigint
1    | 34
2    | 40
2    | 40
3    | NULL
4    | 3
NULL | 3

query unordered
SELECT shop, (SELECT sum(price) FROM sales x LEFT JOIN items i ON x.item = i.item AND i.price < s.quota WHERE x.shop = s.shop) AS n FROM shops s
---- shop: int, n: bigint
1    | 11
2    | 2
2    | 2
3    | NULL
4    | NULL
NULL | NULL

-- Limits and windows apply to each outer row's rows.
query unordered
SELECT shop, (SELECT amount FROM sales x WHERE x.shop = s.shop ORDER BY amount DESC LIMIT 1) AS n FROM shops s
---- shop: int, n: int
1    | 10
2    | 30
2    | 30
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT shop, (SELECT item FROM sales x WHERE x.amount < s.quota ORDER BY amount DESC, item LIMIT 1) AS n FROM shops s
---- shop: int, n: string
1    | 'ink'
2    | 'ink'
2    | 'ink'
3    | NULL
4    | 'pen'
NULL | NULL

query unordered
SELECT shop, (SELECT sum(amount) FROM (SELECT amount FROM sales x WHERE x.shop = s.shop ORDER BY amount LIMIT 2)) AS n FROM shops s
---- shop: int, n: bigint
1    | 14
2    | 30
2    | 30
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT shop, (SELECT max(r) FROM (SELECT rank() OVER (ORDER BY amount) AS r FROM sales x WHERE x.shop = s.shop)) AS n FROM shops s
---- shop: int, n: int
1    | 2
2    | 2
2    | 2
3    | NULL
4    | NULL
NULL | NULL

-- More than one row.
query unordered
SELECT shop, (SELECT price FROM items i WHERE i.item = x.item) AS price FROM sales x
---- shop: int, price: int
1    | 2
1    | 2
1    | 7
2    | 2
2    | NULL
5    | 7
NULL | NULL

error SCALAR_SUBQUERY_TOO_MANY_ROWS unordered
SELECT shop, (SELECT amount FROM sales x WHERE x.shop = s.shop) AS n FROM shops s

error SCALAR_SUBQUERY_TOO_MANY_ROWS unordered
SELECT shop, (SELECT amount FROM sales) AS n FROM shops

query unordered
SELECT shop, (SELECT amount FROM sales WHERE amount > 99) AS n FROM shops
---- shop: int, n: int
1    | NULL
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT shop FROM shops WHERE quota = (SELECT DISTINCT amount FROM sales WHERE item = 'ink' AND shop = 1)
---- shop: int
1

-- In each kind of node.
query unordered
SELECT area, sum(quota + (SELECT max(price) FROM items)) AS total FROM shops GROUP BY area
---- area: string, total: bigint
'north' | 44
'south' | 27
'west'  | 14
NULL    | 12

query unordered
SELECT area FROM shops GROUP BY area HAVING sum(quota) > (SELECT avg(amount) FROM sales)
---- area: string
'north'
'south'

query unordered
SELECT shop, sum(quota + (SELECT min(price) FROM items)) OVER (PARTITION BY area) AS total FROM shops
---- shop: int, total: bigint
1    | 30
2    | 20
2    | 30
3    | 20
4    | 5
NULL | 7

query unordered
SELECT shop, explode((SELECT collect_set(price) FROM items WHERE price > 1)) AS price FROM shops
---- shop: int, price: int not null
1    | 2
1    | 7
2    | 2
2    | 2
2    | 7
2    | 7
3    | 2
3    | 7
4    | 2
4    | 7
NULL | 2
NULL | 7

query
SELECT item FROM items ORDER BY abs(price - (SELECT max(shop) FROM sales)), item
---- item: string
'ink'
'pen'
NULL
'cap'

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN sales x ON s.shop = x.shop AND x.amount > (SELECT max(price) FROM items)
---- shop: int, amount: int
1    | 10
1    | 10
2    | 30
2    | 30
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s JOIN sales x ON s.shop = x.shop AND x.amount + s.quota > (SELECT 2 * max(price) FROM items)
---- shop: int, amount: int
1 | 10
1 | 10
2 | 30
2 | 30

query unordered
SELECT shop FROM shops s WHERE quota < (SELECT max(amount) FROM sales x WHERE x.shop = s.shop AND amount > (SELECT max(price) FROM items i WHERE i.item = x.item))
---- shop: int

query unordered
WITH drawn AS (SELECT shop, rand(1) AS luck FROM shops WHERE shop IN (SELECT shop FROM sales)) SELECT shop, (SELECT count(*) FROM drawn b WHERE b.luck = a.luck) AS n FROM drawn a
---- shop: int, n: bigint
1 | 1
2 | 1
2 | 1
