query unordered
SELECT line, from_csv(line, 'a INT, b STRING, _corrupt_record STRING') FROM VALUES ('1,x'), ('x, y '), ('1'), ('1,2,3'), (''), (',""'),
  ('1,"a,\\"b\\\\"'), ('1,"x""y"'), ('1,"a"b'), ('"1" ,"open'), (' 1, "q"'), (NULL) AS v(line)
---- line: string, from_csv(line): struct<a: int, b: string, _corrupt_record: string>
' 1, "q"'        | (NULL, ' "q"', ' 1, "q"')
'"1" ,"open'     | (1, 'open', NULL)
''               | (NULL, NULL, NULL)
',""'            | (NULL, NULL, NULL)
'1'              | (1, NULL, '1')
'1,"a"b'         | (1, '"a"b', NULL)
'1,"a,\\"b\\\\"' | (1, 'a,"b\\', NULL)
'1,"x""y"'       | (1, '"x""y"', NULL)
'1,2,3'          | (1, '2', '1,2,3')
'1,x'            | (1, 'x', NULL)
'x, y '          | (NULL, ' y ', 'x, y ')
NULL             | NULL

query with spark.sql.session.timeZone=America/Los_Angeles
SELECT from_csv('TRUE,1.5,NaN,-Inf,"1,000.55",2020-01-01,2020-01-01T00:00:00,+1',
  'a BOOLEAN, b FLOAT, c DOUBLE, d DOUBLE, e DECIMAL(5,1), f DATE, g TIMESTAMP, h TINYINT') AS r
---- r: struct<a: boolean, b: float, c: double, d: double, e: decimal(5,1), f: date, g: timestamp, h: tinyint> not null
(true, 1.5, NaN, -Infinity, 1000.6, 2020-01-01, 2020-01-01 08:00:00, 1)

query
SELECT from_csv(' NA ||"x""y"||31/12/20', 'a STRING, b STRING, c DATE', map('sep', '||', 'nullValue', 'NA', 'escape', '"',
  'dateFormat', 'dd/MM/yy', 'ignoreLeadingWhiteSpace', 'true', 'ignoreTrailingWhiteSpace', 'true')) AS r
---- r: struct<a: string, b: string, c: date> not null
(NULL, 'x"y', 2020-12-31)

error MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION
SELECT from_csv('x', 'a INT', map('mode', 'FAILFAST'))

error UNSUPPORTED_DATATYPE
SELECT from_csv('1', 'a ARRAY<INT>')

error INVALID_SCHEMA.NON_STRUCT_TYPE
SELECT from_csv('1', 'INT')

query
SELECT to_csv(struct('#a', NULL, '', ' x ', 'a,b', 'a\\"b', 'a\\b', 'a\nb', 1e10, DATE '2020-01-01', TIMESTAMP '2020-01-01', x'0102', array(1, 2), map('a', 1))) AS line
---- line: string
'"#a",,"",x,"a,b","a\\\\\\"b",a\\b,"a\nb",1.0E10,2020-01-01,2020-01-01T00:00:00.000Z,[01 02],"[1, 2]",{a -> 1}'

query
SELECT to_csv(struct(1, NULL), map('quoteAll', 'true', 'sep', '\\t')), to_csv(struct(NULL, ''), map('nullValue', 'NA', 'emptyValue', '-'))
---- to_csv(struct(1, NULL)): string, to_csv(struct(NULL, )): string
'"1"\t""' | 'NA,-'

error DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE
SELECT to_csv(1)

query
SELECT schema_of_csv('1,a,1.5,true,2020-01-01,2020-01-01 00:00:00,,99999999999,99999999999999999999999,1e3,NaN, 1') AS s
---- s: string not null
'STRUCT<_c0: INT, _c1: STRING, _c2: DOUBLE, _c3: BOOLEAN, _c4: DATE, _c5: TIMESTAMP, _c6: STRING, _c7: BIGINT, _c8: DECIMAL(23,0), _c9: DOUBLE, _c10: DOUBLE, _c11: DOUBLE>'
