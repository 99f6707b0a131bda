-- Values and types reach the client unchanged.
setup
CREATE TEMP VIEW crates AS
SELECT * FROM VALUES (6L, 'pears'), (NULL, 'NULL'), (4611686018427387904L, NULL) AS t(weight, label)

query unordered
SELECT weight, label FROM crates
---- weight: bigint, label: string
4611686018427387904 | NULL
6                   | 'pears'
NULL                | 'NULL'

query
SELECT -0.0D AS zero, CAST('NaN' AS DOUBLE) AS nan, CAST(0.1 AS FLOAT) AS tenth, 1.50 AS price, true AS flag
---- zero: double not null, nan: double, tenth: float not null, price: decimal(3,2) not null, flag: boolean not null
-0.0 | NaN | 0.1 | 1.50 | true

query
SELECT array(1, NULL) AS list, map('k', 2) AS lookup, named_struct('a', X'00FF') AS record
---- list: array<int> not null, lookup: map<string, int not null> not null, record: struct<a: binary not null> not null
[1, NULL] | {'k': 2} | (x'00ff')

query
SELECT INTERVAL '-1-2' YEAR TO MONTH AS months, INTERVAL '1 02:03:04.5' DAY TO SECOND AS seconds
---- months: interval year to month not null, seconds: interval day to second not null
-1y 2m | 1d 02:03:04.5

query with spark.sql.session.timeZone=Asia/Kolkata
SELECT TIMESTAMP '2024-03-01 00:00:00.25' AS instant, DATE '2024-02-29' AS day
---- instant: timestamp not null, day: date not null
2024-02-29 18:30:00.25 | 2024-02-29

error ARITHMETIC_OVERFLOW
SELECT weight * 2 AS doubled FROM crates

query unordered with spark.sql.ansi.enabled=false
SELECT weight * 2 AS doubled FROM crates
---- doubled: bigint
-9223372036854775808
12
NULL
