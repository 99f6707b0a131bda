setup
CREATE TEMP VIEW stock AS SELECT * FROM VALUES (1, 0, '5', 1.25), (2, 4, 'x', NULL), (3, NULL, NULL, -7.50), (4, 2, '6', 0.00) AS t(id, n, s, price)

-- A row raises no error in a branch that it does not reach.
query unordered
SELECT id, CASE WHEN n = 0 THEN -1 WHEN 8 / n > 3 THEN 8 / n ELSE 0 END AS share, if(s = 'x', NULL, int(s)), n <> 0 AND 8 / n > 3, n = 0 OR 8 / n > 3 FROM stock
---- id: int not null, share: double, (IF((s = x), NULL, s)): int, ((NOT (n = 0)) AND ((8 / n) > 3)): boolean, ((n = 0) OR ((8 / n) > 3)): boolean
1 | -1.0 | 5    | false | true
2 | 0.0  | NULL | false | false
3 | 0.0  | NULL | NULL  | NULL
4 | 4.0  | 6    | true  | true

query unordered
SELECT id, coalesce(n, 1 div (id - 1)), nvl2(s, id, 1 div (id - 1)), if(id > 9, raise_error('never'), s) AS checked FROM stock
---- id: int not null, coalesce(n, (1 div (id - 1))): bigint, nvl2(s, id, (1 div (id - 1))): bigint, checked: string
1 | 0 | 1 | '5'
2 | 4 | 2 | 'x'
3 | 0 | 0 | NULL
4 | 2 | 4 | '6'

query unordered
SELECT id, CASE id WHEN 1 THEN 'a string of over twelve bytes' WHEN 2 THEN s END AS text, CASE WHEN id < 3 THEN array(id) ELSE array(n, 1) END AS list FROM stock
---- id: int not null, text: string, list: array<int> not null
1 | 'a string of over twelve bytes' | [1]
2 | 'x'                             | [2]
3 | NULL                            | [NULL, 1]
4 | NULL                            | [2, 1]

query unordered
SELECT id, CASE WHEN id > 1 THEN price * 1000000000000000000 ELSE 0 END AS narrow, if(id = 1, 1e30BD, price) AS wide FROM stock
---- id: int not null, narrow: decimal(23,2), wide: decimal(33,2)
1 | 0.00                    | 1000000000000000000000000000000.00
2 | NULL                    | NULL
3 | -7500000000000000000.00 | -7.50
4 | 0.00                    | 0.00

query unordered
SELECT id, nullif(n, 4L), nullif(price, 0), nullifzero(n), zeroifnull(n), zeroifnull(price), ifnull(s, 'none'), nvl(n, 0.5) FROM stock
---- id: int not null, nullif(n, 4): int, nullif(price, 0): decimal(3,2), nullifzero(n): int, zeroifnull(n): int not null, zeroifnull(price): decimal(12,2) not null, ifnull(s, none): string not null, nvl(n, 0.5): decimal(11,1) not null
1 | 0    | 1.25  | NULL | 0 | 1.25  | '5'    | 0.0
2 | NULL | NULL  | 4    | 4 | 0.00  | 'x'    | 4.0
3 | NULL | -7.50 | NULL | 0 | -7.50 | 'none' | 0.5
4 | 2    | NULL  | 2    | 2 | 0.00  | '6'    | 2.0

query unordered
SELECT id, decode(n, 0, 'zero', NULL, 'null', 2.0, 'two'), decode(s, 'x', 1, 2) FROM stock
---- id: int not null, decode(n, 0, zero, NULL, null, 2.0, two): string, decode(s, x, 1, 2): int not null
1 | 'zero' | 2
2 | NULL   | 1
3 | 'null' | 2
4 | 'two'  | 2

query unordered
SELECT id, greatest(id, n, price), least(n, NULL), greatest(s, '55'), least(array(id), array(n)) FROM stock
---- id: int not null, greatest(id, n, price): decimal(12,2) not null, least(n, NULL): int, greatest(s, 55): string not null, least(array(id), array(n)): array<int> not null
1 | 1.25 | 0    | '55' | [0]
2 | 4.00 | 4    | 'x'  | [2]
3 | 3.00 | NULL | '55' | [NULL]
4 | 4.00 | 2    | '6'  | [2]

query unordered
SELECT nanvl(d, 0), nanvl(float(d), NULL), greatest(d, 1), least(d, 1) FROM VALUES (double('nan')), (2D), (NULL) AS t(d)
---- nanvl(d, 0): double, nanvl(d, NULL): float, greatest(d, 1): double not null, least(d, 1): double not null
0.0  | NULL | NaN | 1.0
2.0  | 2.0  | 2.0 | 1.0
NULL | NULL | 1.0 | 1.0

query
SELECT CASE WHEN true THEN 1 END, if(NULL, 1, 2), coalesce(NULL, NULL)
---- CASE WHEN true THEN 1 END: int not null, (IF(NULL, 1, 2)): int not null, coalesce(NULL, NULL): void
1 | 2 | NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT CASE WHEN 1 THEN 1 END

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT if(true, 1, true)

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT greatest(1, '2')

query unordered
SELECT assert_true(id < 9), assert_true(id > 0, 'positive') FROM stock
---- assert_true((id < 9), '(id < 9)' is not true!): void, assert_true((id > 0), positive): void
NULL | NULL
NULL | NULL
NULL | NULL
NULL | NULL

error USER_RAISED_EXCEPTION unordered
SELECT assert_true(n >= 0) FROM stock

error USER_RAISED_EXCEPTION
SELECT raise_error('stop')
