setup
CREATE TEMP VIEW moments AS SELECT t, CAST(t AS DATE) AS d, CAST(t AS TIMESTAMP_NTZ) AS n FROM VALUES
  (TIMESTAMP '2024-02-29 23:59:59.999999'), (TIMESTAMP '2021-01-03 00:00:00'), (TIMESTAMP '1969-12-31 12:30:00.5'),
  (TIMESTAMP '2024-03-09 10:30:00'), (TIMESTAMP '2024-11-03 09:30:00'), (TIMESTAMP '1582-10-10 01:02:03'),
  (TIMESTAMP '2700-07-31 07:00:00'), (NULL) AS v(t)

query unordered
SELECT date_format(t, 'G GGGG y yy yyyyy D DDD M MMM MMMM LL d Q QQQ QQQQ E EEEE F') FROM moments
---- date_format(t, G GGGG y yy yyyyy D DDD M MMM MMMM LL d Q QQQ QQQQ E EEEE F): string
'AD Anno Domini 1582 82 01582 283 283 10 Oct October 10 10 4 Q4 4th quarter Sun Sunday 3'
'AD Anno Domini 1969 69 01969 365 365 12 Dec December 12 31 4 Q4 4th quarter Wed Wednesday 3'
'AD Anno Domini 2021 21 02021 3 003 1 Jan January 01 3 1 Q1 1st quarter Sun Sunday 3'
'AD Anno Domini 2024 24 02024 308 308 11 Nov November 11 3 4 Q4 4th quarter Sun Sunday 3'
'AD Anno Domini 2024 24 02024 60 060 2 Feb February 02 29 1 Q1 1st quarter Thu Thursday 1'
'AD Anno Domini 2024 24 02024 69 069 3 Mar March 03 9 1 Q1 1st quarter Sat Saturday 2'
'AD Anno Domini 2700 00 02700 212 212 7 Jul July 07 31 3 Q3 3rd quarter Tue Tuesday 3'
NULL

query unordered
SELECT date_format(t, "a h K kk H mm s S SSS SSSSSSSSS 'o''clock' [HH]"), from_unixtime(unix_seconds(t)) FROM moments
---- date_format(t, a h K kk H mm s S SSS SSSSSSSSS 'o''clock' [HH]): string, from_unixtime(unix_seconds(t), yyyy-MM-dd HH:mm:ss): string
'AM 1 1 01 1 02 3 0 000 000000000 o\'clock 01' | '1582-10-10 01:02:03'
'AM 10 10 10 10 30 0 0 000 000000000 o\'clock 10' | '2024-03-09 10:30:00'
'AM 12 0 24 0 00 0 0 000 000000000 o\'clock 00' | '2021-01-03 00:00:00'
'AM 7 7 07 7 00 0 0 000 000000000 o\'clock 07' | '2700-07-31 07:00:00'
'AM 9 9 09 9 30 0 0 000 000000000 o\'clock 09' | '2024-11-03 09:30:00'
'PM 11 11 23 23 59 59 9 999 999999000 o\'clock 23' | '2024-02-29 23:59:59'
'PM 12 0 12 12 30 0 5 500 500000000 o\'clock 12' | '1969-12-31 12:30:00'
NULL                                     | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT date_format(t, 'VV z zzzz O OOOO X XXX xx Z ZZZZ ZZZZZ') FROM moments WHERE year(t) BETWEEN 1960 AND 2100
---- date_format(t, VV z zzzz O OOOO X XXX xx Z ZZZZ ZZZZZ): string
'America/Los_Angeles PST Pacific Standard Time GMT-8 GMT-08:00 -08 -08:00 -0800 -0800 GMT-08:00 -08:00'
'America/Los_Angeles PST Pacific Standard Time GMT-8 GMT-08:00 -08 -08:00 -0800 -0800 GMT-08:00 -08:00'
'America/Los_Angeles PST Pacific Standard Time GMT-8 GMT-08:00 -08 -08:00 -0800 -0800 GMT-08:00 -08:00'
'America/Los_Angeles PST Pacific Standard Time GMT-8 GMT-08:00 -08 -08:00 -0800 -0800 GMT-08:00 -08:00'
'America/Los_Angeles PST Pacific Standard Time GMT-8 GMT-08:00 -08 -08:00 -0800 -0800 GMT-08:00 -08:00'

query with spark.sql.session.timeZone=Asia/Kathmandu
SELECT date_format(TIMESTAMP '2024-01-01', 'X XX xxx O'), date_format(DATE '-0044-03-15', 'yyyy yy'), date_format(DATE '12345-01-01', 'yyyy G')
---- date_format(TIMESTAMP '2024-01-01 00:00:00', X XX xxx O): string not null, date_format(DATE '-0044-03-15', yyyy yy): string not null, date_format(DATE '+12345-01-01', yyyy G): string not null
'+0545 +0545 +05:45 GMT+5:45' | '-0044 44' | '+12345 AD'

query unordered
SELECT p, date_format(TIMESTAMP '2024-01-09 05:06:07', p) FROM VALUES ('dd/MM'), ('XXX x'), (''), ('年y'), (NULL) AS v(p)
---- p: string, date_format(TIMESTAMP '2024-01-09 05:06:07', p): string
''      | ''
'XXX x' | 'Z +00'
'dd/MM' | '09/01'
'年y'    | '年2024'
NULL    | NULL

error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION
SELECT date_format(DATE '2020-01-01', 'YYYY')

error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_WEEK_BASED_PATTERN
SELECT date_format(DATE '2020-01-01', 'e')

error INVALID_DATETIME_PATTERN.WITH_SUGGESTION
SELECT date_format(DATE '2020-01-01', 'b')

error INVALID_DATETIME_PATTERN.LENGTH
SELECT date_format(DATE '2020-01-01', 'qqqqq')

error INVALID_DATETIME_PATTERN.ILLEGAL_CHARACTER
SELECT to_date('1', 'Q')

error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION
SELECT to_date('Mon', 'E')

query unordered with spark.sql.ansi.enabled=false, spark.sql.session.timeZone=America/Los_Angeles
SELECT s, p, to_timestamp(s, p) AS t, to_date(s, p) AS d, to_timestamp_ntz(s, p) AS n FROM VALUES
  ('20240229', 'yyyyMMdd'), ('2024229', 'yyyyMd'), ('2024-2-9', 'yyyy-MM-dd'), ('2024-2-9', 'y-M-d'), ('2023-02-29', 'yyyy-MM-dd'),
  ('99 feb', 'yy MMM'), ('9 February', 'd MMM'), ('2024 060', 'yyyy DDD'), ('2023 366', 'yyyy D'), ('12:05 AM', 'hh:mm a'),
  ('13 PM', 'hh a'), ('12', 'hh'), ('24', 'kk'), ('24', 'HH'), ('01.5', 'ss.SSS'), ('01.1234', 'ss.SSS'),
  ('20240101120000123', 'yyyyMMddHHmmssSSS'), ('2024-01-01 10', 'yyyy-MM-dd'), ('2024', 'yyyy[-MM[-dd]]'),
  ('2024-03', 'yyyy[-MM[-dd]]'), ('2024 +0530', 'yyyy Z'), ('2024 Z', 'yyyy XXX'), ('2024 +05', 'yyyy X'), ('2024 +05', 'yyyy XXX'),
  ('2024-07 EDT', 'yyyy-MM z'), ('2024 Asia/Tokyo', 'yyyy VV'), ('2024 GMT+8', 'yyyy O'), ('2024-03-10 02:30', 'yyyy-MM-dd HH:mm'),
  ('02024', 'yyyy'), ('2024t1', "yyyy'T'H"), (' 2024', 'yyyy'), (NULL, 'y') AS v(s, p)
---- s: string, p: string not null, t: timestamp, d: date, n: timestamp_ntz
' 2024'             | 'yyyy'              | NULL                  | NULL       | NULL
'01.1234'           | 'ss.SSS'            | NULL                  | NULL       | NULL
'01.5'              | 'ss.SSS'            | 1970-01-01 08:00:01.5 | 1970-01-01 | 1970-01-01 00:00:01.5
'02024'             | 'yyyy'              | NULL                  | NULL       | NULL
'12'                | 'hh'                | 1970-01-01 08:00:00   | 1970-01-01 | 1970-01-01 00:00:00
'12:05 AM'          | 'hh:mm a'           | 1970-01-01 08:05:00   | 1970-01-01 | 1970-01-01 00:05:00
'13 PM'             | 'hh a'              | NULL                  | NULL       | NULL
'2023 366'          | 'yyyy D'            | NULL                  | NULL       | NULL
'2023-02-29'        | 'yyyy-MM-dd'        | NULL                  | NULL       | NULL
'2024 +05'          | 'yyyy X'            | 2023-12-31 19:00:00   | 2023-12-31 | 2024-01-01 00:00:00
'2024 +05'          | 'yyyy XXX'          | NULL                  | NULL       | NULL
'2024 +0530'        | 'yyyy Z'            | 2023-12-31 18:30:00   | 2023-12-31 | 2024-01-01 00:00:00
'2024 060'          | 'yyyy DDD'          | 2024-02-29 08:00:00   | 2024-02-29 | 2024-02-29 00:00:00
'2024 Asia/Tokyo'   | 'yyyy VV'           | 2023-12-31 15:00:00   | 2023-12-31 | 2024-01-01 00:00:00
'2024 GMT+8'        | 'yyyy O'            | 2023-12-31 16:00:00   | 2023-12-31 | 2024-01-01 00:00:00
'2024 Z'            | 'yyyy XXX'          | 2024-01-01 00:00:00   | 2023-12-31 | 2024-01-01 00:00:00
'2024'              | 'yyyy[-MM[-dd]]'    | 2024-01-01 08:00:00   | 2024-01-01 | 2024-01-01 00:00:00
'2024-01-01 10'     | 'yyyy-MM-dd'        | NULL                  | NULL       | NULL
'2024-03'           | 'yyyy[-MM[-dd]]'    | 2024-03-01 08:00:00   | 2024-03-01 | 2024-03-01 00:00:00
'2024-03-10 02:30'  | 'yyyy-MM-dd HH:mm'  | 2024-03-10 10:30:00   | 2024-03-10 | 2024-03-10 02:30:00
'2024-07 EDT'       | 'yyyy-MM z'         | 2024-07-01 04:00:00   | 2024-06-30 | 2024-07-01 00:00:00
'2024-2-9'          | 'y-M-d'             | 2024-02-09 08:00:00   | 2024-02-09 | 2024-02-09 00:00:00
'2024-2-9'          | 'yyyy-MM-dd'        | NULL                  | NULL       | NULL
'20240101120000123' | 'yyyyMMddHHmmssSSS' | NULL                  | NULL       | NULL
'20240229'          | 'yyyyMMdd'          | 2024-02-29 08:00:00   | 2024-02-29 | 2024-02-29 00:00:00
'2024229'           | 'yyyyMd'            | NULL                  | NULL       | NULL
'2024t1'            | 'yyyy\'T\'H'        | 2024-01-01 09:00:00   | 2024-01-01 | 2024-01-01 01:00:00
'24'                | 'HH'                | NULL                  | NULL       | NULL
'24'                | 'kk'                | 1970-01-01 08:00:00   | 1970-01-01 | 1970-01-01 00:00:00
'9 February'        | 'd MMM'             | NULL                  | NULL       | NULL
'99 feb'            | 'yy MMM'            | 2099-02-01 08:00:00   | 2099-02-01 | 2099-02-01 00:00:00
NULL                | 'y'                 | NULL                  | NULL       | NULL

error CANNOT_PARSE_TIMESTAMP
SELECT to_timestamp('x', 'yyyy')

error CAST_INVALID_INPUT
SELECT to_date('x')

query
SELECT try_to_timestamp('x', 'yyyy'), try_to_timestamp('2020-01-01'), try_to_date('x'), to_timestamp(1.5), to_timestamp_ltz('2020', 'y')
---- try_to_timestamp(x, yyyy): timestamp, try_to_timestamp(2020-01-01): timestamp, try_to_date(x): date, to_timestamp(1.5): timestamp not null, to_timestamp_ltz(2020, y): timestamp not null
NULL | 2020-01-01 00:00:00 | NULL | 1970-01-01 00:00:01.5 | 2020-01-01 00:00:00

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT to_date(t), to_date(t, 'y'), to_timestamp(d), unix_timestamp(t), unix_timestamp(d, 'y'), to_unix_timestamp(n) FROM moments
---- to_date(t): date, to_date(t, y): date, to_timestamp(d): timestamp, unix_timestamp(t, yyyy-MM-dd HH:mm:ss): bigint, unix_timestamp(d, y): bigint, to_unix_timestamp(n, yyyy-MM-dd HH:mm:ss): bigint
1582-10-09 | 1582-10-09 | 1582-10-10 07:52:58 | -12219721077 | -12219696422 | -12219721077
1969-12-31 | 1969-12-31 | 1969-12-31 08:00:00 | -41399       | -57600       | -41399
2021-01-02 | 2021-01-02 | 2021-01-03 08:00:00 | 1609632000   | 1609660800   | 1609632000
2024-02-29 | 2024-02-29 | 2024-02-29 08:00:00 | 1709251199   | 1709193600   | 1709251199
2024-03-09 | 2024-03-09 | 2024-03-09 08:00:00 | 1709980200   | 1709971200   | 1709980200
2024-11-03 | 2024-11-03 | 2024-11-03 07:00:00 | 1730626200   | 1730617200   | 1730626200
2700-07-31 | 2700-07-31 | 2700-07-31 07:00:00 | 23054828400  | 23054828400  | 23054828400
NULL       | NULL       | NULL                | NULL         | NULL         | NULL

query with spark.sql.ansi.enabled=false
SELECT unix_timestamp('1969-12-31 23:59:59'), unix_timestamp('1969-12-31'), to_date(20200101, 'yyyyMMdd'), from_unixtime(-1, 'yyyy')
---- unix_timestamp(1969-12-31 23:59:59, yyyy-MM-dd HH:mm:ss): bigint, unix_timestamp(1969-12-31, yyyy-MM-dd HH:mm:ss): bigint, to_date(20200101, yyyyMMdd): date, from_unixtime(-1, yyyy): string
-1 | NULL | 2020-01-01 | '1969'

query with spark.sql.timestampType=TIMESTAMP_NTZ
SELECT to_timestamp('2020-01-01 10:00:00'), make_timestamp(2020, 1, 1, 0, 0, 0)
---- to_timestamp(2020-01-01 10:00:00): timestamp_ntz, make_timestamp(2020, 1, 1, 0, 0, 0): timestamp_ntz not null
2020-01-01 10:00:00 | 2020-01-01 00:00:00

query with spark.sql.legacy.timeParserPolicy=LEGACY
SELECT to_date('2024-2-9 and more', 'yyyy-MM-dd'), to_timestamp('Mon, 1 January 2024 1:2:3.45', 'EEE, dd MMM yyyy HH:mm:ss.SSS'), try_to_date('2023-02-29', 'yyyy-MM-dd')
---- to_date(2024-2-9 and more, yyyy-MM-dd): date not null, to_timestamp(Mon, 1 January 2024 1:2:3.45, EEE, dd MMM yyyy HH:mm:ss.SSS): timestamp not null, try_to_date(2023-02-29, yyyy-MM-dd): date
2024-02-09 | 2024-01-01 01:02:03.045 | NULL

query unordered with spark.sql.legacy.timeParserPolicy=LEGACY
SELECT date_format(t, 'YYYY ww W u F SSS') FROM moments WHERE year(t) > 1900
---- date_format(t, YYYY ww W u F SSS): string
'1970 01 5 3 5 500'
'2021 02 2 7 1 000'
'2024 09 5 4 5 999'
'2024 10 2 6 2 000'
'2024 45 2 7 1 000'
'2700 31 5 2 5 000'

error INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE_DATETIME_BY_NEW_PARSER with spark.sql.legacy.timeParserPolicy=EXCEPTION
SELECT to_date('2024-2-9', 'yyyy-MM-dd')

query with spark.sql.timeType.enabled=true
SELECT string(to_time('6.30', 'H.mm')) AS by_pattern, string(try_to_time('25:00')) AS impossible
---- by_pattern: string, impossible: string
'06:30:00' | NULL
