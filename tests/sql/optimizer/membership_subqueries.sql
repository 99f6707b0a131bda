setup
CREATE TEMP VIEW shops AS SELECT * FROM VALUES (1, 'north', 10), (2, 'north', 20), (3, 'south', NULL), (4, NULL, 5), (NULL, 'west', 7), (2, 'south', 20) AS t(shop, area, quota);
CREATE TEMP VIEW sales AS SELECT * FROM VALUES (1, 4, 'pen'), (1, 10, 'ink'), (1, 10, 'pen'), (2, 30, 'pad'), (2, NULL, 'pen'), (5, 7, 'ink'), (NULL, 5, NULL) AS t(shop, amount, item);
CREATE TEMP VIEW items AS SELECT * FROM VALUES ('pen', 2), ('ink', 7), ('cap', 0), (NULL, 1) AS t(item, price)

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop)
---- shop: int
1
2
2

query unordered
SELECT shop FROM shops s WHERE NOT EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop AND x.amount > s.quota)
---- shop: int
1
3
4
NULL

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT 1 FROM sales x WHERE x.amount > s.quota * 2 LIMIT 1)
---- shop: int
1
4
NULL

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT count(*) FROM sales x WHERE x.shop = s.shop)
---- shop: int
1
2
2
3
4
NULL

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT item FROM sales x WHERE x.shop = s.shop GROUP BY item HAVING count(*) > 1)
---- shop: int
1

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop HAVING count(*) = 0)
---- shop: int
3
4
NULL

query unordered
SELECT shop FROM shops WHERE EXISTS (SELECT 1 FROM sales WHERE amount > 20) AND NOT EXISTS (SELECT 1 FROM items WHERE price > 20)
---- shop: int
1
2
2
3
4
NULL

query unordered
SELECT shop FROM shops s WHERE quota = 5 OR EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop AND item = 'pad')
---- shop: int
2
2
4

query unordered
SELECT shop, EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop) AS sold FROM shops s
---- shop: int, sold: boolean not null
1    | true
2    | true
2    | true
3    | false
4    | false
NULL | false

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT item FROM sales x WHERE x.shop = s.shop INTERSECT SELECT item FROM items WHERE price < s.quota)
---- shop: int
1
2
2

query unordered
SELECT shop FROM shops s WHERE EXISTS (SELECT 1 FROM sales x WHERE x.shop = s.shop AND NOT EXISTS (SELECT 1 FROM items i WHERE i.item = x.item))
---- shop: int
2
2

query unordered
SELECT shop FROM shops WHERE shop IN (SELECT shop FROM sales)
---- shop: int
1
2
2

query unordered
SELECT shop FROM shops s WHERE quota IN (SELECT amount FROM sales x WHERE x.shop = s.shop)
---- shop: int
1

query unordered
SELECT shop FROM shops s WHERE 0 IN (SELECT count(*) FROM sales x WHERE x.shop = s.shop)
---- shop: int
3
4
NULL

query unordered
SELECT shop FROM shops WHERE (shop, quota) IN (SELECT shop, amount FROM sales)
---- shop: int
1

query unordered
SELECT shop FROM shops s WHERE quota IN (SELECT amount FROM sales x WHERE x.shop <= s.shop ORDER BY amount DESC LIMIT 2)
---- shop: int
1

-- NOT IN is true only where no row can be equal.
query unordered
SELECT shop FROM shops WHERE shop NOT IN (SELECT shop FROM sales)
---- shop: int

query unordered
SELECT shop FROM shops WHERE shop NOT IN (SELECT shop FROM sales WHERE shop IS NOT NULL)
---- shop: int
3
4

query unordered
SELECT shop FROM shops WHERE shop NOT IN (SELECT shop FROM sales WHERE amount > 99)
---- shop: int
1
2
2
3
4
NULL

query unordered
SELECT shop, quota FROM shops s WHERE quota NOT IN (SELECT amount FROM sales x WHERE x.shop = s.shop)
---- shop: int, quota: int
3    | NULL
4    | 5
NULL | 7

query unordered
SELECT shop, quota FROM shops WHERE (shop, quota) NOT IN (SELECT shop, amount FROM sales)
---- shop: int, quota: int

query unordered
SELECT shop FROM shops WHERE 9 NOT IN (SELECT price FROM items)
---- shop: int
1
2
2
3
4
NULL

query unordered
SELECT shop FROM shops WHERE NOT (area = 'south' OR quota IN (SELECT price FROM items))
---- shop: int
1
2

query unordered
SELECT shop FROM shops WHERE area = 'south' OR shop NOT IN (SELECT shop FROM sales)
---- shop: int
2
3

query unordered
SELECT shop FROM shops WHERE area = 'south' OR shop IN (SELECT shop FROM sales)
---- shop: int
1
2
2
3

query unordered
SELECT shop, shop IN (SELECT shop FROM sales) AS sold, shop NOT IN (SELECT shop FROM sales) AS unsold FROM shops
---- shop: int, sold: boolean, unsold: boolean
1    | true  | false
2    | true  | false
2    | true  | false
3    | false | false
4    | false | false
NULL | false | false

query unordered
SELECT shop, CASE WHEN quota NOT IN (SELECT price FROM items) THEN 'free' ELSE 'taken' END AS state FROM shops
---- shop: int, state: string not null
1    | 'free'
2    | 'free'
2    | 'free'
3    | 'taken'
4    | 'free'
NULL | 'taken'

query unordered
SELECT shop FROM shops WHERE (shop IN (SELECT shop FROM sales)) IS NULL
---- shop: int

-- In the condition of a join.
query unordered
SELECT s.shop, item FROM shops s LEFT JOIN sales x ON s.shop = x.shop AND x.item IN (SELECT item FROM items WHERE price > 2)
---- shop: int, item: string
1    | 'ink'
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, item FROM shops s FULL JOIN sales x ON s.shop = x.shop AND EXISTS (SELECT 1 FROM items WHERE price * 5 = s.quota)
---- shop: int, item: string
1    | 'ink'
1    | 'pen'
1    | 'pen'
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | 'ink'
NULL | 'pad'
NULL | 'pen'
NULL | NULL
NULL | NULL

query unordered
SELECT s.shop, item FROM shops s JOIN sales x ON s.shop = x.shop AND x.item NOT IN (SELECT item FROM items WHERE price = 2)
---- shop: int, item: string
1 | 'ink'
2 | 'pad'
2 | 'pad'
