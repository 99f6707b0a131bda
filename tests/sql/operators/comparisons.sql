setup
CREATE TEMP VIEW reals AS SELECT * FROM VALUES (double('nan'), double('nan')), (double('nan'), double('inf')), (1D, double('nan')),
  (0D, -0D), (1D, 2D), (NULL, 1D), (NULL, NULL) AS t(a, b)

query unordered
SELECT a, b, a = b, a < b, a <= b, a > b, a >= b, a <=> b, a <> b, 1 < a, float(a) >= float(b), isnan(a), a IS NULL, a IN (0, b) FROM reals
---- a: double, b: double, (a = b): boolean, (a < b): boolean, (a <= b): boolean, (a > b): boolean, (a >= b): boolean, (a <=> b): boolean not null, (NOT (a = b)): boolean, (1 < a): boolean, (a >= b): boolean, isnan(a): boolean not null, (a IS NULL): boolean not null, (a IN (0, b)): boolean
0.0  | -0.0     | true  | false | true  | false | true  | true  | false | false | true  | false | false | true
1.0  | 2.0      | false | true  | true  | false | false | false | true  | false | false | false | false | false
1.0  | NaN      | false | true  | true  | false | false | false | true  | false | false | false | false | false
NULL | 1.0      | NULL  | NULL  | NULL  | NULL  | NULL  | false | NULL  | NULL  | NULL  | false | true  | NULL
NULL | NULL     | NULL  | NULL  | NULL  | NULL  | NULL  | true  | NULL  | NULL  | NULL  | false | true  | NULL
NaN  | Infinity | false | false | false | true  | true  | false | true  | true  | true  | true  | false | false
NaN  | NaN      | true  | false | true  | false | true  | true  | false | true  | true  | true  | false | true

setup
CREATE TEMP VIEW words AS SELECT * FROM VALUES ('', 'a'), ('abcd', 'abcde'), ('twelve bytes', 'twelve bytes'),
  ('a long string, one', 'a long string, two'), ('a long string, one', 'a long string, one'), ('é', 'z'), (NULL, 'a') AS t(a, b)

query unordered
SELECT a, b, a = b, a < b, a >= b, a = 'abcd', 'a long string, one' = a, a > 'abcd', equal_null(a, NULL) FROM words
---- a: string, b: string not null, (a = b): boolean, (a < b): boolean, (a >= b): boolean, (a = abcd): boolean, (a long string, one = a): boolean, (a > abcd): boolean, equal_null(a, NULL): boolean not null
''                   | 'a'                  | false | true  | false | false | false | false | false
'a long string, one' | 'a long string, one' | true  | false | true  | false | true  | false | false
'a long string, one' | 'a long string, two' | false | true  | false | false | true  | false | false
'abcd'               | 'abcde'              | false | true  | false | true  | false | false | false
'twelve bytes'       | 'twelve bytes'       | true  | false | true  | false | false | true  | false
'é'                  | 'z'                  | false | false | true  | false | false | true  | false
NULL                 | 'a'                  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | true

query unordered
SELECT a = b, a < b, a <=> b FROM VALUES (array(1, NULL), array(1, NULL)), (array(NULL), array(0)), (array(1), array(1, 0)), (NULL, array()) AS t(a, b)
---- (a = b): boolean, (a < b): boolean, (a <=> b): boolean not null
NULL  | NULL  | false
false | true  | false
false | true  | false
true  | false | true

query
SELECT named_struct('a', 1) = named_struct('b', 1), struct(1, 'b') > struct(1L, 'a'), true > false, x'ff' > x'01'
---- (named_struct(a, 1) = named_struct(b, 1)): boolean not null, (struct(1, b) > struct(1, a)): boolean not null, (true > false): boolean not null, (X'FF' > X'01'): boolean not null
true | true | true | true

query unordered
SELECT n = 1.5, n < 100000000000000000000.5, n > 1, n BETWEEN -1 AND 1.5 FROM VALUES (1.50), (-0.01), (99999999999999999999999.99), (NULL) AS t(n)
---- (n = 1.5): boolean, (n < 100000000000000000000.5): boolean, (n > 1): boolean, between(n, -1, 1.5): boolean
NULL  | NULL  | NULL  | NULL
false | false | true  | false
false | true  | false | true
true  | true  | true  | true

query unordered
SELECT id, id IN (1, 3), id IN (1, NULL), id NOT IN (2), id IN (0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26) AS even,
  id IN (NULL, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26) AS even_or_null FROM VALUES (0), (1), (2), (NULL) AS t(id)
---- id: int, (id IN (1, 3)): boolean, (id IN (1, NULL)): boolean, (NOT (id IN (2))): boolean, even: boolean, even_or_null: boolean
0    | false | NULL | true  | true  | NULL
1    | true  | true | true  | false | NULL
2    | false | NULL | false | true  | true
NULL | NULL  | NULL | NULL  | NULL  | NULL

query unordered
SELECT a, a IN ('', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'a long string, one') AS listed FROM words
---- a: string, listed: boolean
''                   | true
'a long string, one' | true
'a long string, one' | true
'abcd'               | false
'twelve bytes'       | false
'é'                  | false
NULL                 | NULL

query unordered
SELECT (a, b) IN (('', 'a'), ('é', 'y')) AS listed FROM words
---- listed: boolean not null
false
false
false
false
false
false
true

query
SELECT 1 IN ('1', 2.0)
---- (1 IN (1, 2.0)): boolean
true

query with spark.sql.ansi.enabled=false
SELECT 1 IN ('1', 2.0)
---- (1 IN (1, 2.0)): boolean not null
true

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT 1 IN (true)

query unordered
SELECT a, b, a AND b, a OR b, NOT a FROM VALUES (true), (false), (NULL) AS l(a), VALUES (true), (false), (NULL) AS r(b)
---- a: boolean, b: boolean, (a AND b): boolean, (a OR b): boolean, (NOT a): boolean
NULL  | NULL  | NULL  | NULL  | NULL
NULL  | false | false | NULL  | NULL
NULL  | true  | NULL  | true  | NULL
false | NULL  | false | NULL  | true
false | false | false | false | true
false | true  | false | true  | true
true  | NULL  | NULL  | true  | false
true  | false | false | true  | false
true  | true  | true  | true  | false
