-- BETWEEN draws once for both of its comparisons.
query unordered
SELECT count(*) BETWEEN 800 AND 1200 AS near_a_tenth FROM range(10000) WHERE rand(7) BETWEEN 0.45 AND 0.55
---- near_a_tenth: boolean not null
true

query unordered
SELECT n BETWEEN 1 AND NULL, n NOT BETWEEN '2' AND 2.5, n == 1, n <> 1, !(n = 1) FROM VALUES (0), (2), (NULL) AS t(n)
---- between(n, 1, NULL): boolean, (NOT between(n, 2, 2.5)): boolean, (n = 1): boolean, (NOT (n = 1)): boolean, (NOT (n = 1)): boolean
NULL  | NULL  | NULL  | NULL | NULL
NULL  | false | false | true | true
false | true  | false | true | true

query unordered
SELECT count(DISTINCT uuid), count(DISTINCT draw) FROM (SELECT uuid() AS uuid, rand() AS draw FROM range(50))
---- count(DISTINCT uuid): bigint not null, count(DISTINCT draw): bigint not null
50 | 50

query unordered
SELECT unix_timestamp() = unix_timestamp(now()) AS same, current_date() = CAST(now() AS DATE) AS today
---- same: boolean not null, today: boolean not null
true | true

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION unordered
SELECT now(1)

-- Only a bare literal is typed by its digits.
query unordered
SELECT 1 + 1.5 AS bare, CAST(1 AS INT) + 1.5 AS computed, CAST(1 AS INT) / 3.0 AS share
---- bare: decimal(3,1), computed: decimal(12,1) not null, share: decimal(17,6)
2.5 | 2.5 | 0.333333

setup
DECLARE VARIABLE step = 1;
DECLARE VARIABLE label = 'x'

-- A column goes before a variable.
query unordered
SELECT step, step + 1.5, upper(label), session.step + 1 AS next, (SELECT step FROM VALUES (7) AS t(step)) AS hidden
---- step: int not null, (variablereference(system.session.step=1) + 1.5): decimal(12,1) not null, upper(variablereference(system.session.label='x')): string not null, next: int not null, hidden: int
1 | 2.5 | 'X' | 2 | 7
