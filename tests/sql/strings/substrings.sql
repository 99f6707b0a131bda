setup
CREATE TEMP VIEW texts AS SELECT * FROM VALUES
  '', 'a', 'héllo wörld 😀!', '  a much longer ASCII text, padded  ', NULL AS t(text)

query unordered
SELECT text, substring(text, 2), substr(text, 0, 2), substr(text, -3, 2), substr(text, -20, 8), substr(text, 3, -1), substr(text, 2, 2147483647) FROM texts
---- text: string, substring(text, 2, 2147483647): string, substr(text, 0, 2): string, substr(text, -3, 2): string, substr(text, -20, 8): string, substr(text, 3, -1): string, substr(text, 2, 2147483647): string
'  a much longer ASCII text, padded  ' | ' a much longer ASCII text, padded  ' | '  ' | 'd ' | 'ASCII te' | ''   | ' a much longer ASCII text, padded  '
''                                     | ''                                    | ''   | ''   | ''         | ''   | ''
'a'                                    | ''                                    | 'a'  | ''   | ''         | ''   | ''
'héllo wörld 😀!'                       | 'éllo wörld 😀!'                       | 'hé' | ' 😀' | 'hé'       | ''   | 'éllo wörld 😀!'
NULL                                   | NULL                                  | NULL | NULL | NULL       | NULL | NULL

query unordered
SELECT left(text, 2), left(text, -1), right(text, 2), right(text, 0), right(text, 99), substr(binary(text), 2, 2), left(binary(text), 2) FROM texts
---- left(text, 2): string, left(text, -1): string, right(text, 2): string, right(text, 0): string, right(text, 99): string, substr(text, 2, 2): binary, left(text, 2): binary
'  ' | ''   | '  ' | ''   | '  a much longer ASCII text, padded  ' | x'2061' | x'2020'
''   | ''   | ''   | ''   | ''                                     | x''     | x''
'a'  | ''   | 'a'  | ''   | 'a'                                    | x''     | x'61'
'hé' | ''   | '😀!' | ''   | 'héllo wörld 😀!'                       | x'c3a9' | x'68c3'
NULL | NULL | NULL | NULL | NULL                                   | NULL    | NULL

query unordered
SELECT length(text), char_length(text), octet_length(text), bit_length(text), length(binary(text)), ascii(text), reverse(text) FROM texts
---- length(text): int, char_length(text): int, octet_length(text): int, bit_length(text): int, length(text): int, ascii(text): int, reverse(text): string
0    | 0    | 0    | 0    | 0    | 0    | ''
1    | 1    | 1    | 8    | 1    | 97   | 'a'
14   | 14   | 19   | 152  | 19   | 104  | '!😀 dlröw olléh'
36   | 36   | 36   | 288  | 36   | 32   | '  deddap ,txet IICSA regnol hcum a  '
NULL | NULL | NULL | NULL | NULL | NULL | NULL

query unordered
SELECT trim(text), ltrim(text), rtrim(text), btrim(text, ' !😀a'), trim(LEADING 'hé' FROM text), rtrim('', text) FROM texts
---- trim(text): string, ltrim(text): string, rtrim(text): string, btrim(text,  !😀a): string, TRIM(LEADING hé FROM text): string, TRIM(TRAILING  FROM text): string
''                                 | ''                                   | ''                                   | ''                               | ''                                     | ''
'a much longer ASCII text, padded' | 'a much longer ASCII text, padded  ' | '  a much longer ASCII text, padded' | 'much longer ASCII text, padded' | '  a much longer ASCII text, padded  ' | '  a much longer ASCII text, padded  '
'a'                                | 'a'                                  | 'a'                                  | ''                               | 'a'                                    | 'a'
'héllo wörld 😀!'                   | 'héllo wörld 😀!'                     | 'héllo wörld 😀!'                     | 'héllo wörld'                    | 'llo wörld 😀!'                         | 'héllo wörld 😀!'
NULL                               | NULL                                 | NULL                                 | NULL                             | NULL                                   | NULL

query unordered
SELECT upper(text), lcase(upper(text)), initcap(text) FROM texts
---- upper(text): string, lcase(upper(text)): string, initcap(text): string
'  A MUCH LONGER ASCII TEXT, PADDED  ' | '  a much longer ascii text, padded  ' | '  A Much Longer Ascii Text, Padded  '
''                                     | ''                                     | ''
'A'                                    | 'a'                                    | 'A'
'HÉLLO WÖRLD 😀!'                       | 'héllo wörld 😀!'                       | 'Héllo Wörld 😀!'
NULL                                   | NULL                                   | NULL

query unordered
SELECT upper('ßŉ'), lower('ΑΣ İ'), initcap('éa bÉ\tc ßa ǆa a-b  ΑΣ')
---- upper(ßŉ): string not null, lower(ΑΣ İ): string not null, initcap(éa bÉ\tc ßa ǆa a-b  ΑΣ): string not null
'SSʼN' | 'ας i̇' | 'Éa Bé\tc Ssa ǅa A-b  Ας'

query unordered
SELECT instr(text, 'l'), instr(text, ''), locate('l', text, 5), locate('a', text, 0), locate('a', text, NULL), position('padded', text) FROM texts
---- instr(text, l): int, instr(text, ): int, locate(l, text, 5): int, locate(a, text, 0): int, locate(a, text, NULL): int, position(padded, text, 1): int
0    | 1    | 0    | 0    | 0 | 0
0    | 1    | 0    | 0    | 0 | 0
10   | 1    | 10   | 0    | 0 | 29
3    | 1    | 10   | 0    | 0 | 0
NULL | NULL | NULL | NULL | 0 | NULL

query unordered
SELECT n, substring_index('a.b..c', '.', n), substring_index('aaa', 'aa', n), split_part('a.b..c', '.', n), split_part('abc', '', n) FROM VALUES -5, -2, -1, 1, 2, 4, 5 AS t(n)
---- n: int not null, substring_index(a.b..c, ., n): string not null, substring_index(aaa, aa, n): string not null, split_part(a.b..c, ., n): string, split_part(abc, , n): string
-1 | 'c'      | ''    | 'c' | 'abc'
-2 | '.c'     | 'a'   | ''  | ''
-5 | 'a.b..c' | 'aaa' | ''  | ''
1  | 'a'      | ''    | 'a' | 'abc'
2  | 'a.b'    | 'a'   | 'b' | ''
4  | 'a.b..c' | 'aaa' | 'c' | ''
5  | 'a.b..c' | 'aaa' | ''  | ''

error INVALID_INDEX_OF_ZERO unordered
SELECT split_part('a', ',', 0)

query unordered
SELECT substring(12345, '2', 2L), length(1.50), length(NULL), upper(true), substr(NULL, 1)
---- substring(12345, 2, 2): string, length(1.50): int not null, length(NULL): int, upper(true): string not null, substr(NULL, 1, 2147483647): string
'23' | 4 | NULL | 'TRUE' | NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE unordered
SELECT length(array(1))

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION unordered
SELECT substring('a')

query unordered
SELECT hex(initcap(text)) AS bytes FROM VALUES 'İı', 'aİ ŉa ﬁx ', 'Σ ΑΣ AΣB ΣΣ' AS t(text)
---- bytes: string not null
'4169CC8720CABC4E612046697820'
'C4B0C4B1'
'CEA320CE91CF822041CF836220CEA3CF82'
