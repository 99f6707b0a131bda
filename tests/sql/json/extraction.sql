query unordered
SELECT j, get_json_object(j, '$.a'), get_json_object(j, '$'), json_array_length(j), json_object_keys(j) FROM VALUES
  ('{"a": 1.50}'), ('{"a":1e999}'), ('{"a":-0}'), ('{"a":12345678901234567890123}'), ("{'a':'x'}"), ('{"a":1} x'),
  ('{"a":1,"b":'), ('{"a":null,"a":2}'), ('{"a":01}'), ('{"a":NaN}'), ('{"a":1,}'), ('{"\\u0061":"\\u00e9\\n\\ud83d\\ude00"}'),
  ('{"a":{"b" : ["😀", "a long string with a \\" in it", true]}}'), ('{"a":"\\x"}'), ('[1,[2,3]]'), ('null'), ('1x'), (''), (NULL) AS v(j)
---- j: string, get_json_object(j, $.a): string, get_json_object(j, $): string, json_array_length(j): int, json_object_keys(j): array<string>
''                                       | NULL                                     | NULL                                     | NULL | NULL
'1x'                                     | NULL                                     | NULL                                     | NULL | NULL
'[1,[2,3]]'                              | NULL                                     | '[1,[2,3]]'                              | 2    | NULL
'null'                                   | NULL                                     | 'null'                                   | NULL | NULL
'{"\\u0061":"\\u00e9\\n\\ud83d\\ude00"}' | 'é\n😀'                                   | '{"a":"é\\n\\uD83D\\uDE00"}'             | NULL | ['a']
'{"a": 1.50}'                            | '1.5'                                    | '{"a":1.5}'                              | NULL | ['a']
'{"a":"\\x"}'                            | NULL                                     | NULL                                     | NULL | NULL
'{"a":-0}'                               | '0'                                      | '{"a":0}'                                | NULL | ['a']
'{"a":01}'                               | NULL                                     | NULL                                     | NULL | NULL
'{"a":1,"b":'                            | NULL                                     | NULL                                     | NULL | NULL
'{"a":1,}'                               | NULL                                     | NULL                                     | NULL | NULL
'{"a":12345678901234567890123}'          | '12345678901234567890123'                | '{"a":12345678901234567890123}'          | NULL | ['a']
'{"a":1e999}'                            | '"Infinity"'                             | '{"a":"Infinity"}'                       | NULL | ['a']
'{"a":1} x'                              | '1'                                      | '{"a":1}'                                | NULL | ['a']
'{"a":NaN}'                              | NULL                                     | NULL                                     | NULL | NULL
'{"a":null,"a":2}'                       | '2'                                      | '{"a":null,"a":2}'                       | NULL | ['a', 'a']
'{"a":{"b" : ["😀", "a long string with a \\" in it", true]}}' | '{"b":["\\uD83D\\uDE00","a long string with a \\" in it",true]}' | '{"a":{"b":["\\uD83D\\uDE00","a long string with a \\" in it",true]}}' | NULL | ['a']
'{\'a\':\'x\'}'                          | 'x'                                      | '{"a":"x"}'                              | NULL | ['a']
NULL                                     | NULL                                     | NULL                                     | NULL | NULL

query unordered
SELECT p, get_json_object('{"a":[{"b":"x","y":"q"},{"b":[1,2]}],"c":[[1,2],[3]],"d e":["s",null],"e":[]}', p) AS found FROM VALUES
  ('$.a[*].b'), ('$.a[0].b'), ('$.a.b'), ('$.*'), ('$.a[*].y'), ('$.a[*].z'), ('$.a[*].b[*]'), ('$.c[*][*]'), ('$.c[1][*]'), ('$.c[*][0]'),
  ("$['d e'][0]"), ('$.d e[1]'), ('$.d e[2]'), ('$.e[*]'), ('$..b'), ('a'), (''), (NULL) AS v(p)
---- p: string, found: string
'$.*'           | NULL
'$..b'          | NULL
'$.a.b'         | NULL
'$.a[*].b'      | '["x",[1,2]]'
'$.a[*].b[*]'   | '[1,2]'
'$.a[*].y'      | '"q"'
'$.a[*].z'      | NULL
'$.a[0].b'      | 'x'
'$.c[*][*]'     | '[1,2,3]'
'$.c[*][0]'     | '[1,3]'
'$.c[1][*]'     | '[3]'
'$.d e[1]'      | 'null'
'$.d e[2]'      | NULL
'$.e[*]'        | NULL
'$[\'d e\'][0]' | 's'
''              | NULL
'a'             | NULL
NULL            | NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT get_json_object(1, '$')

query unordered
SELECT json_tuple(j, 'a', 'b', 'c') FROM VALUES ('{"a":1.50,"b":null,"c":[1, "x"]}'), ('{"a":1,"a":"last"}'), ('[1]'), ('x'), (NULL) AS v(j)
---- c0: string, c1: string, c2: string
'1.5'  | NULL | '[1,"x"]'
'last' | NULL | NULL
NULL   | NULL | NULL
NULL   | NULL | NULL
NULL   | NULL | NULL

error DATATYPE_MISMATCH.NON_STRING_TYPE
SELECT json_tuple('{}', 1)
