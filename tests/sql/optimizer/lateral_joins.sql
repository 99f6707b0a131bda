setup
CREATE TEMP VIEW shops AS SELECT * FROM VALUES (1, 'north', 10), (2, 'north', 20), (3, 'south', NULL), (4, NULL, 5), (NULL, 'west', 7), (2, 'south', 20) AS t(shop, area, quota);
CREATE TEMP VIEW sales AS SELECT * FROM VALUES (1, 4, 'pen'), (1, 10, 'ink'), (1, 10, 'pen'), (2, 30, 'pad'), (2, NULL, 'pen'), (5, 7, 'ink'), (NULL, 5, NULL) AS t(shop, amount, item);
CREATE TEMP VIEW items AS SELECT * FROM VALUES ('pen', 2), ('ink', 7), ('cap', 0), (NULL, 1) AS t(item, price)

query unordered
SELECT shop, twice FROM shops, LATERAL (SELECT quota * 2 AS twice)
---- shop: int, twice: int
1    | 20
2    | 40
2    | 40
3    | NULL
4    | 10
NULL | 14

query unordered
SELECT shop, twice FROM shops LEFT JOIN LATERAL (SELECT quota * 2 AS twice WHERE quota > 7) ON twice < 30
---- shop: int, twice: int
1    | 20
2    | NULL
2    | NULL
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, amount FROM shops s, LATERAL (SELECT amount FROM sales x WHERE x.shop = s.shop)
---- shop: int, amount: int
1 | 10
1 | 10
1 | 4
2 | 30
2 | 30
2 | NULL
2 | NULL

query unordered
SELECT s.shop, gap FROM shops s LEFT JOIN LATERAL (SELECT amount - s.quota AS gap FROM sales x WHERE x.shop = s.shop) ON gap >= 0
---- shop: int, gap: int
1    | 0
1    | 0
2    | 10
2    | 10
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, n, total FROM shops s, LATERAL (SELECT count(*) AS n, sum(amount) AS total FROM sales x WHERE x.shop = s.shop)
---- shop: int, n: bigint not null, total: bigint
1    | 3 | 24
2    | 2 | 30
2    | 2 | 30
3    | 0 | NULL
4    | 0 | NULL
NULL | 0 | NULL

query unordered
SELECT s.shop, item, n FROM shops s, LATERAL (SELECT item, count(*) AS n FROM sales x WHERE x.amount <= s.quota GROUP BY item)
---- shop: int, item: string, n: bigint not null
1    | 'ink' | 2
1    | 'pen' | 2
1    | NULL  | 1
2    | 'ink' | 2
2    | 'ink' | 2
2    | 'pen' | 2
2    | 'pen' | 2
2    | NULL  | 1
2    | NULL  | 1
4    | 'pen' | 1
4    | NULL  | 1
NULL | 'ink' | 1
NULL | 'pen' | 1
NULL | NULL  | 1

query unordered
SELECT s.shop, amount FROM shops s, LATERAL (SELECT amount FROM sales x WHERE x.shop = s.shop ORDER BY amount DESC LIMIT 2)
---- shop: int, amount: int
1 | 10
1 | 10
2 | 30
2 | 30
2 | NULL
2 | NULL

query unordered
SELECT s.shop, amount FROM shops s LEFT JOIN LATERAL (SELECT amount FROM sales x WHERE x.shop = s.shop ORDER BY amount LIMIT 1 OFFSET 1)
---- shop: int, amount: int
1    | 10
2    | 30
2    | 30
3    | NULL
4    | NULL
NULL | NULL

query unordered
SELECT s.shop, item FROM shops s, LATERAL (SELECT DISTINCT item FROM sales x WHERE x.amount <> s.quota)
---- shop: int, item: string
1    | 'ink'
1    | 'pad'
1    | 'pen'
1    | NULL
2    | 'ink'
2    | 'ink'
2    | 'pad'
2    | 'pad'
2    | 'pen'
2    | 'pen'
2    | NULL
2    | NULL
4    | 'ink'
4    | 'pad'
4    | 'pen'
NULL | 'ink'
NULL | 'pad'
NULL | 'pen'
NULL | NULL

query unordered
SELECT s.shop, n FROM shops s, LATERAL (SELECT s.quota AS n UNION SELECT amount FROM sales x WHERE x.shop = s.shop)
---- shop: int, n: int
1    | 10
1    | 4
2    | 20
2    | 20
2    | 30
2    | 30
2    | NULL
2    | NULL
3    | NULL
4    | 5
NULL | 7

query unordered
SELECT s.shop, n FROM shops s, LATERAL (SELECT amount AS n FROM sales EXCEPT SELECT s.quota) WHERE s.shop = 1
---- shop: int, n: int
1 | 30
1 | 4
1 | 5
1 | 7
1 | NULL

query unordered
SELECT s.shop, step FROM shops s, LATERAL explode(sequence(1, s.shop)) AS t(step)
---- shop: int, step: int not null
1 | 1
2 | 1
2 | 1
2 | 2
2 | 2
3 | 1
3 | 2
3 | 3
4 | 1
4 | 2
4 | 3
4 | 4

query unordered
SELECT s.shop, step FROM shops s LEFT JOIN LATERAL explode(sequence(1, s.shop)) AS t(step) ON step > 2
---- shop: int, step: int
1    | NULL
2    | NULL
2    | NULL
3    | 3
4    | 3
4    | 4
NULL | NULL

query unordered
SELECT shop, key, value FROM (SELECT shop, map('quota', quota) AS facts FROM shops), LATERAL explode(facts)
---- shop: int, key: string not null, value: int
1    | 'quota' | 10
2    | 'quota' | 20
2    | 'quota' | 20
3    | 'quota' | NULL
4    | 'quota' | 5
NULL | 'quota' | 7

query unordered
SELECT s.shop, item, price FROM shops s, LATERAL (SELECT x.item, price FROM sales x, LATERAL (SELECT price FROM items i WHERE i.item = x.item) WHERE x.shop = s.shop)
---- shop: int, item: string, price: int not null
1 | 'ink' | 7
1 | 'pen' | 2
1 | 'pen' | 2
2 | 'pen' | 2
2 | 'pen' | 2

query unordered
SELECT s.shop, running FROM shops s, LATERAL (SELECT sum(amount) OVER (ORDER BY amount) AS running FROM sales x WHERE x.shop = s.shop)
---- shop: int, running: bigint
1 | 24
1 | 24
1 | 4
2 | 30
2 | 30
2 | NULL
2 | NULL

query unordered
SELECT shop, gap FROM (SELECT shop, map('quota', quota) AS facts FROM shops), LATERAL (SELECT facts['quota'] - price AS gap FROM items WHERE price > 1)
---- shop: int, gap: int
1    | 3
1    | 8
2    | 13
2    | 13
2    | 18
2    | 18
3    | NULL
3    | NULL
4    | -2
4    | 3
NULL | 0
NULL | 5
