setup
CREATE TEMP VIEW texts AS SELECT * FROM VALUES ('2024'), ('2024-2'), (' 2024-02-29 '), ('2023-02-29'), ('2024-2-9T1'),
  ('2024-02-29 junk'), ('2024-03-10 02:30:00'), ('2024-11-03 01:30:00.1234567'), ('2024-01-01 10:00:00Z'),
  ('2024-01-01T10:00:00.5+5:30'), ('2024-01-01 10:00:00 Europe/Oslo'), ('2024-01-01 10:00:00 PST'), ('2024-01-01 10:00Z'),
  ('2024-01-01 10:00:00 GMT-0330'), ('2024-01-01 10:00:00+19'), ('2024-01-01 24:00:00'), ('2024-01-01 10:00:00.'),
  ('-0044-03-15'), ('+12345-01-01'), ('1234567'), ('24-01-01'), ('2024-'), ('2024-01-01T'), ('today'), (''), (NULL) AS v(s);
CREATE TEMP VIEW moments AS SELECT t, CAST(t AS DATE) AS d, CAST(t AS TIMESTAMP_NTZ) AS n FROM VALUES
  (TIMESTAMP '2024-02-29 23:59:59.999999'), (TIMESTAMP '2021-01-03 00:00:00'), (TIMESTAMP '1969-12-31 12:30:00.5'),
  (TIMESTAMP '2024-03-09 10:30:00'), (TIMESTAMP '2024-11-03 09:30:00'), (TIMESTAMP '1582-10-10 01:02:03'),
  (TIMESTAMP '2700-07-31 07:00:00'), (NULL) AS v(t)

query unordered with spark.sql.ansi.enabled=false
SELECT s, string(date(s)) AS d, string(timestamp(s)) AS t, string(CAST(s AS TIMESTAMP_NTZ)) AS n FROM texts
---- s: string, d: string, t: string, n: string
' 2024-02-29 '                    | '2024-02-29'     | '2024-02-29 00:00:00'        | '2024-02-29 00:00:00'
''                                | NULL             | NULL                         | NULL
'+12345-01-01'                    | '+12345-01-01'   | '+12345-01-01 00:00:00'      | '+12345-01-01 00:00:00'
'-0044-03-15'                     | '-0044-03-15'    | '-0044-03-15 00:00:00'       | '-0044-03-15 00:00:00'
'1234567'                         | '+1234567-01-01' | NULL                         | NULL
'2023-02-29'                      | NULL             | NULL                         | NULL
'2024'                            | '2024-01-01'     | '2024-01-01 00:00:00'        | '2024-01-01 00:00:00'
'2024-'                           | NULL             | NULL                         | NULL
'2024-01-01 10:00:00 Europe/Oslo' | '2024-01-01'     | '2024-01-01 09:00:00'        | '2024-01-01 10:00:00'
'2024-01-01 10:00:00 GMT-0330'    | '2024-01-01'     | '2024-01-01 13:30:00'        | '2024-01-01 10:00:00'
'2024-01-01 10:00:00 PST'         | '2024-01-01'     | '2024-01-01 18:00:00'        | '2024-01-01 10:00:00'
'2024-01-01 10:00:00+19'          | '2024-01-01'     | NULL                         | NULL
'2024-01-01 10:00:00.'            | '2024-01-01'     | '2024-01-01 10:00:00'        | '2024-01-01 10:00:00'
'2024-01-01 10:00:00Z'            | '2024-01-01'     | '2024-01-01 10:00:00'        | '2024-01-01 10:00:00'
'2024-01-01 10:00Z'               | '2024-01-01'     | NULL                         | NULL
'2024-01-01 24:00:00'             | '2024-01-01'     | NULL                         | NULL
'2024-01-01T'                     | '2024-01-01'     | NULL                         | NULL
'2024-01-01T10:00:00.5+5:30'      | '2024-01-01'     | '2024-01-01 04:30:00.5'      | '2024-01-01 10:00:00.5'
'2024-02-29 junk'                 | '2024-02-29'     | NULL                         | NULL
'2024-03-10 02:30:00'             | '2024-03-10'     | '2024-03-10 02:30:00'        | '2024-03-10 02:30:00'
'2024-11-03 01:30:00.1234567'     | '2024-11-03'     | '2024-11-03 01:30:00.123456' | '2024-11-03 01:30:00.123456'
'2024-2'                          | '2024-02-01'     | '2024-02-01 00:00:00'        | '2024-02-01 00:00:00'
'2024-2-9T1'                      | '2024-02-09'     | '2024-02-09 01:00:00'        | '2024-02-09 01:00:00'
'24-01-01'                        | NULL             | NULL                         | NULL
'today'                           | NULL             | NULL                         | NULL
NULL                              | NULL             | NULL                         | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT s, unix_micros(try_cast(s AS TIMESTAMP)) AS micros FROM texts
---- s: string, micros: bigint
' 2024-02-29 '                    | 1709193600000000
''                                | NULL
'+12345-01-01'                    | 327403411200000000
'-0044-03-15'                     | -63549331622000000
'1234567'                         | NULL
'2023-02-29'                      | NULL
'2024'                            | 1704096000000000
'2024-'                           | NULL
'2024-01-01 10:00:00 Europe/Oslo' | 1704099600000000
'2024-01-01 10:00:00 GMT-0330'    | 1704115800000000
'2024-01-01 10:00:00 PST'         | 1704132000000000
'2024-01-01 10:00:00+19'          | NULL
'2024-01-01 10:00:00.'            | 1704132000000000
'2024-01-01 10:00:00Z'            | 1704103200000000
'2024-01-01 10:00Z'               | NULL
'2024-01-01 24:00:00'             | NULL
'2024-01-01T'                     | NULL
'2024-01-01T10:00:00.5+5:30'      | 1704083400500000
'2024-02-29 junk'                 | NULL
'2024-03-10 02:30:00'             | 1710066600000000
'2024-11-03 01:30:00.1234567'     | 1730622600123456
'2024-2'                          | 1706774400000000
'2024-2-9T1'                      | 1707469200000000
'24-01-01'                        | NULL
'today'                           | NULL
NULL                              | NULL

error CAST_INVALID_INPUT unordered
SELECT CAST(s AS DATE) FROM texts

query
SELECT to_date('epoch'), to_timestamp(' Epoch')
---- to_date(epoch): date, to_timestamp( Epoch): timestamp
1970-01-01 | 1970-01-01 00:00:00

query
SELECT CAST('epoch' AS DATE), CAST('Epoch' AS TIMESTAMP), CAST('today' AS DATE) = current_date() AS today
---- CAST(epoch AS DATE): date, CAST(Epoch AS TIMESTAMP): timestamp, today: boolean
1970-01-01 | 1970-01-01 00:00:00 | true

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT string(t), date(t), date(n), timestamp(d), timestamp(n), CAST(t AS TIMESTAMP_NTZ), CAST(d AS TIMESTAMP_NTZ) FROM moments
---- t: string, t: date, n: date, d: timestamp, n: timestamp, t: timestamp_ntz, d: timestamp_ntz
'1582-10-09 17:09:05'        | 1582-10-09 | 1582-10-10 | 1582-10-10 07:52:58 | 1582-10-10 08:55:01        | 1582-10-09 17:09:05        | 1582-10-10 00:00:00
'1969-12-31 04:30:00.5'      | 1969-12-31 | 1969-12-31 | 1969-12-31 08:00:00 | 1969-12-31 20:30:00.5      | 1969-12-31 04:30:00.5      | 1969-12-31 00:00:00
'2021-01-02 16:00:00'        | 2021-01-02 | 2021-01-03 | 2021-01-03 08:00:00 | 2021-01-03 08:00:00        | 2021-01-02 16:00:00        | 2021-01-03 00:00:00
'2024-02-29 15:59:59.999999' | 2024-02-29 | 2024-02-29 | 2024-02-29 08:00:00 | 2024-03-01 07:59:59.999999 | 2024-02-29 15:59:59.999999 | 2024-02-29 00:00:00
'2024-03-09 02:30:00'        | 2024-03-09 | 2024-03-09 | 2024-03-09 08:00:00 | 2024-03-09 18:30:00        | 2024-03-09 02:30:00        | 2024-03-09 00:00:00
'2024-11-03 01:30:00'        | 2024-11-03 | 2024-11-03 | 2024-11-03 07:00:00 | 2024-11-03 17:30:00        | 2024-11-03 01:30:00        | 2024-11-03 00:00:00
'2700-07-31 00:00:00'        | 2700-07-31 | 2700-07-31 | 2700-07-31 07:00:00 | 2700-07-31 14:00:00        | 2700-07-31 00:00:00        | 2700-07-31 00:00:00
NULL                         | NULL       | NULL       | NULL                | NULL                       | NULL                       | NULL

query unordered
SELECT bigint(t), double(t), float(t), CAST(t AS DECIMAL(14, 3)), try_cast(t AS INT) FROM moments
---- t: bigint, t: double, t: float, t: decimal(14,3), t: int
-12219721077 | -12219721077.0    | -1.2219721e+10 | -12219721077.000 | NULL
-41400       | -41399.5          | -41399.5       | -41399.500       | -41400
1609632000   | 1609632000.0      | 1.609632e+09   | 1609632000.000   | 1609632000
1709251199   | 1709251199.999999 | 1.7092512e+09  | 1709251200.000   | 1709251199
1709980200   | 1709980200.0      | 1.7099802e+09  | 1709980200.000   | 1709980200
1730626200   | 1730626200.0      | 1.7306262e+09  | 1730626200.000   | 1730626200
23054828400  | 23054828400.0     | 2.3054828e+10  | 23054828400.000  | NULL
NULL         | NULL              | NULL           | NULL             | NULL

query unordered with spark.sql.ansi.enabled=false
SELECT tinyint(t), boolean(t), int(d), CAST(t AS DECIMAL(5, 0)) FROM moments
---- t: tinyint, t: boolean, d: int, t: decimal(5,0)
NULL | NULL | NULL | NULL
NULL | true | NULL | -41400
NULL | true | NULL | NULL
NULL | true | NULL | NULL
NULL | true | NULL | NULL
NULL | true | NULL | NULL
NULL | true | NULL | NULL
NULL | true | NULL | NULL

error CAST_OVERFLOW unordered
SELECT int(t) FROM moments

query
SELECT timestamp(1), timestamp(-1.5), timestamp(1.0000019), timestamp(2.5D), string(timestamp(9223372036854775807))
---- 1: timestamp not null, -1.5: timestamp not null, 1.0000019: timestamp not null, 2.5: timestamp, 9223372036854775807: string not null
1970-01-01 00:00:01 | 1969-12-31 23:59:58.5 | 1970-01-01 00:00:01.000001 | 1970-01-01 00:00:02.5 | '+294247-01-10 04:00:54.775807'

error CAST_INVALID_INPUT
SELECT timestamp(double('NaN'))

error CAST_OVERFLOW
SELECT timestamp(1e300)

query with spark.sql.ansi.enabled=false
SELECT timestamp(true), timestamp(double('NaN')), string(timestamp(1e300))
---- true: timestamp not null, NaN: timestamp, 1.0E300: string
1970-01-01 00:00:00.000001 | NULL | '+294247-01-10 04:00:54.775807'

query
SELECT int(INTERVAL '1 02' DAY TO HOUR), CAST(INTERVAL '-1:2.55' MINUTE TO SECOND AS DECIMAL(5, 1)), bigint(INTERVAL 2 YEARS)
---- INTERVAL '1 02' DAY TO HOUR: int not null, CAST(INTERVAL '-01:02.55' MINUTE TO SECOND AS DECIMAL(5,1)): decimal(5,1), INTERVAL '2' YEAR: bigint not null
26 | -62.6 | 2

query
SELECT CAST(1.5 AS INTERVAL SECOND), CAST(14 AS INTERVAL YEAR TO MONTH), CAST(INTERVAL '-1-11' YEAR TO MONTH AS INTERVAL YEAR)
---- CAST(1.5 AS INTERVAL SECOND): interval second not null, CAST(14 AS INTERVAL YEAR TO MONTH): interval year to month not null, CAST(INTERVAL '-1-11' YEAR TO MONTH AS INTERVAL YEAR): interval year not null
0d 00:00:01.5 | 1y 2m | -1y 0m

query
SELECT CAST('1 02:03' AS INTERVAL DAY TO MINUTE), try_cast('x' AS INTERVAL DAY), CAST('x' AS INTERVAL)
---- CAST(1 02:03 AS INTERVAL DAY TO MINUTE): interval day to minute, TRY_CAST(x AS INTERVAL DAY): interval day, CAST(x AS INTERVAL): interval
1d 02:03:00 | NULL | NULL

error INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING_WITH_NOTICE with spark.sql.ansi.enabled=false
SELECT CAST('x' AS INTERVAL DAY)

error CAST_OVERFLOW with spark.sql.ansi.enabled=false
SELECT tinyint(INTERVAL 1000 DAYS)

error CAST_OVERFLOW
SELECT CAST(9999999999999 AS INTERVAL DAY)

query unordered with spark.sql.timeType.enabled=true
SELECT string(try_cast(s AS TIME)) AS t FROM VALUES ('1:2'), ('12:00:00.5 am'), ('6:30 PM'), ('13:00 PM'), ('24:00'), ('7') AS v(s)
---- t: string
'00:00:00.5'
'01:02:00'
'18:30:00'
NULL
NULL
NULL
