-- Large enough for costs to decide.
setup
CREATE TEMP VIEW trips AS SELECT id AS trip, nullif(id % 3001, 7) AS rider, id % 53 AS stop, CAST(id % 17 AS INT) AS fare FROM range(60000);
CREATE TEMP VIEW riders AS SELECT id AS rider, id % 40 AS town, id % 53 AS home FROM range(3500);
CREATE TEMP VIEW stops AS SELECT id AS stop, id % 40 AS town FROM range(50);
CREATE TEMP VIEW towns AS SELECT id AS town, concat('town ', id % 4) AS name FROM range(40)

query unordered
SELECT name, count(*) AS n FROM trips t JOIN riders r ON t.rider = r.rider JOIN stops s ON t.stop = s.stop AND r.town = s.town JOIN towns w ON s.town = w.town GROUP BY name
---- name: string, n: bigint not null
'town 0' | 390
'town 1' | 390
'town 2' | 360
'town 3' | 359

query unordered
SELECT count(*) AS n FROM trips t JOIN riders r ON t.rider = r.rider JOIN stops s ON t.stop = s.stop AND r.home = s.stop AND r.town = s.stop
---- n: bigint not null
79

query unordered
SELECT count(*) AS n, count(s.stop) AS known FROM trips t LEFT JOIN stops s ON t.stop = s.stop JOIN riders r ON r.rider = t.rider WHERE r.rider < 60 AND coalesce(s.town, 0) < 10
---- n: bigint not null, known: bigint not null
513 | 446

query unordered
SELECT count(*) AS n FROM riders r JOIN towns w USING (town) WHERE name = 'town 1' AND EXISTS (SELECT 1 FROM trips t WHERE t.rider = r.rider AND fare = 3) AND NOT EXISTS (SELECT 1 FROM trips t WHERE t.rider = r.rider AND t.stop = r.home)
---- n: bigint not null
0

query unordered
SELECT count(*) AS n FROM trips t JOIN riders r USING (rider) WHERE r.town = 3 AND (t.stop IN (SELECT stop FROM stops WHERE town < 5) OR fare = 0)
---- n: bigint not null
350

query unordered
SELECT count(*) AS n FROM towns a, stops s, towns b WHERE a.name = 'town 1' AND a.town + b.town = s.stop
---- n: bigint not null
295

query unordered
SELECT count(*) AS n FROM stops s FULL JOIN trips t ON s.stop = t.stop + 10
---- n: bigint not null
60010

query unordered
SELECT /*+ BROADCAST(t) */ count(*) AS n FROM trips t JOIN stops s USING (stop)
---- n: bigint not null
56604

query unordered
SELECT count(*) AS n FROM riders r0 JOIN riders r1 ON r1.rider = r0.home JOIN riders r2 ON r2.rider = r1.rider JOIN riders r3 ON r3.rider = r2.home JOIN riders r4 ON r4.rider = r3.rider LEFT JOIN riders r5 ON r5.rider = r4.home JOIN riders r6 ON r6.rider = r5.rider JOIN riders r7 ON r7.rider = r6.home JOIN riders r8 ON r8.rider = r7.rider JOIN riders r9 ON r9.rider = r8.home LEFT JOIN riders r10 ON r10.rider = r9.rider JOIN riders r11 ON r11.rider = r10.home JOIN riders r12 ON r12.rider = r11.rider JOIN riders r13 ON r13.rider = r12.home
---- n: bigint not null
3500

-- Grouping before the join.
query unordered
SELECT n, m, count(*) AS riders FROM (SELECT r.rider, count(trip) AS n, count(*) AS m FROM riders r LEFT JOIN trips t ON r.rider = t.rider GROUP BY r.rider) GROUP BY n, m
---- n: bigint not null, m: bigint not null, riders: bigint not null
0  | 1  | 500
19 | 19 | 20
20 | 20 | 2980

query unordered
SELECT name, sum(fare) AS total, min(trip) AS earliest, count(*) AS n FROM trips t JOIN towns w ON t.stop = w.town % 30 GROUP BY name
---- name: string, total: bigint, earliest: bigint, n: bigint not null
'town 0' | 90559 | 0 | 11322
'town 1' | 90542 | 1 | 11322
'town 2' | 90561 | 0 | 11322
'town 3' | 90544 | 1 | 11322

query unordered
SELECT count(*) AS n, sum(coalesce(fare, 100)) AS total FROM riders r LEFT JOIN trips t ON r.rider = t.rider
---- n: bigint not null, total: bigint
60480 | 529798

-- One result with several readers.
query unordered
WITH spent AS (SELECT rider, sum(fare) AS total, count(*) AS n FROM trips GROUP BY rider) SELECT count(*) AS riders, max(n) AS most FROM spent WHERE total > (SELECT avg(total) FROM spent)
---- riders: bigint not null, most: bigint
1577 | 20

query unordered
WITH busy AS (SELECT stop, count(*) AS n FROM trips GROUP BY stop), pairs AS (SELECT a.n + b.n AS n, count(*) AS m FROM busy a JOIN busy b ON a.stop = b.stop + 1 GROUP BY 1) SELECT n FROM pairs UNION ALL SELECT m FROM pairs UNION ALL SELECT count(*) FROM busy
---- n: bigint not null
1
2264
2265
2266
3
48
53
