query unordered
SELECT IDENTIFIER('t.a'), rank() OVER IDENTIFIER('w') AS IDENTIFIER('place') FROM VALUES 1 AS IDENTIFIER('t')(IDENTIFIER('a')) JOIN VALUES 1 AS u(a) USING (IDENTIFIER('a')) WINDOW IDENTIFIER('w') AS (ORDER BY a)
---- a: int not null, place: int not null
1 | 1

error IDENTIFIER_TOO_MANY_NAME_PARTS unordered
SELECT 1 AS IDENTIFIER('a.b')

query unordered
EXECUTE IMMEDIATE 'SELECT IDENTIFIER(:prefix ''1'') AS a, ''x'' :prefix AS b FROM VALUES 5 AS t(c1)' USING 'c' AS prefix
---- a: int not null, b: string not null
5 | 'xc'

query unordered
EXECUTE IMMEDIATE 'SELECT :day::date AS a, CAST(1 AS DECIMAL(:digits, 1)) AS b, INTERVAL :digits DAY AS c' USING '2024-02-29' AS day, 5 AS digits
---- a: date, b: decimal(5,1), c: interval day not null
2024-02-29 | 1.0 | 5d 00:00:00

query unordered
EXECUTE IMMEDIATE 'SELECT ? AS text FROM range(5) LIMIT ?' USING 'it\'s'' OR 1 --', 1
---- text: string not null
'it\'s\' OR 1 --'

error INVALID_QUERY_MIXED_QUERY_PARAMETERS unordered
EXECUTE IMMEDIATE 'SELECT :a, ?' USING 1 AS a
