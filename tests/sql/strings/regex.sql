setup
CREATE TEMP VIEW lines AS SELECT * FROM VALUES '', 'id=12, name=Zoë, n=345', 'no-digits.here_', 'a\r\nb\n', NULL AS t(line)

query unordered
SELECT line RLIKE '\\d{3}$', regexp(line, '^$'), regexp_like(line, '(?i)ZO'), line RLIKE 'b$', line RLIKE 'a.+b', line RLIKE '(?s)a.+b', 'id' RLIKE line FROM lines
---- RLIKE(line, \\d{3}$): boolean, REGEXP(line, ^$): boolean, REGEXP_LIKE(line, (?i)ZO): boolean, RLIKE(line, b$): boolean, RLIKE(line, a.+b): boolean, RLIKE(line, (?s)a.+b): boolean, RLIKE(id, line): boolean
NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
false | false | false | false | false | false | false
false | false | false | true  | false | true  | false
false | true  | false | false | false | false | true
true  | false | true  | false | false | false | false

query unordered
SELECT regexp_extract(line, '(\\w+)=(\\d+)', 2), regexp_extract(line, '(x)?n'), regexp_extract_all(line, '(\\w+)=|-'), regexp_substr(line, '\\d*'), regexp_count(line, '\\d+'), regexp_instr(line, 'n=') FROM lines
---- regexp_extract(line, (\\w+)=(\\d+), 2): string, regexp_extract(line, (x)?n, 1): string, regexp_extract_all(line, (\\w+)=\|-, 1): array<string>, regexp_substr(line, \\d*): string, regexp_count(line, \\d+): int, regexp_instr(line, n=, 0): int
''   | ''   | ['']                | NULL | 0    | 0
''   | ''   | []                  | NULL | 0    | 0
''   | ''   | []                  | NULL | 0    | 0
'12' | ''   | ['id', 'name', 'n'] | NULL | 2    | 18
NULL | NULL | NULL                | NULL | NULL | NULL

query unordered with spark.sql.variable.substitute=false
SELECT regexp_replace(line, '(?<key>\\w+)=(\\d+)', '$2<\\$${key}$11'), regexp_replace(line, '\\d*', '-'), regexp_replace(line, '^.', '#', 4) FROM lines
---- regexp_replace(line, (?<key>\\w+)=(\\d+), $2<\\$${key}$11, 1): string, regexp_replace(line, \\d*, -, 1): string, regexp_replace(line, ^., #, 4): string
''                              | '-'                                     | ''
'12<$idid1, name=Zoë, 345<$nn1' | '-i-d-=--,- -n-a-m-e-=-Z-o-ë-,- -n-=--' | 'id=#2, name=Zoë, n=345'
'a\r\nb\n'                      | '-a-\r-\n-b-\n-'                        | 'a\r\n#\n'
'no-digits.here_'               | '-n-o---d-i-g-i-t-s-.-h-e-r-e-_-'       | 'no-#igits.here_'
NULL                            | NULL                                    | NULL

query unordered
SELECT split(line, ', '), split(line, '[=,]', 3), split(line, '\\.'), split(line, ''), split(line, '', 2), split(line, '(?=n)'), split(line, '\\s*', 0) FROM lines
---- split(line, , , -1): array<string not null>, split(line, [=,], 3): array<string not null>, split(line, \\., -1): array<string not null>, split(line, , -1): array<string not null>, split(line, , 2): array<string not null>, split(line, (?=n), -1): array<string not null>, split(line, \\s*, 0): array<string not null>
NULL                           | NULL                             | NULL                       | NULL                                     | NULL                           | NULL                               | NULL
['']                           | ['']                             | ['']                       | ['']                                     | ['']                           | ['']                               | ['']
['a\r\nb\n']                   | ['a\r\nb\n']                     | ['a\r\nb\n']               | ['a', '\r', '\n', 'b', '\n']             | ['a', '\r\nb\n']               | ['a\r\nb\n']                       | ['a', '', 'b', '', '']
['id=12', 'name=Zoë', 'n=345'] | ['id', '12', ' name=Zoë, n=345'] | ['id=12, name=Zoë, n=345'] | ['i', 'd', '=', '1', '2', ',', ' ', 'n', 'a', 'm', 'e', '=', 'Z', 'o', 'ë', ',', ' ', 'n', '=', '3', '4', '5'] | ['i', 'd=12, name=Zoë, n=345'] | ['id=12, ', 'name=Zoë, ', 'n=345'] | ['i', 'd', '=', '1', '2', ',', '', 'n', 'a', 'm', 'e', '=', 'Z', 'o', 'ë', ',', '', 'n', '=', '3', '4', '5', '']
['no-digits.here_']            | ['no-digits.here_']              | ['no-digits', 'here_']     | ['n', 'o', '-', 'd', 'i', 'g', 'i', 't', 's', '.', 'h', 'e', 'r', 'e', '_'] | ['n', 'o-digits.here_']        | ['no-digits.here_']                | ['n', 'o', '-', 'd', 'i', 'g', 'i', 't', 's', '.', 'h', 'e', 'r', 'e', '_', '']

-- Where Java's dialect and PCRE2's differ.
query unordered
SELECT pattern, regexp_extract_all('Ab-c_é 1.[x]&É', pattern, 0) AS unicode, regexp_extract_all('Ab-c_e 1.[x]&E', pattern, 0) AS ascii FROM VALUES
  r'[\w-.]+', r'[a-z&&[^bc]]', r'[a-c[x1]]', r'[^a-c[x1]]+', r'\p{Alpha}+', r'\p{Punct}', r'\P{Alnum}', r'\p{IsAlphabetic}+', r'\p{Lu}', r'[\p{L}&&\P{Lu}]+',
  r'\p{InLatin-1Supplement}', r'\p{IsLatin}+', r'\p{javaUpperCase}', r'\u00e9|\055|\x41', r'(?i)é|e', r'(?iu)é', r'(?U)\w+', r'\b\w', r'\Q.[\E', r'[[:alpha:]]',
  r'[]x]', r'(?x) A b # both', r'(?<![a-z])[a-z]', r'\w++', r'[.&]' AS t(pattern)
---- pattern: string not null, unicode: array<string> not null, ascii: array<string> not null
'(?<![a-z])[a-z]'          | ['b', 'c', 'x']                          | ['b', 'c', 'e', 'x']
'(?U)\\w+'                 | ['Ab', 'c_é', '1', 'x', 'É']             | ['Ab', 'c_e', '1', 'x', 'E']
'(?i)é\|e'                 | ['é']                                    | ['e', 'E']
'(?iu)é'                   | ['é', 'É']                               | []
'(?x) A b # both'          | ['Ab']                                   | ['Ab']
'[.&]'                     | ['.', '&']                               | ['.', '&']
'[[:alpha:]]'              | []                                       | []
'[\\p{L}&&\\P{Lu}]+'       | ['b', 'c', 'é', 'x']                     | ['b', 'c', 'e', 'x']
'[\\w-.]+'                 | ['Ab-c_', '1.', 'x']                     | ['Ab-c_e', '1.', 'x', 'E']
'[]x]'                     | ['x', ']']                               | ['x', ']']
'[^a-c[x1]]+'              | ['A', '-', '_é ', '.[', ']&É']           | ['A', '-', '_e ', '.[', ']&E']
'[a-c[x1]]'                | ['b', 'c', '1', 'x']                     | ['b', 'c', '1', 'x']
'[a-z&&[^bc]]'             | ['x']                                    | ['e', 'x']
'\\P{Alnum}'               | ['-', '_', 'é', ' ', '.', '[', ']', '&', 'É'] | ['-', '_', ' ', '.', '[', ']', '&']
'\\Q.[\\E'                 | ['.[']                                   | ['.[']
'\\b\\w'                   | ['A', 'c', '1', 'x']                     | ['A', 'c', '1', 'x', 'E']
'\\p{Alpha}+'              | ['Ab', 'c', 'x']                         | ['Ab', 'c', 'e', 'x', 'E']
'\\p{InLatin-1Supplement}' | ['é', 'É']                               | []
'\\p{IsAlphabetic}+'       | ['Ab', 'c', 'é', 'x', 'É']               | ['Ab', 'c', 'e', 'x', 'E']
'\\p{IsLatin}+'            | ['Ab', 'c', 'é', 'x', 'É']               | ['Ab', 'c', 'e', 'x', 'E']
'\\p{Lu}'                  | ['A', 'É']                               | ['A', 'E']
'\\p{Punct}'               | ['-', '_', '.', '[', ']', '&']           | ['-', '_', '.', '[', ']', '&']
'\\p{javaUpperCase}'       | ['A', 'É']                               | ['A', 'E']
'\\u00e9\|\\055\|\\x41'    | ['A', '-', 'é']                          | ['A', '-']
'\\w++'                    | ['Ab', 'c_', '1', 'x']                   | ['Ab', 'c_e', '1', 'x', 'E']

error INVALID_PARAMETER_VALUE.PATTERN unordered
SELECT 'a' RLIKE '('

error UNNAMED unordered
SELECT split('a{b', '{')

error INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX unordered
SELECT regexp_extract('a', 'a', 1)

error INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX unordered
SELECT regexp_extract_all('a', '(a)', -1)

error INVALID_REGEXP_REPLACE unordered
SELECT regexp_replace('a', 'a', '$1')

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE unordered
SELECT regexp_replace('a', 'a', 'b', 0)

query unordered
SELECT length(regexp_extract(repeat('ab', 500), '((a|b)*)')) AS length
---- length: int not null
1000
