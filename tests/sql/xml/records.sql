query unordered
SELECT from_xml('<p x="1"><a> 1 </a><c>1</c><c>2</c><d y="z">t</d><e/><f></f><m k="0"><j>2</j></m><s><i>1</i></s><t>2020-01-01</t><z/></p>',
  '_x int, A bigint, c array<int>, d struct<_y: string, _VALUE: string>, e string, f int, m map<string, int>, s string, t date, n array<int>') AS record
---- record: struct<_x: int, A: bigint, c: array<int>, d: struct<_y: string, _VALUE: string>, e: string, f: int, m: map<string, int>, s: string, t: date, n: array<int>>
(1, 1, [1, 2], ('z', 't'), '', NULL, {'_k': 0, 'j': 2}, '<i>1</i>', 2020-01-01, NULL)

query unordered
SELECT from_xml(xml, 'a int, b boolean, c double, _corrupt_record string') AS record FROM VALUES
  '<p><a>1</a><b>TRUE</b><c>1e3</c></p>', '<p><a>1</a><b>x</b><c>2</c></p>', '<p><a>1</a><a>2</a><b>0</b></p>', '<p><a>1</a>', '<p/>', NULL AS t(xml)
---- record: struct<a: int, b: boolean, c: double, _corrupt_record: string>
(1, NULL, NULL, '<p><a>1</a><b>x</b><c>2</c></p>')
(1, true, 1000.0, NULL)
(2, false, NULL, NULL)
(NULL, NULL, NULL, '<p><a>1</a>')
(NULL, NULL, NULL, NULL)
NULL

query unordered
SELECT from_xml('<p n="1">t<q:a xmlns:q="urn:q">1/2</q:a><b>none</b>u</p>', '`@n` int, text array<string>, a date, b string',
  map('attributePrefix', '@', 'valueTag', 'text', 'ignoreNamespace', 'true', 'dateFormat', 'd/M', 'nullValue', 'none')) AS record
---- record: struct<@n: int, text: array<string>, a: date, b: string>
(1, ['t', 'u'], 1970-02-01, NULL)

error MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION unordered
SELECT from_xml('<p><a>x</a></p>', 'a int', map('mode', 'FAILFAST'))

error DATATYPE_MISMATCH.INVALID_XML_SCHEMA unordered
SELECT from_xml('<p/>', 'array<int>')

query unordered
SELECT schema_of_xml('<p x="1"><c>1</c><c>2.5</c><d y="z">t</d><e/><t>2020-01-01</t><u>2020-01-01T01:02:03</u><v>true</v><g><h>1</h></g><g><h>1</h><h>2</h><i>1d</i></g>text</p>') AS type
---- type: string not null
'STRUCT<_VALUE: STRING, _x: BIGINT, c: ARRAY<DOUBLE>, d: STRUCT<_VALUE: STRING, _y: STRING>, e: STRING, g: ARRAY<STRUCT<h: ARRAY<BIGINT>, i: STRING>>, t: DATE, u: TIMESTAMP, v: BOOLEAN>'

query unordered
SELECT schema_of_xml('<p><a n="2">1</a><a>3</a></p>') AS a, schema_of_xml('<p><a n="2">1.5</a></p>', map('excludeAttribute', 'true', 'prefersDecimal', 'true')) AS b, schema_of_xml('<p/>') AS c, schema_of_xml('<p') AS d
---- a: string not null, b: string not null, c: string not null, d: string not null
'STRUCT<a: ARRAY<STRUCT<_VALUE: BIGINT, _n: BIGINT>>>' | 'STRUCT<a: DECIMAL(2,1)>' | 'STRUCT<>' | 'STRUCT<_corrupt_record: STRING>'

query unordered
SELECT to_xml(named_struct('a', 1, '_b', 'x"<', 'c', array(1, NULL, 2), 'd', named_struct('_k', 1, '_VALUE', 'v'), 'e', NULL, 'f', map('k', 1.5),
  'h', TIMESTAMP '2020-01-01', 'i', '<&>"', 'j', '', 'k', array(array(1)), 'l', named_struct('m', NULL))) AS xml
---- xml: string
'<ROW b="x&quot;&lt;">\n    <a>1</a>\n    <c>1</c>\n    <c>2</c>\n    <d k="1">v</d>\n    <f>\n        <k>1.5</k>\n    </f>\n    <h>2020-01-01T00:00:00.000Z</h>\n    <i>&lt;&amp;>"</i>\n    <j></j>\n    <k>\n        <item>1</item>\n    </k>\n    <l/>\n</ROW>'

query unordered
SELECT to_xml(named_struct('a', NULL)) AS a, to_xml(named_struct('a', NULL, 'b', DATE '2020-01-02'), map('rowTag', 'r', 'indent', '', 'nullValue', 'N', 'dateFormat', 'd/M')) AS b
---- a: string, b: string
'<ROW/>' | '<r><a>N</a><b>2/1</b></r>\n'

error UNNAMED unordered
SELECT to_xml(named_struct('a', map('b><c', 1)))

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE unordered
SELECT to_xml(array(1))
