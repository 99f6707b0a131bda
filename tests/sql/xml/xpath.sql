setup
CREATE TEMP VIEW documents AS SELECT * FROM VALUES
  '<a n="2"><b>1.5</b><b>é &amp; <![CDATA[<c>]]></b><!--note--></a>', '<a xmlns="urn:x"><b>70000</b></a>', '<a/>', '', NULL AS t(xml)

query unordered
SELECT xpath(xml, 'a/b'), xpath(xml, 'a/b[1]/text() | a/@n | //comment()'), xpath_string(xml, 'a/b[2]'), xpath_boolean(xml, 'a/b'), xpath_string(xml, '') FROM documents
---- xpath(xml, a/b): array<string>, xpath(xml, a/b[1]/text() \| a/@n \| //comment()): array<string>, xpath_string(xml, a/b[2]): string, xpath_boolean(xml, a/b): boolean, xpath_string(xml, ): string
NULL         | NULL                 | NULL      | NULL  | NULL
NULL         | NULL                 | NULL      | NULL  | NULL
[NULL, NULL] | ['2', '1.5', 'note'] | 'é & <c>' | true  | NULL
[NULL]       | ['70000']            | ''        | true  | NULL
[]           | []                   | ''        | false | NULL

query unordered
SELECT xpath_short(xml, 'a/b'), xpath_int(xml, 'a/b * 1000000'), xpath_long(xml, 'count(//b)'), xpath_float(xml, 'a/b'), xpath_number(xml, 'a/@n div 0') FROM documents
---- xpath_short(xml, a/b): smallint, xpath_int(xml, a/b * 1000000): int, xpath_long(xml, count(//b)): bigint, xpath_float(xml, a/b): float, xpath_number(xml, a/@n div 0): double
0    | 0          | 0    | NaN     | NaN
1    | 1500000    | 2    | 1.5     | Infinity
4464 | 2147483647 | 1    | 70000.0 | NaN
NULL | NULL       | NULL | NULL    | NULL
NULL | NULL       | NULL | NULL    | NULL

error UNNAMED unordered
SELECT xpath('<a', 'a')

error UNNAMED unordered
SELECT xpath('<a/>', '(')

error UNNAMED unordered
SELECT xpath('<a/>', '1')

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT unordered
SELECT xpath('<a/>', xml) FROM documents
