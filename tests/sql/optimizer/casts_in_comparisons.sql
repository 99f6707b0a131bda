setup
CREATE TEMP VIEW values_seen AS SELECT * FROM VALUES
  (-2Y, -2, 9007199254740993L, -1.25BD, 0.1F, DATE '2024-02-28'),
  (2Y, 2, 2L, 0.05BD, 2.5F, DATE '2024-02-29'),
  (127Y, 2147483647, -3L, 9.99BD, float('NaN'), DATE '2024-03-01'),
  (NULL, NULL, NULL, NULL, NULL, NULL) AS t(tiny, whole, big, exact, approximate, day)

query unordered
SELECT tiny, tiny < 2 AS lt, tiny <= 2 AS le, tiny = 2 AS eq, tiny <=> 2 AS same, tiny >= 2 AS ge, 2 < tiny AS gt FROM values_seen
---- tiny: tinyint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2   | true  | true  | false | false | false | false
127  | false | false | false | false | true  | true
2    | false | true  | true  | true  | true  | false
NULL | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT tiny, tiny < 1000 AS lt, tiny <= 1000 AS le, tiny = 1000 AS eq, tiny <=> 1000 AS same, tiny >= 1000 AS ge, 1000 < tiny AS gt FROM values_seen
---- tiny: tinyint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2   | true | true | false | false | false | false
127  | true | true | false | false | false | false
2    | true | true | false | false | false | false
NULL | NULL | NULL | NULL  | false | NULL  | NULL

query unordered
SELECT tiny, tiny < -1.5 AS lt, tiny <= -1.5 AS le, tiny = -1.5 AS eq, tiny <=> -1.5 AS same, tiny >= -1.5 AS ge, -1.5 < tiny AS gt FROM values_seen
---- tiny: tinyint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2   | true  | true  | false | false | false | false
127  | false | false | false | false | true  | true
2    | false | false | false | false | true  | true
NULL | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole < 2L AS lt, whole <= 2L AS le, whole = 2L AS eq, whole <=> 2L AS same, whole >= 2L AS ge, 2L < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | true  | true  | false | false | false | false
2          | false | true  | true  | true  | true  | false
2147483647 | false | false | false | false | true  | true
NULL       | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole < 3000000000L AS lt, whole <= 3000000000L AS le, whole = 3000000000L AS eq, whole <=> 3000000000L AS same, whole >= 3000000000L AS ge, 3000000000L < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | true | true | false | false | false | false
2          | true | true | false | false | false | false
2147483647 | true | true | false | false | false | false
NULL       | NULL | NULL | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole < 2.0 AS lt, whole <= 2.0 AS le, whole = 2.0 AS eq, whole <=> 2.0 AS same, whole >= 2.0 AS ge, 2.0 < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | true  | true  | false | false | false | false
2          | false | true  | true  | true  | true  | false
2147483647 | false | false | false | false | true  | true
NULL       | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole < 2.5 AS lt, whole <= 2.5 AS le, whole = 2.5 AS eq, whole <=> 2.5 AS same, whole >= 2.5 AS ge, 2.5 < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | true  | true  | false | false | false | false
2          | true  | true  | false | false | false | false
2147483647 | false | false | false | false | true  | true
NULL       | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole < -2.5D AS lt, whole <= -2.5D AS le, whole = -2.5D AS eq, whole <=> -2.5D AS same, whole >= -2.5D AS ge, -2.5D < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | false | false | false | false | true | true
2          | false | false | false | false | true | true
2147483647 | false | false | false | false | true | true
NULL       | NULL  | NULL  | NULL  | false | NULL | NULL

query unordered
SELECT whole, whole < double('NaN') AS lt, whole <= double('NaN') AS le, whole = double('NaN') AS eq, whole <=> double('NaN') AS same, whole >= double('NaN') AS ge, double('NaN') < whole AS gt FROM values_seen
---- whole: int, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-2         | true | true | false | false | false | false
2          | true | true | false | false | false | false
2147483647 | true | true | false | false | false | false
NULL       | NULL | NULL | NULL  | false | NULL  | NULL

query unordered
SELECT big, big < 1.5D AS lt, big <= 1.5D AS le, big = 1.5D AS eq, big <=> 1.5D AS same, big >= 1.5D AS ge, 1.5D < big AS gt FROM values_seen
---- big: bigint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-3               | true  | true  | false | false | false | false
2                | false | false | false | false | true  | true
9007199254740993 | false | false | false | false | true  | true
NULL             | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT big, big < 9007199254740992D AS lt, big <= 9007199254740992D AS le, big = 9007199254740992D AS eq, big <=> 9007199254740992D AS same, big >= 9007199254740992D AS ge, 9007199254740992D < big AS gt FROM values_seen
---- big: bigint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-3               | true  | true | false | false | false | false
2                | true  | true | false | false | false | false
9007199254740993 | false | true | true  | true  | true  | false
NULL             | NULL  | NULL | NULL  | false | NULL  | NULL

query unordered
SELECT big, big < -2.5 AS lt, big <= -2.5 AS le, big = -2.5 AS eq, big <=> -2.5 AS same, big >= -2.5 AS ge, -2.5 < big AS gt FROM values_seen
---- big: bigint, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-3               | true  | true  | false | false | false | false
2                | false | false | false | false | true  | true
9007199254740993 | false | false | false | false | true  | true
NULL             | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 0.050 AS lt, exact <= 0.050 AS le, exact = 0.050 AS eq, exact <=> 0.050 AS same, exact >= 0.050 AS ge, 0.050 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | false | true  | true  | true  | true  | false
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 0.054 AS lt, exact <= 0.054 AS le, exact = 0.054 AS eq, exact <=> 0.054 AS same, exact >= 0.054 AS ge, 0.054 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | true  | true  | false | false | false | false
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 0.046 AS lt, exact <= 0.046 AS le, exact = 0.046 AS eq, exact <=> 0.046 AS same, exact >= 0.046 AS ge, 0.046 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | false | false | false | false | true  | true
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < -1.245 AS lt, exact <= -1.245 AS le, exact = -1.245 AS eq, exact <=> -1.245 AS same, exact >= -1.245 AS ge, -1.245 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | false | false | false | false | true  | true
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 9.995 AS lt, exact <= 9.995 AS le, exact = 9.995 AS eq, exact <=> 9.995 AS same, exact >= 9.995 AS ge, 9.995 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true | true | false | false | false | false
0.05  | true | true | false | false | false | false
9.99  | true | true | false | false | false | false
NULL  | NULL | NULL | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 1 AS lt, exact <= 1 AS le, exact = 1 AS eq, exact <=> 1 AS same, exact >= 1 AS ge, 1 < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | true  | true  | false | false | false | false
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT exact, exact < 0.05D AS lt, exact <= 0.05D AS le, exact = 0.05D AS eq, exact <=> 0.05D AS same, exact >= 0.05D AS ge, 0.05D < exact AS gt FROM values_seen
---- exact: decimal(3,2), lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
-1.25 | true  | true  | false | false | false | false
0.05  | false | true  | true  | true  | true  | false
9.99  | false | false | false | false | true  | true
NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT approximate, approximate < 0.1D AS lt, approximate <= 0.1D AS le, approximate = 0.1D AS eq, approximate <=> 0.1D AS same, approximate >= 0.1D AS ge, 0.1D < approximate AS gt FROM values_seen
---- approximate: float, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
0.1  | false | false | false | false | true | true
2.5  | false | false | false | false | true | true
NULL | NULL  | NULL  | NULL  | false | NULL | NULL
NaN  | false | false | false | false | true | true

query unordered
SELECT approximate, approximate < 2.5D AS lt, approximate <= 2.5D AS le, approximate = 2.5D AS eq, approximate <=> 2.5D AS same, approximate >= 2.5D AS ge, 2.5D < approximate AS gt FROM values_seen
---- approximate: float, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
0.1  | true  | true  | false | false | false | false
2.5  | false | true  | true  | true  | true  | false
NULL | NULL  | NULL  | NULL  | false | NULL  | NULL
NaN  | false | false | false | false | true  | true

query unordered
SELECT approximate, approximate < 1E300D AS lt, approximate <= 1E300D AS le, approximate = 1E300D AS eq, approximate <=> 1E300D AS same, approximate >= 1E300D AS ge, 1E300D < approximate AS gt FROM values_seen
---- approximate: float, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
0.1  | true  | true  | false | false | false | false
2.5  | true  | true  | false | false | false | false
NULL | NULL  | NULL  | NULL  | false | NULL  | NULL
NaN  | false | false | false | false | true  | true

query unordered
SELECT day, day < TIMESTAMP '2024-02-29 00:00:00' AS lt, day <= TIMESTAMP '2024-02-29 00:00:00' AS le, day = TIMESTAMP '2024-02-29 00:00:00' AS eq, day <=> TIMESTAMP '2024-02-29 00:00:00' AS same, day >= TIMESTAMP '2024-02-29 00:00:00' AS ge, TIMESTAMP '2024-02-29 00:00:00' < day AS gt FROM values_seen
---- day: date, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
2024-02-28 | true  | true  | false | false | false | false
2024-02-29 | false | true  | true  | true  | true  | false
2024-03-01 | false | false | false | false | true  | true
NULL       | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT day, day < TIMESTAMP '2024-02-29 00:00:01' AS lt, day <= TIMESTAMP '2024-02-29 00:00:01' AS le, day = TIMESTAMP '2024-02-29 00:00:01' AS eq, day <=> TIMESTAMP '2024-02-29 00:00:01' AS same, day >= TIMESTAMP '2024-02-29 00:00:01' AS ge, TIMESTAMP '2024-02-29 00:00:01' < day AS gt FROM values_seen
---- day: date, lt: boolean, le: boolean, eq: boolean, same: boolean not null, ge: boolean, gt: boolean
2024-02-28 | true  | true  | false | false | false | false
2024-02-29 | true  | true  | false | false | false | false
2024-03-01 | false | false | false | false | true  | true
NULL       | NULL  | NULL  | NULL  | false | NULL  | NULL

query unordered
SELECT whole, whole IN (2.0, 2.5) AS some, whole IN (0.5, 2.5) AS neither, whole IN (2L, NULL) AS unknown FROM values_seen
---- whole: int, some: boolean, neither: boolean, unknown: boolean
-2         | false | false | NULL
2          | true  | false | true
2147483647 | false | false | NULL
NULL       | NULL  | NULL  | NULL

query unordered
SELECT exact, CAST(exact AS INT) = 9 AS cut, CAST(exact AS DECIMAL(3, 1)) > 0.05 AS rounded FROM values_seen
---- exact: decimal(3,2), cut: boolean, rounded: boolean
-1.25 | false | false
0.05  | false | true
9.99  | true  | true
NULL  | NULL  | NULL
