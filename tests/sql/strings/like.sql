setup
CREATE TEMP VIEW notes AS SELECT * FROM VALUES
  '', 'a', 'a_c', 'a%c', 'aéc', 'line\nbreak', NULL, 'the quick brown fox jumps over the lazy dog', 'a long text that ends in qui',
  'ck is how this long text starts', 'lazy comes before QUICK and quick in this one', 'quicklazy' AS t(note)

query unordered
SELECT note, note LIKE '', note LIKE '%', note LIKE '_', note LIKE 'a_c', note LIKE 'a\\_c', note LIKE 'a#%c' ESCAPE '#', note LIKE 'line_break' FROM notes
---- note: string, note LIKE : boolean, note LIKE %: boolean, note LIKE _: boolean, note LIKE a_c: boolean, note LIKE a\\_c: boolean, note LIKE a#%c ESCAPE '#': boolean, note LIKE line_break: boolean
''                                       | true  | true | false | false | false | false | false
'a long text that ends in qui'           | false | true | false | false | false | false | false
'a%c'                                    | false | true | false | true  | false | true  | false
'a'                                      | false | true | true  | false | false | false | false
'a_c'                                    | false | true | false | true  | true  | false | false
'aéc'                                    | false | true | false | true  | false | false | false
'ck is how this long text starts'        | false | true | false | false | false | false | false
'lazy comes before QUICK and quick in this one' | false | true | false | false | false | false | false
'line\nbreak'                            | false | true | false | false | false | false | true
'quicklazy'                              | false | true | false | false | false | false | false
'the quick brown fox jumps over the lazy dog' | false | true | false | false | false | false | false
NULL                                     | NULL  | NULL | NULL  | NULL  | NULL  | NULL  | NULL

query unordered
SELECT note, note LIKE '%quick%', note LIKE '%quick%lazy%', note LIKE 'the q%dog', note LIKE '%qu_ck%', note LIKE '%_c', note LIKE 'a%%a', note NOT LIKE '%o_' FROM notes
---- note: string, note LIKE %quick%: boolean, note LIKE %quick%lazy%: boolean, note LIKE the q%dog: boolean, note LIKE %qu_ck%: boolean, note LIKE %_c: boolean, note LIKE a%%a: boolean, (NOT note LIKE %o_): boolean
''                                       | false | false | false | false | false | false | true
'a long text that ends in qui'           | false | false | false | false | false | false | true
'a%c'                                    | false | false | false | false | true  | false | true
'a'                                      | false | false | false | false | false | false | true
'a_c'                                    | false | false | false | false | true  | false | true
'aéc'                                    | false | false | false | false | true  | false | true
'ck is how this long text starts'        | false | false | false | false | false | false | true
'lazy comes before QUICK and quick in this one' | true  | false | false | true  | false | false | true
'line\nbreak'                            | false | false | false | false | false | false | true
'quicklazy'                              | true  | true  | false | true  | false | false | true
'the quick brown fox jumps over the lazy dog' | true  | true  | true  | true  | false | false | false
NULL                                     | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL

query unordered
SELECT note, note ILIKE 'AÉ_', note ILIKE '%Quick%quick%', 'aéc' LIKE note FROM notes
---- note: string, ilike(note, AÉ_): boolean, ilike(note, %Quick%quick%): boolean, aéc LIKE note: boolean
''                                       | false | false | false
'a long text that ends in qui'           | false | false | false
'a%c'                                    | false | false | true
'a'                                      | false | false | false
'a_c'                                    | false | false | true
'aéc'                                    | true  | false | true
'ck is how this long text starts'        | false | false | false
'lazy comes before QUICK and quick in this one' | false | true  | false
'line\nbreak'                            | false | false | false
'quicklazy'                              | false | false | false
'the quick brown fox jumps over the lazy dog' | false | false | false
NULL                                     | NULL  | NULL  | NULL

query unordered
SELECT note, note LIKE ANY ('a%', '%dog'), note NOT LIKE ALL ('a%', '%dog'), note ILIKE SOME ('A'), note LIKE ALL (upper('%'), NULL) FROM notes
---- note: string, likeany(note): boolean, notlikeall(note): boolean, likeany(lower(note)): boolean, (note LIKE upper(%) AND note LIKE NULL): boolean
''                                       | false | true  | false | NULL
'a long text that ends in qui'           | true  | false | false | NULL
'a%c'                                    | true  | false | false | NULL
'a'                                      | true  | false | true  | NULL
'a_c'                                    | true  | false | false | NULL
'aéc'                                    | true  | false | false | NULL
'ck is how this long text starts'        | false | true  | false | NULL
'lazy comes before QUICK and quick in this one' | false | true  | false | NULL
'line\nbreak'                            | false | true  | false | NULL
'quicklazy'                              | false | true  | false | NULL
'the quick brown fox jumps over the lazy dog' | true  | false | false | NULL
NULL                                     | NULL  | NULL  | NULL  | NULL

query unordered
SELECT note, contains(note, 'quick'), contains(note, ''), startswith(note, 'the quick'), startswith(note, 'a'), endswith(note, 'c'), contains('a_c', note), endswith(binary(note), X'63') FROM notes
---- note: string, contains(note, quick): boolean, contains(note, ): boolean, startswith(note, the quick): boolean, startswith(note, a): boolean, endswith(note, c): boolean, contains(a_c, note): boolean, endswith(note, X'63'): boolean
''                                       | false | true | false | false | false | true  | false
'a long text that ends in qui'           | false | true | false | true  | false | false | false
'a%c'                                    | false | true | false | true  | true  | false | true
'a'                                      | false | true | false | true  | false | true  | false
'a_c'                                    | false | true | false | true  | true  | true  | true
'aéc'                                    | false | true | false | true  | true  | false | true
'ck is how this long text starts'        | false | true | false | false | false | false | false
'lazy comes before QUICK and quick in this one' | true  | true | false | false | false | false | false
'line\nbreak'                            | false | true | false | false | false | false | false
'quicklazy'                              | true  | true | false | false | false | false | false
'the quick brown fox jumps over the lazy dog' | true  | true | true  | false | false | false | false
NULL                                     | NULL  | NULL | NULL  | NULL  | NULL  | NULL  | NULL

-- Rows that a function made lie next to each other in memory, and a match must not span two.
query unordered
SELECT count_if(text LIKE '%7 and then%9%'), count_if(text LIKE '%0row%'), count_if(contains(text, '11')) FROM (SELECT concat('row ', id, ' and then ', id * 7) AS text FROM range(5000))
---- count_if(text LIKE %7 and then%9%): bigint not null, count_if(text LIKE %0row%): bigint not null, count_if(contains(text, 11)): bigint not null
500 | 0 | 455

error INVALID_FORMAT.ESC_AT_THE_END unordered
SELECT 'a' LIKE 'a\\'

error INVALID_FORMAT.ESC_IN_THE_MIDDLE unordered
SELECT 'a' LIKE '\\a'

error INVALID_ESCAPE_CHAR unordered
SELECT like('a', 'a', 'ab')
