setup
CREATE TEMP VIEW documents AS SELECT parse_json(j) AS v FROM VALUES
  ('{"b":1.50,"a":[1e3,-0,12345678901234567890123,"😀",100.00],"c d":{"e":null}}'), ('{"a":[7],"b":"2"}'), ('[true,{"x":1}]'),
  ('"2020-01-01"'), ('300'), ('null'), (NULL) AS t(j)

query unordered
SELECT v, string(v), to_json(v), is_variant_null(v), schema_of_variant(v) FROM documents
---- v: variant, v: string, to_json(v): string, is_variant_null(v): boolean not null, schema_of_variant(v): string
NULL                                     | NULL                                     | NULL                                     | false | NULL
variant "2020-01-01"                     | '2020-01-01'                             | '"2020-01-01"'                           | false | 'STRING'
variant 300                              | '300'                                    | '300'                                    | false | 'BIGINT'
variant [true,{"x":1}]                   | '[true,{"x":1}]'                         | '[true,{"x":1}]'                         | false | 'ARRAY<VARIANT>'
variant null                             | NULL                                     | 'null'                                   | true  | 'VOID'
variant {"a":[1000.0,0,12345678901234567890123,"\\ud83d\\ude00",100.00],"b":1.50,"c d":{"e":null}} | '{"a":[1000.0,0,12345678901234567890123,"😀",100],"b":1.5,"c d":{"e":null}}' | '{"a":[1000.0,0,12345678901234567890123,"😀",100],"b":1.5,"c d":{"e":null}}' | false | 'OBJECT<a: ARRAY<VARIANT>, b: DECIMAL(2,1), `c d`: OBJECT<e: VOID>>'
variant {"a":[7],"b":"2"}                | '{"a":[7],"b":"2"}'                      | '{"a":[7],"b":"2"}'                      | false | 'OBJECT<a: ARRAY<BIGINT>, b: STRING>'

query unordered
SELECT variant_get(v, '$.a[0]', 'int'), variant_get(v, '$.b', 'decimal(3,1)'), variant_get(v, '$["c d"].e'), v:a, v:b::string FROM documents
---- variant_get(v, $.a[0]): int, variant_get(v, $.b): decimal(3,1), variant_get(v, $["c d"].e): variant, a: variant, b: string
1000 | 1.5  | variant null | variant [1000.0,0,12345678901234567890123,"\\ud83d\\ude00",100.00] | '1.5'
7    | 2.0  | NULL         | variant [7]                              | '2'
NULL | NULL | NULL         | NULL                                     | NULL
NULL | NULL | NULL         | NULL                                     | NULL
NULL | NULL | NULL         | NULL                                     | NULL
NULL | NULL | NULL         | NULL                                     | NULL
NULL | NULL | NULL         | NULL                                     | NULL

query unordered
SELECT try_cast(v AS DATE), try_cast(v AS TINYINT), try_cast(v AS ARRAY<STRING>), try_variant_get(v, '$', 'struct<a: array<int>, B: int>'),
  try_cast(v AS MAP<STRING, VARIANT>) FROM documents
---- v: date, v: tinyint, v: array<string>, try_variant_get(v, $): struct<a: array<int>, B: int>, v: map<string, variant>
2020-01-01 | NULL | NULL                | NULL                               | NULL
NULL       | NULL | NULL                | ([1000, 0, NULL, NULL, 100], NULL) | {'a': variant [1000.0,0,12345678901234567890123,"\\ud83d\\ude00",100.00], 'b': variant 1.50, 'c d': variant {"e":null}}
NULL       | NULL | NULL                | ([7], NULL)                        | {'a': variant [7], 'b': variant "2"}
NULL       | NULL | NULL                | NULL                               | NULL
NULL       | NULL | NULL                | NULL                               | NULL
NULL       | NULL | NULL                | NULL                               | NULL
NULL       | NULL | ['true', '{"x":1}'] | NULL                               | NULL

error INVALID_VARIANT_CAST unordered with spark.sql.ansi.enabled=false
SELECT CAST(v AS INT) FROM documents

error INVALID_VARIANT_GET_PATH unordered
SELECT try_variant_get(v, 'a', 'int') FROM documents

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION unordered
SELECT variant_get(v, '$', 'interval day') FROM documents

query unordered
SELECT schema_of_variant_agg(v), schema_of_variant_agg(try_variant_get(v, '$.a')) FROM documents
---- schema_of_variant_agg(v): string not null, schema_of_variant_agg(try_variant_get(v, $.a)): string not null
'VARIANT' | 'ARRAY<VARIANT>'

query unordered
SELECT e.* FROM documents, LATERAL variant_explode(v) AS e
---- pos: int not null, key: string, value: variant not null
0 | 'a'   | variant [1000.0,0,12345678901234567890123,"\\ud83d\\ude00",100.00]
0 | 'a'   | variant [7]
0 | NULL  | variant true
1 | 'b'   | variant "2"
1 | 'b'   | variant 1.50
1 | NULL  | variant {"x":1}
2 | 'c d' | variant {"e":null}

query unordered
SELECT e.* FROM documents, LATERAL variant_explode_outer(v) AS e
---- pos: int, key: string, value: variant
0    | 'a'   | variant [1000.0,0,12345678901234567890123,"\\ud83d\\ude00",100.00]
0    | 'a'   | variant [7]
0    | NULL  | variant true
1    | 'b'   | variant "2"
1    | 'b'   | variant 1.50
1    | NULL  | variant {"x":1}
2    | 'c d' | variant {"e":null}
NULL | NULL  | NULL
NULL | NULL  | NULL
NULL | NULL  | NULL
NULL | NULL  | NULL

query unordered
SELECT try_parse_json(j) FROM VALUES ('1 2'), ("'a'"), ('{"a":1,"a":2}'), (''), ('NaN') AS t(j)
---- try_parse_json(j): variant
NULL
NULL
NULL
NULL
variant 1

error MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION
SELECT parse_json('{')

query with spark.sql.session.timeZone=America/Los_Angeles
SELECT to_json(CAST(array(TIMESTAMP '2020-01-01 00:00:00.5') AS VARIANT)), to_json(CAST(x'01' AS VARIANT)), string(CAST(1.5F AS VARIANT))
---- to_json(CAST(array(TIMESTAMP '2020-01-01 00:00:00.5') AS VARIANT)): string, to_json(CAST(X'01' AS VARIANT)): string, CAST(1.5 AS VARIANT): string
'["2020-01-01 00:00:00.5-08:00"]' | '"AQ=="' | '1.5'

query
SELECT to_json(to_variant_object(named_struct('z', map('k', array(1.50, NULL)), 'a', DATE '2020-01-01', 'v', parse_json('{"q":1}')))) AS j
---- j: string
'{"a":"2020-01-01","v":{"q":1},"z":{"k":[1.5,null]}}'

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
SELECT to_variant_object(map(1, 1))

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
SELECT CAST(struct(1) AS VARIANT)

query
SELECT variant_get(to_variant_object(map_from_entries(transform(sequence(1, 300), i -> struct(string(i), repeat('x', i))))), '$.299', 'string') = repeat('x', 299) AS large
---- large: boolean
true
