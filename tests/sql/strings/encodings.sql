setup
CREATE TEMP VIEW texts AS SELECT * FROM VALUES '', 'a', 'é😀 a+b/c', NULL AS t(text)

query unordered
SELECT hex(text), unhex(hex(text)), base64(text), unbase64(base64(text)), to_char(binary(text), 'hex'), to_char(binary(text), 'utf-8') FROM texts
---- hex(text): string, unhex(hex(text)): binary, base64(text): string, unbase64(base64(text)): binary, hex(text): string, decode(text, utf-8): string
''                         | x''                         | ''                 | x''                         | ''                         | ''
'61'                       | x'61'                       | 'YQ=='             | x'61'                       | '61'                       | 'a'
'C3A9F09F988020612B622F63' | x'c3a9f09f988020612b622f63' | 'w6nwn5iAIGErYi9j' | x'c3a9f09f988020612b622f63' | 'C3A9F09F988020612B622F63' | 'é😀 a+b/c'
NULL                       | NULL                        | NULL               | NULL                        | NULL                       | NULL

query unordered
SELECT hex(255), hex(-1), hex(1.9), unhex('abc'), unhex('xy'), base64(repeat('a', 60)) AS lines, unbase64('!Y Q'), unbase64('YWE')
---- hex(255): string not null, hex(-1): string not null, hex(1.9): string, unhex(abc): binary, unhex(xy): binary, lines: string not null, unbase64(!Y Q): binary not null, unbase64(YWE): binary not null
'FF' | 'FFFFFFFFFFFFFFFF' | '1' | x'0abc' | NULL | 'YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFh\r\nYWFh' | x'61' | x'6161'

error UNNAMED unordered
SELECT unbase64('Y')

query unordered
SELECT to_binary('61'), to_binary('é', 'UTF-8'), to_binary('YQ ==', 'base64'), to_binary('a', NULL), try_to_binary('zz'), try_to_binary('Y!Q', 'base64'), try_to_binary('a', 'other')
---- to_binary(61): binary, to_binary(é, UTF-8): binary, to_binary(YQ ==, base64): binary not null, to_binary(a, NULL): binary, try_to_binary(zz): binary, try_to_binary(Y!Q, base64): binary, try_to_binary(a, other): binary
x'61' | x'c3a9' | x'61' | NULL | NULL | NULL | NULL

error CONVERSION_INVALID_INPUT unordered
SELECT to_binary('zz', 'hex')

error DATATYPE_MISMATCH.INVALID_ARG_VALUE unordered
SELECT to_binary('a', 'other')

query unordered
SELECT charset, encode('aé', charset), decode(encode('aé', charset), charset) FROM VALUES 'UTF-8', 'iso-8859-1', 'utf-16', 'utf-16le', 'UTF-16BE', 'utf-32' AS t(charset)
---- charset: string not null, encode(aé, charset): binary, decode(encode(aé, charset), charset): string
'UTF-16BE'   | x'006100e9'         | 'aé'
'UTF-8'      | x'61c3a9'           | 'aé'
'iso-8859-1' | x'61e9'             | 'aé'
'utf-16'     | x'feff006100e9'     | 'aé'
'utf-16le'   | x'6100e900'         | 'aé'
'utf-32'     | x'00000061000000e9' | 'aé'

query unordered
SELECT decode(X'FFFE6100', 'utf-16'), decode(X'0061', 'utf-16'), encode('', 'utf-16')
---- decode(X'FFFE6100', utf-16): string, decode(X'0061', utf-16): string, encode(, utf-16): binary
'a' | 'a' | x''

error MALFORMED_CHARACTER_CODING unordered
SELECT encode('é', 'us-ascii')

error MALFORMED_CHARACTER_CODING unordered
SELECT decode(X'FF', 'utf-8')

error INVALID_PARAMETER_VALUE.CHARSET unordered
SELECT encode('a', 'koi8-r')

query unordered with spark.sql.legacy.codingErrorAction=true, spark.sql.legacy.javaCharsets=true
SELECT encode('é', 'us-ascii'), decode(X'61FF', 'utf-8'), encode('я', 'koi8-r')
---- encode(é, us-ascii): binary, decode(X'61FF', utf-8): string, encode(я, koi8-r): binary
x'3f' | 'a�' | x'd1'

query unordered
SELECT is_valid_utf8(bytes), make_valid_utf8(bytes), try_validate_utf8(bytes), length(string(bytes)) FROM VALUES X'61C3A9', X'61FF62', X'E282', X'EDA080', X'C080' AS t(bytes)
---- is_valid_utf8(bytes): boolean, make_valid_utf8(bytes): string, try_validate_utf8(bytes): string, length(bytes): int not null
false | 'a�b' | NULL | 3
false | '�'   | NULL | 1
false | '��'  | NULL | 2
false | '���' | NULL | 1
true  | 'aé'  | 'aé' | 2

error INVALID_UTF8_STRING unordered
SELECT validate_utf8(X'FF')

query unordered
SELECT url_encode(text), url_decode(url_encode(text)), try_url_decode(concat(text, '%')), url_decode('%ff+%41') FROM texts
---- url_encode(text): string, url_decode(url_encode(text)): string, try_url_decode(concat(text, %)): string, url_decode(%ff+%41): string
'%C3%A9%F0%9F%98%80+a%2Bb%2Fc' | 'é😀 a+b/c' | NULL | '� A'
''                             | ''         | NULL | '� A'
'a'                            | 'a'        | NULL | '� A'
NULL                           | NULL       | NULL | '� A'

error CANNOT_DECODE_URL unordered
SELECT url_decode('%z1')

query unordered
SELECT try_parse_url(url, 'PROTOCOL') AS protocol, try_parse_url(url, 'AUTHORITY') AS authority, try_parse_url(url, 'USERINFO') AS user, try_parse_url(url, 'HOST') AS host,
  try_parse_url(url, 'PATH') AS path, try_parse_url(url, 'FILE') AS file, try_parse_url(url, 'QUERY', 'b') AS b, try_parse_url(url, 'REF') AS ref, url
FROM VALUES 'https://me:pw@example.org:80/a%20b/é?a=1&b=x%20y#top', 'http://under_score.example/p', 'http://[::1]:8080?b=', 'http://10.0.0.1', 'http://10.0.0.256/',
  'mailto:me@example.org?b=1', '/relative?b=2', 'file:///tmp/x', '', 'http://', 'http://a/b c', 'http://a/%zz', 'http://a/#x#y', '://a', 'http://a:b/', 'example.org/a' AS t(url)
---- protocol: string, authority: string, user: string, host: string, path: string, file: string, b: string, ref: string, url: string not null
'file'   | NULL                   | NULL    | NULL          | '/tmp/x'        | '/tmp/x'               | NULL    | NULL  | 'file:///tmp/x'
'http'   | '10.0.0.1'             | NULL    | '10.0.0.1'    | ''              | ''                     | NULL    | NULL  | 'http://10.0.0.1'
'http'   | '10.0.0.256'           | NULL    | NULL          | '/'             | '/'                    | NULL    | NULL  | 'http://10.0.0.256/'
'http'   | '[::1]:8080'           | NULL    | '[::1]'       | ''              | '?b='                  | ''      | NULL  | 'http://[::1]:8080?b='
'http'   | 'a:b'                  | NULL    | NULL          | '/'             | '/'                    | NULL    | NULL  | 'http://a:b/'
'http'   | 'under_score.example'  | NULL    | NULL          | '/p'            | '/p'                   | NULL    | NULL  | 'http://under_score.example/p'
'https'  | 'me:pw@example.org:80' | 'me:pw' | 'example.org' | '/a%20b/é'      | '/a%20b/é?a=1&b=x%20y' | 'x%20y' | 'top' | 'https://me:pw@example.org:80/a%20b/é?a=1&b=x%20y#top'
'mailto' | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | 'mailto:me@example.org?b=1'
NULL     | NULL                   | NULL    | NULL          | ''              | ''                     | NULL    | NULL  | ''
NULL     | NULL                   | NULL    | NULL          | '/relative'     | '/relative?b=2'        | '2'     | NULL  | '/relative?b=2'
NULL     | NULL                   | NULL    | NULL          | 'example.org/a' | 'example.org/a'        | NULL    | NULL  | 'example.org/a'
NULL     | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | '://a'
NULL     | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | 'http://'
NULL     | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | 'http://a/#x#y'
NULL     | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | 'http://a/%zz'
NULL     | NULL                   | NULL    | NULL          | NULL            | NULL                   | NULL    | NULL  | 'http://a/b c'

error INVALID_URL unordered
SELECT parse_url('a b', 'HOST')

query unordered with spark.sql.ansi.enabled=false
SELECT parse_url('a b', 'HOST'), parse_url('http://a', 'host'), parse_url('http://a?b=1', 'HOST', 'b')
---- parse_url(a b, HOST): string, parse_url(http://a, host): string, parse_url(http://a?b=1, HOST, b): string
NULL | NULL | NULL
