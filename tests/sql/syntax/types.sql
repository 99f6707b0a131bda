query unordered
SELECT 1::byte AS a, 1::short AS b, 1::integer AS c, 1::long AS d, 1::real AS e, 1::dec AS f, 1::numeric(5) AS g, 1::decimal(5, 2) AS h
---- a: tinyint not null, b: smallint not null, c: int not null, d: bigint not null, e: float not null, f: decimal(10,0) not null, g: decimal(5,0), h: decimal(5,2)
1 | 1 | 1 | 1 | 1.0 | 1 | 1 | 1.00

query unordered
SELECT CAST(NULL AS ARRAY<ARRAY<INT>>) AS a, CAST(NULL AS MAP<STRING, STRUCT<x: INT, `y z` DATE>>) AS b, CAST(NULL AS STRUCT<>) AS c
---- a: array<array<int>>, b: map<string, struct<x: int, y z: date>>, c: struct<>
NULL | NULL | NULL

query unordered
SELECT CAST(NULL AS INTERVAL HOUR TO SECOND) AS a, CAST(NULL AS TIMESTAMP WITHOUT TIME ZONE) AS b, CAST('a' AS VARCHAR(3)) AS c
---- a: interval hour to second, b: timestamp_ntz, c: string not null
NULL | NULL | 'a'

error UNSUPPORTED_DATATYPE unordered
SELECT CAST(1 AS number)

error UNSUPPORTED_DATATYPE unordered
SELECT CAST(1 AS INT(3))

error INCOMPLETE_TYPE_DEFINITION.ARRAY unordered
SELECT CAST(1 AS ARRAY)

error DATATYPE_MISSING_SIZE unordered
SELECT CAST(1 AS VARCHAR)

error DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION unordered
SELECT CAST(1 AS DECIMAL(39, 0))
