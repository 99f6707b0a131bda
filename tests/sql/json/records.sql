query unordered
SELECT j, from_json(j, 'a INT, b STRUCT<c: INT, d: STRING>, e ARRAY<INT>, m MAP<STRING, INT>, _corrupt_record STRING') AS r FROM VALUES
  ('{"e":[1,null],"a":1,"z":0,"m":{"k":1}}'), ('{"a":"x","b":{"c":1.5,"d":{"x": 1.50}}}'), ('{"a":1,"e":[1,"x"],"m":{"k":"x"}}'),
  ('{"a":1,"b":'), ('[{"a":1}]'), ('{"A":1}'), ('null'), (' '), (NULL) AS v(j)
---- j: string, r: struct<a: int, b: struct<c: int, d: string>, e: array<int>, m: map<string, int>, _corrupt_record: string>
' '                                      | NULL
'[{"a":1}]'                              | (NULL, NULL, NULL, NULL, '[{"a":1}]')
'null'                                   | (NULL, NULL, NULL, NULL, 'null')
'{"A":1}'                                | (NULL, NULL, NULL, NULL, NULL)
'{"a":"x","b":{"c":1.5,"d":{"x": 1.50}}}' | (NULL, (NULL, '{"x":1.5}'), NULL, NULL, '{"a":"x","b":{"c":1.5,"d":{"x": 1.50}}}')
'{"a":1,"b":'                            | (NULL, NULL, NULL, NULL, '{"a":1,"b":')
'{"a":1,"e":[1,"x"],"m":{"k":"x"}}'      | (1, NULL, NULL, NULL, '{"a":1,"e":[1,"x"],"m":{"k":"x"}}')
'{"e":[1,null],"a":1,"z":0,"m":{"k":1}}' | (1, NULL, [1, NULL], {'k': 1}, NULL)
NULL                                     | NULL

query unordered
SELECT j, from_json(j, 'ARRAY<STRUCT<a: INT>>'), from_json(j, 'MAP<STRING, INT>') FROM VALUES ('{"a":1}'), ('[{"a":"x"},{"a":2}]'), ('[1]'), ('[]') AS v(j)
---- j: string not null, from_json(j): array<struct<a: int>>, entries: map<string, int>
'[1]'                 | NULL          | NULL
'[]'                  | []            | NULL
'[{"a":"x"},{"a":2}]' | [(NULL), (2)] | NULL
'{"a":1}'             | [(1)]         | {'a': 1}

query with spark.sql.session.timeZone=America/Los_Angeles
SELECT from_json('{"a":"NaN","b":"1,000.555","c":1,"d":"2020-01-01T10:00:00","e":"2020","f":"AQI=","g":200,"h":"true","i":"1-2"}',
  'a DOUBLE, b DECIMAL(6,2), c TIMESTAMP, d TIMESTAMP, e DATE, f BINARY, g TINYINT, h BOOLEAN, i INTERVAL YEAR TO MONTH') AS r
---- r: struct<a: double, b: decimal(6,2), c: timestamp, d: timestamp, e: date, f: binary, g: tinyint, h: boolean, i: interval year to month>
(NaN, 1000.56, 1970-01-01 00:00:01, 2020-01-01 18:00:00, 2020-01-01, x'0102', -56, NULL, 1y 2m)

query
SELECT from_json('{d:"31/12/2020", /* note */ n:007}', 'd DATE, n INT', map('dateFormat', 'dd/MM/yyyy', 'allowComments', 'true',
  'ALLOWUNQUOTEDFIELDNAMES', 'true', 'allowNumericLeadingZeros', 'true')) AS r
---- r: struct<d: date, n: int>
(2020-12-31, 7)

query
SELECT from_json('{"a":[1]}', 'a VARIANT, b VARIANT'), from_json('null', 'VARIANT')
---- from_json({"a":[1]}): struct<a: variant, b: variant>, from_json(null): variant
(variant [1], NULL) | variant null

error MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION
SELECT from_json('{"a":"x"}', 'a INT', map('mode', 'FAILFAST'))

error PARSE_MODE_UNSUPPORTED
SELECT from_json('{}', 'a INT', map('mode', 'DROPMALFORMED'))

error INVALID_OPTIONS.NON_STRING_TYPE
SELECT from_json('{}', 'a INT', map('mode', 1))

error DATATYPE_MISMATCH.INVALID_JSON_SCHEMA
SELECT from_json('1', 'INT')

error DATATYPE_MISMATCH.INVALID_JSON_MAP_KEY_TYPE
SELECT from_json('{}', 'MAP<INT, INT>')

error INVALID_SCHEMA.NON_STRING_LITERAL
SELECT from_json('{}', 1)

query with spark.sql.session.timeZone=America/Los_Angeles
SELECT to_json(named_struct('a', NULL, 'b', 1.50, 'c', 1e10, 'd', float('NaN'), 'e', DATE '2020-01-01', 'f', TIMESTAMP '2020-01-01 1:2:3.456789',
  'g', TIMESTAMP_NTZ '2020-01-01', 'h', x'0102', 'i', INTERVAL 1 DAY, 'j', map(1, NULL), 'k', array(NULL), 'l', '😀"\n', 'm', 0.00000001)) AS j
---- j: string
'{"b":1.50,"c":1.0E10,"d":"NaN","e":"2020-01-01","f":"2020-01-01T01:02:03.456-08:00","g":"2020-01-01T00:00:00.000","h":"AQI=","i":"INTERVAL \'1\' DAY","j":{"1":null},"k":[null],"l":"😀\\"\\n","m":1E-8}'

query
SELECT to_json(map(DATE '2020-01-01', 1)), to_json(map(struct(1, 'a'), true)), to_json(struct(NULL), map('ignoreNullFields', 'false'))
---- to_json(map(DATE '2020-01-01', 1)): string, to_json(map(struct(1, a), true)): string, to_json(struct(NULL)): string
'{"18262":1}' | '{"[1,a]":true}' | '{"col1":null}'

query
SELECT to_json(map('a', named_struct('x', array(1, 2), 'y', array(), 'z', map(), 'w', array(struct(1)))), map('pretty', 'true')) AS j
---- j: string
'{\n  "a" : {\n    "x" : [ 1, 2 ],\n    "y" : [ ],\n    "z" : { },\n    "w" : [ {\n      "col1" : 1\n    } ]\n  }\n}'

error DATATYPE_MISMATCH.INVALID_JSON_SCHEMA
SELECT to_json(1)

query
SELECT schema_of_json('{"b":1,"a":[1,2.5],"c":null,"d":[],"e":{},"h":[{"x":1},{"y":true}],"i":[1,"a"],"a b":[1,12345678901234567890123]}') AS s
---- s: string not null
'STRUCT<a: ARRAY<DOUBLE>, `a b`: ARRAY<DECIMAL(23,0)>, b: BIGINT, c: STRING, d: ARRAY<STRING>, h: ARRAY<STRUCT<x: BIGINT, y: BOOLEAN>>, i: ARRAY<STRING>>'

query
SELECT schema_of_json('[{}]'), schema_of_json(''), schema_of_json('[1.50]', map('prefersDecimal', 'true')), schema_of_json('"2020-01-01"', map('inferTimestamp', 'true'))
---- schema_of_json([{}]): string not null, schema_of_json(): string not null, schema_of_json([1.50]): string not null, schema_of_json("2020-01-01"): string not null
'ARRAY<STRUCT<>>' | 'STRING' | 'ARRAY<DECIMAL(3,2)>' | 'TIMESTAMP'

error DATATYPE_MISMATCH.UNEXPECTED_NULL
SELECT schema_of_json(NULL)
