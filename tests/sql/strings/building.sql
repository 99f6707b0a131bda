setup
CREATE TEMP VIEW texts AS SELECT * FROM VALUES '', 'ab', 'héllo wörld, héllo', NULL AS t(text)

query unordered
SELECT concat(text, '-', text), text || 1, concat(binary(text), X'00'), concat(binary(text), 'a'), concat() FROM texts
---- concat(text, -, text): string, concat(text, 1): string, concat(text, X'00'): binary, concat(text, a): string, concat(): string not null
'-'                                     | '1'                   | x'00'                                    | 'a'                   | ''
'ab-ab'                                 | 'ab1'                 | x'616200'                                | 'aba'                 | ''
'héllo wörld, héllo-héllo wörld, héllo' | 'héllo wörld, héllo1' | x'68c3a96c6c6f2077c3b6726c642c2068c3a96c6c6f00' | 'héllo wörld, hélloa' | ''
NULL                                    | NULL                  | NULL                                     | NULL                  | ''

query unordered
SELECT concat_ws('-', text, NULL, array('x', NULL, text), 1), concat_ws(text, 'a', 'b'), concat_ws('-') FROM texts
---- concat_ws(-, text, NULL, array(x, NULL, text), 1): string not null, concat_ws(text, a, b): string, concat_ws(-): string not null
'-x--1'                                  | 'ab'                   | ''
'ab-x-ab-1'                              | 'aabb'                 | ''
'héllo wörld, héllo-x-héllo wörld, héllo-1' | 'ahéllo wörld, héllob' | ''
'x-1'                                    | NULL                   | ''

query unordered
SELECT lpad(text, 5), rpad(text, 7, 'é!'), lpad(text, -1, 'x'), lpad(text, 5, ''), rpad(binary(text), 3), lpad(binary(text), 5, X'0102') FROM texts
---- lpad(text, 5,  ): string, rpad(text, 7, é!): string, lpad(text, -1, x): string, lpad(text, 5, ): string, rpad(text, 3, X'00'): binary, lpad(text, 5, X'0102'): binary
'     ' | 'é!é!é!é' | ''   | ''      | x'000000' | x'0102010201'
'   ab' | 'abé!é!é' | ''   | 'ab'    | x'616200' | x'0102016162'
'héllo' | 'héllo w' | ''   | 'héllo' | x'68c3a9' | x'68c3a96c6c'
NULL    | NULL      | NULL | NULL    | NULL      | NULL

query unordered
SELECT repeat(text, 2), repeat(text, -1), space(length(text)), replace(text, 'héllo'), replace(text, '', 'x'), replace(text, 'l', '[l]') FROM texts
---- repeat(text, 2): string, repeat(text, -1): string, space(length(text)): string, replace(text, héllo, ): string, replace(text, , x): string, replace(text, l, [l]): string
''                                     | ''   | ''                   | ''         | ''                   | ''
'abab'                                 | ''   | '  '                 | 'ab'       | 'ab'                 | 'ab'
'héllo wörld, héllohéllo wörld, héllo' | ''   | '                  ' | ' wörld, ' | 'héllo wörld, héllo' | 'hé[l][l]o wör[l]d, hé[l][l]o'
NULL                                   | NULL | NULL                 | NULL       | NULL                 | NULL

query unordered
SELECT overlay(text, 'XY', 2), overlay(text, 'XY', 0), overlay(text, 'X', -2, 1), overlay(text, 'X', 3, 0), overlay(binary(text), X'00', 2) FROM texts
---- overlay(text, XY, 2, -1): string, overlay(text, XY, 0, -1): string, overlay(text, X, -2, 1): string, overlay(text, X, 3, 0): string, overlay(text, X'00', 2, -1): binary
'XY'                 | 'XY'                  | 'X'  | 'X'                   | x'00'
'aXY'                | 'XYb'                 | 'Xb' | 'abX'                 | x'6100'
'hXYlo wörld, héllo' | 'XYéllo wörld, héllo' | 'Xo' | 'héXllo wörld, héllo' | x'6800a96c6c6f2077c3b6726c642c2068c3a96c6c6f'
NULL                 | NULL                  | NULL | NULL                  | NULL

query unordered
SELECT translate(text, 'lléo', 'LXe'), mask(text), mask(upper(text), 'Q', NULL, NULL, '*'), quote(text) FROM texts
---- translate(text, lléo, LXe): string, mask(text, X, x, n, NULL): string, mask(upper(text), Q, NULL, NULL, *): string, quote(text): string
''                 | ''                   | ''                   | '\'\''
'ab'               | 'xx'                 | 'QQ'                 | '\'ab\''
'heLL wörLd, heLL' | 'xxxxx xxxxx, xxxxx' | 'QQQQQ*QQQQQ**QQQQQ' | '\'héllo wörld, héllo\''
NULL               | NULL                 | NULL                 | NULL

query unordered
SELECT mask('Ab1 😀', otherChar => '*'), quote('it\'s'), chr(65), char(456), chr(-1), chr(256)
---- mask(Ab1 😀, X, x, n, *): string, quote(it's): string, chr(65): string not null, char(456): string not null, chr(-1): string not null, chr(256): string not null
'Xxn***' | '\'it\\\'s\'' | 'A' | 'È' | '' | '\x00'

error DATATYPE_MISMATCH.INPUT_SIZE_NOT_ONE unordered
SELECT mask('a', 'ab')

error UNNAMED unordered
SELECT repeat('ab', 2147483647)

query unordered
SELECT elt(n, 'a', 2, NULL), elt(n, X'01', X'02', X'03') FROM VALUES 1, 2, 3, NULL AS t(n)
---- elt(n, a, 2, NULL): string, elt(n, X'01', X'02', X'03'): binary
'2'  | x'02'
'a'  | x'01'
NULL | NULL
NULL | x'03'

error INVALID_ARRAY_INDEX unordered
SELECT elt(2, 'a')

query unordered with spark.sql.ansi.enabled=false
SELECT elt(2, 'a'), elt(0, 'a')
---- elt(2, a): string, elt(0, a): string
NULL | NULL

query unordered
SELECT soundex(name), levenshtein(name, 'Robért'), levenshtein(name, 'Robert', 2), find_in_set(name, 'Rupert,,éa') FROM VALUES 'Rupert', 'Ashcraft', 'Tymczak', 'a-b b', '', 'éa', 't,' AS t(name)
---- soundex(name): string not null, levenshtein(name, Robért): int not null, levenshtein(name, Robert, 2): int not null, find_in_set(name, Rupert,,éa): int not null
''     | 6 | -1 | 2
'A110' | 5 | -1 | 0
'A261' | 6 | -1 | 0
'R163' | 3 | 2  | 1
'T000' | 6 | -1 | 0
'T522' | 7 | -1 | 0
'éa'   | 5 | -1 | 3

query unordered
SELECT luhn_check(digits) FROM VALUES '79927398713', '79927398714', '', '0', '1 8' AS t(digits)
---- luhn_check(digits): boolean
false
false
false
true
true

query unordered
SELECT sentences('It\'s 3.5 miles, well-known. Go on! Why?'), sentences(''), sentences(NULL), sentences('Ja. Nein', 'de', 'DE')
---- sentences(It's 3.5 miles, well-known. Go on! Why?, , ): array<array<string not null> not null>, sentences(, , ): array<array<string not null> not null>, sentences(NULL, , ): array<array<string not null> not null>, sentences(Ja. Nein, de, DE): array<array<string not null> not null>
[['It\'s', '3.5', 'miles', 'well-known'], ['Go', 'on'], ['Why']] | [] | NULL | [['Ja'], ['Nein']]

query unordered
SELECT decode(n, 1, 'one', NULL, 'none', 'many'), decode(n, 2, 1.5) FROM VALUES 1, 2, NULL AS t(n)
---- decode(n, 1, one, NULL, none, many): string not null, decode(n, 2, 1.5): double
'many' | 1.5
'none' | NULL
'one'  | NULL

query unordered
SELECT 'a' COLLATE utf8_binary, collation('a')
---- collate(a, utf8_binary): string not null, collation(a): string not null
'a' | 'SYSTEM.BUILTIN.UTF8_BINARY'

query unordered
SELECT randstr(14, 7), randstr(0, 1L) FROM range(0, 4, 1, 2)
---- randstr(14, 7): string not null, randstr(0, 1): string not null
'6Ogz59i3TI1AyJ' | ''
'6aE80TMRVFbrYb' | ''
'NZVf90IK39QChj' | ''
'aOLJ3L8Y38KHn3' | ''

error INVALID_PARAMETER_VALUE.LENGTH unordered
SELECT randstr(-1, 0)

query unordered
SELECT * FROM collations() WHERE name = 'UTF8_BINARY'
---- CATALOG: string not null, SCHEMA: string not null, NAME: string not null, LANGUAGE: string, COUNTRY: string, ACCENT_SENSITIVITY: string not null, CASE_SENSITIVITY: string not null, PAD_ATTRIBUTE: string not null, ICU_VERSION: string
'SYSTEM' | 'BUILTIN' | 'UTF8_BINARY' | NULL | NULL | 'ACCENT_SENSITIVE' | 'CASE_SENSITIVE' | 'NO_PAD' | NULL
