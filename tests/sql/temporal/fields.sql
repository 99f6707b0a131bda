setup
CREATE TEMP VIEW moments AS SELECT t, CAST(t AS DATE) AS d, CAST(t AS TIMESTAMP_NTZ) AS n FROM VALUES
  (TIMESTAMP '2024-02-29 23:59:59.999999'), (TIMESTAMP '2021-01-03 00:00:00'), (TIMESTAMP '1969-12-31 12:30:00.5'),
  (TIMESTAMP '2024-03-09 10:30:00'), (TIMESTAMP '2024-11-03 09:30:00'), (TIMESTAMP '1582-10-10 01:02:03'),
  (TIMESTAMP '2700-07-31 07:00:00'), (NULL) AS v(t)

query unordered
SELECT year(d), quarter(d), month(d), weekofyear(d), day(d), dayofyear(d), dayofweek(d), weekday(d), dayname(d), monthname(d) FROM moments
---- year(d): int, quarter(d): int, month(d): int, weekofyear(d): int, day(d): int, dayofyear(d): int, dayofweek(d): int, weekday(d): int, dayname(d): string, monthname(d): string
1582 | 4    | 10   | 40   | 10   | 283  | 1    | 6    | 'Sun' | 'Oct'
1969 | 4    | 12   | 1    | 31   | 365  | 4    | 2    | 'Wed' | 'Dec'
2021 | 1    | 1    | 53   | 3    | 3    | 1    | 6    | 'Sun' | 'Jan'
2024 | 1    | 2    | 9    | 29   | 60   | 5    | 3    | 'Thu' | 'Feb'
2024 | 1    | 3    | 10   | 9    | 69   | 7    | 5    | 'Sat' | 'Mar'
2024 | 4    | 11   | 44   | 3    | 308  | 1    | 6    | 'Sun' | 'Nov'
2700 | 3    | 7    | 31   | 31   | 212  | 3    | 1    | 'Tue' | 'Jul'
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL  | NULL

query unordered with spark.sql.session.timeZone=Asia/Kathmandu
SELECT hour(t), minute(t), second(t), dayofmonth(t), hour(n), hour(d), year('2020-05-01') FROM moments
---- hour(t): int, minute(t): int, second(t): int, dayofmonth(t): int, hour(n): int, hour(d): int, year(2020-05-01): int
12   | 45   | 0    | 31   | 7    | 0    | 2020
15   | 15   | 0    | 3    | 9    | 0    | 2020
16   | 15   | 0    | 9    | 10   | 0    | 2020
18   | 0    | 0    | 31   | 12   | 0    | 2020
5    | 44   | 59   | 1    | 23   | 0    | 2020
5    | 45   | 0    | 3    | 0    | 0    | 2020
6    | 43   | 19   | 10   | 1    | 0    | 2020
NULL | NULL | NULL | NULL | NULL | NULL | 2020

query unordered
SELECT extract(YEAROFWEEK FROM d), extract(dow_iso FROM t), extract(SECONDS FROM t), date_part('hr', n), datepart('doy', d), date_part(NULL, d) FROM moments
---- extract(YEAROFWEEK FROM d): int, extract(dow_iso FROM t): int, extract(SECONDS FROM t): decimal(8,6), date_part(hr, n): int, datepart(doy FROM d): int, date_part(NULL, d): double
1582 | 7    | 3.000000  | 1    | 283  | NULL
1970 | 3    | 0.500000  | 12   | 365  | NULL
2020 | 7    | 0.000000  | 0    | 3    | NULL
2024 | 4    | 59.999999 | 23   | 60   | NULL
2024 | 6    | 0.000000  | 10   | 69   | NULL
2024 | 7    | 0.000000  | 9    | 308  | NULL
2700 | 2    | 0.000000  | 7    | 212  | NULL
NULL | NULL | NULL      | NULL | NULL | NULL

query
SELECT extract(DAY FROM i), extract(HOUR FROM i), extract(MINUTE FROM i), extract(SECOND FROM i) FROM VALUES (INTERVAL '-1 02:03:04.5' DAY TO SECOND) AS v(i)
---- extract(DAY FROM i): int not null, extract(HOUR FROM i): tinyint not null, extract(MINUTE FROM i): tinyint not null, extract(SECOND FROM i): decimal(8,6) not null
-1 | -2 | -3 | -4.500000

query
SELECT extract(YEAR FROM INTERVAL '-2-11' YEAR TO MONTH), extract(MONTH FROM INTERVAL 14 MONTHS)
---- extract(YEAR FROM INTERVAL '-2-11' YEAR TO MONTH): int not null, extract(MONTH FROM INTERVAL '14' MONTH): tinyint not null
-2 | 2

query
SELECT extract(MONTH FROM i), extract(DAY FROM i), extract(HOUR FROM i), extract(SECOND FROM i) FROM VALUES (make_interval(1, 2, 0, 3, 50, 0, 61.5)) AS v(i)
---- extract(MONTH FROM i): tinyint not null, extract(DAY FROM i): int not null, extract(HOUR FROM i): tinyint not null, extract(SECOND FROM i): decimal(8,6) not null
2 | 5 | 2 | 1.500000

error INVALID_EXTRACT_FIELD
SELECT extract(DAY FROM INTERVAL 1 HOUR)

error INVALID_EXTRACT_FIELD
SELECT extract(EPOCH FROM DATE '2020-01-01')

error NON_FOLDABLE_ARGUMENT unordered
SELECT date_part(string(d), d) FROM moments

error UNSUPPORTED_TIME_TYPE
SELECT hour(TIME '01:02:03')

query unordered with spark.sql.timeType.enabled=true
SELECT hour(TIME '01:02:03'), extract(SECOND FROM TIME '01:02:03.5'), string(time_trunc('minute', make_time(1, 2, 3.5))) AS cut
---- hour(TIME '01:02:03'): int, extract(SECOND FROM TIME '01:02:03.5'): decimal(8,6), cut: string
1 | 3.500000 | '01:02:00'

query unordered
SELECT trunc(d, 'week'), trunc(d, 'MM'), trunc(d, 'quarter'), trunc(t, 'yyyy'), trunc(d, 'day') FROM moments
---- trunc(d, week): date, trunc(d, MM): date, trunc(d, quarter): date, trunc(t, yyyy): date, trunc(d, day): date
1582-10-04 | 1582-10-01 | 1582-10-01 | 1582-01-01 | NULL
1969-12-29 | 1969-12-01 | 1969-10-01 | 1969-01-01 | NULL
2020-12-28 | 2021-01-01 | 2021-01-01 | 2021-01-01 | NULL
2024-02-26 | 2024-02-01 | 2024-01-01 | 2024-01-01 | NULL
2024-03-04 | 2024-03-01 | 2024-01-01 | 2024-01-01 | NULL
2024-10-28 | 2024-11-01 | 2024-10-01 | 2024-01-01 | NULL
2700-07-30 | 2700-07-01 | 2700-07-01 | 2700-01-01 | NULL
NULL       | NULL       | NULL       | NULL       | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT date_trunc('millisecond', t), date_trunc('hour', t), date_trunc('DD', t), date_trunc('week', t), date_trunc('year', n) FROM moments
---- date_trunc(millisecond, t): timestamp, date_trunc(hour, t): timestamp, date_trunc(DD, t): timestamp, date_trunc(week, t): timestamp, date_trunc(year, n): timestamp
1582-10-10 01:02:03     | 1582-10-10 00:52:58 | 1582-10-09 07:52:58 | 1582-10-04 07:52:58 | 1582-01-01 07:52:58
1969-12-31 12:30:00.5   | 1969-12-31 12:00:00 | 1969-12-31 08:00:00 | 1969-12-29 08:00:00 | 1969-01-01 08:00:00
2021-01-03 00:00:00     | 2021-01-03 00:00:00 | 2021-01-02 08:00:00 | 2020-12-28 08:00:00 | 2021-01-01 08:00:00
2024-02-29 23:59:59.999 | 2024-02-29 23:00:00 | 2024-02-29 08:00:00 | 2024-02-26 08:00:00 | 2024-01-01 08:00:00
2024-03-09 10:30:00     | 2024-03-09 10:00:00 | 2024-03-09 08:00:00 | 2024-03-04 08:00:00 | 2024-01-01 08:00:00
2024-11-03 09:30:00     | 2024-11-03 09:00:00 | 2024-11-03 07:00:00 | 2024-10-28 07:00:00 | 2024-01-01 08:00:00
2700-07-31 07:00:00     | 2700-07-31 07:00:00 | 2700-07-31 07:00:00 | 2700-07-30 07:00:00 | 2700-01-01 08:00:00
NULL                    | NULL                | NULL                | NULL                | NULL

query unordered with spark.sql.session.timeZone=Asia/Kathmandu
SELECT unit, date_trunc(unit, TIMESTAMP '2024-05-05 10:20:30.4') FROM VALUES ('second'), ('HOUR'), ('mon'), ('century'), (NULL) AS v(unit)
---- unit: string, date_trunc(unit, TIMESTAMP '2024-05-05 10:20:30.4'): timestamp
'HOUR'    | 2024-05-05 04:15:00
'century' | NULL
'mon'     | 2024-04-30 18:15:00
'second'  | 2024-05-05 04:35:30
NULL      | NULL

query unordered
SELECT unix_date(d), unix_seconds(t), unix_millis(t), unix_micros(t), date_from_unix_date(unix_date(d)) FROM moments
---- unix_date(d): int, unix_seconds(t): bigint, unix_millis(t): bigint, unix_micros(t): bigint, date_from_unix_date(unix_date(d)): date
-1      | -41400       | -41399500       | -41399500000       | 1969-12-31
-141432 | -12219721077 | -12219721077000 | -12219721077000000 | 1582-10-10
18630   | 1609632000   | 1609632000000   | 1609632000000000   | 2021-01-03
19782   | 1709251199   | 1709251199999   | 1709251199999999   | 2024-02-29
19791   | 1709980200   | 1709980200000   | 1709980200000000   | 2024-03-09
20030   | 1730626200   | 1730626200000   | 1730626200000000   | 2024-11-03
266838  | 23054828400  | 23054828400000  | 23054828400000000  | 2700-07-31
NULL    | NULL         | NULL            | NULL               | NULL

query
SELECT timestamp_seconds(-1), timestamp_seconds(1.5), timestamp_seconds(double('NaN')), timestamp_millis(1Y), timestamp_micros(-1)
---- timestamp_seconds(-1): timestamp not null, timestamp_seconds(1.5): timestamp not null, timestamp_seconds(NaN): timestamp, timestamp_millis(1): timestamp not null, timestamp_micros(-1): timestamp not null
1969-12-31 23:59:59 | 1970-01-01 00:00:01.5 | NULL | 1970-01-01 00:00:00.001 | 1969-12-31 23:59:59.999999

error UNNAMED
SELECT timestamp_seconds(0.1234567)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT unix_date('2020-01-01')

query unordered
SELECT from_utc_timestamp(t, 'America/Los_Angeles'), to_utc_timestamp(t, 'Australia/Lord_Howe'), from_utc_timestamp(t, '-1:30') FROM moments
---- from_utc_timestamp(t, America/Los_Angeles): timestamp, to_utc_timestamp(t, Australia/Lord_Howe): timestamp, from_utc_timestamp(t, -1:30): timestamp
1582-10-09 17:09:05        | 1582-10-09 14:25:43        | 1582-10-09 23:32:03
1969-12-31 04:30:00.5      | 1969-12-31 02:30:00.5      | 1969-12-31 11:00:00.5
2021-01-02 16:00:00        | 2021-01-02 13:00:00        | 2021-01-02 22:30:00
2024-02-29 15:59:59.999999 | 2024-02-29 12:59:59.999999 | 2024-02-29 22:29:59.999999
2024-03-09 02:30:00        | 2024-03-08 23:30:00        | 2024-03-09 09:00:00
2024-11-03 01:30:00        | 2024-11-02 22:30:00        | 2024-11-03 08:00:00
2700-07-31 00:00:00        | 2700-07-30 20:30:00        | 2700-07-31 05:30:00
NULL                       | NULL                       | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT convert_timezone('Asia/Tokyo', n), convert_timezone('Europe/London', 'EST', n) FROM moments
---- convert_timezone(current_timezone(), Asia/Tokyo, n): timestamp_ntz, convert_timezone(Europe/London, EST, n): timestamp_ntz
1582-10-10 18:14:00        | 1582-10-09 20:03:18
1970-01-01 05:30:00.5      | 1969-12-31 06:30:00.5
2021-01-03 17:00:00        | 2021-01-02 19:00:00
2024-03-01 16:59:59.999999 | 2024-02-29 18:59:59.999999
2024-03-10 03:30:00        | 2024-03-09 05:30:00
2024-11-04 02:30:00        | 2024-11-03 04:30:00
2700-07-31 23:00:00        | 2700-07-31 01:00:00
NULL                       | NULL

query unordered
SELECT zone, to_utc_timestamp('2024-07-01', zone) FROM VALUES ('Z'), ('UTC+1'), ('GMT-08:00'), ('+013015'), ('IST'), ('Etc/GMT+5'), (NULL) AS v(zone)
---- zone: string, to_utc_timestamp(2024-07-01, zone): timestamp
'+013015'   | 2024-06-30 22:29:45
'Etc/GMT+5' | 2024-07-01 05:00:00
'GMT-08:00' | 2024-07-01 08:00:00
'IST'       | 2024-06-30 18:30:00
'UTC+1'     | 2024-06-30 23:00:00
'Z'         | 2024-07-01 00:00:00
NULL        | NULL

error INVALID_TIMEZONE
SELECT from_utc_timestamp(TIMESTAMP '2020-01-01', 'europe/oslo')

query
SELECT make_date(2024, 2, 29), make_timestamp(2024, 1, 1, 23, 59, 60), make_timestamp(2024, 7, 1, 1, 2, 3.5, 'CET'), make_timestamp(DATE '2020-01-01')
---- make_date(2024, 2, 29): date not null, make_timestamp(2024, 1, 1, 23, 59, 60): timestamp not null, make_timestamp(2024, 7, 1, 1, 2, 3.5, CET): timestamp not null, make_timestamp(DATE '2020-01-01'): timestamp not null
2024-02-29 | 2024-01-02 00:00:00 | 2024-06-30 23:02:03.5 | 2020-01-01 00:00:00

query with spark.sql.session.timeZone=America/Los_Angeles
SELECT make_timestamp_ltz(2024, 3, 10, 2, 30, 0), make_timestamp_ntz(2024, 3, 10, 2, 30, 0), try_make_timestamp(2024, 13, 1, 0, 0, 0)
---- make_timestamp_ltz(2024, 3, 10, 2, 30, 0): timestamp not null, make_timestamp_ntz(2024, 3, 10, 2, 30, 0): timestamp_ntz not null, try_make_timestamp(2024, 13, 1, 0, 0, 0): timestamp
2024-03-10 10:30:00 | 2024-03-10 02:30:00 | NULL

error DATETIME_FIELD_OUT_OF_BOUNDS.WITH_SUGGESTION
SELECT make_date(2023, 2, 29)

error INVALID_FRACTION_OF_SECOND
SELECT make_timestamp(2024, 1, 1, 0, 0, 60.5)

query with spark.sql.ansi.enabled=false
SELECT make_date(2023, 2, 29), make_timestamp(2024, 1, 1, 24, 0, 0), make_interval(2147483647)
---- make_date(2023, 2, 29): date, make_timestamp(2024, 1, 1, 24, 0, 0): timestamp, make_interval(2147483647, 0, 0, 0, 0, 0, 0.000000): interval
NULL | NULL | NULL

query
SELECT make_interval(), make_interval(1, 2, 3, 4, 5, 6, 7.5), try_make_interval(2147483647), make_dt_interval(1, 25), make_ym_interval(-1, 1)
---- make_interval(0, 0, 0, 0, 0, 0, 0.000000): interval not null, make_interval(1, 2, 3, 4, 5, 6, 7.5): interval not null, try_make_interval(2147483647, 0, 0, 0, 0, 0, 0.000000): interval, make_dt_interval(1, 25, 0, 0.000000): interval day to second not null, make_ym_interval(-1, 1): interval year to month not null
0m 0d 00:00:00 | 14m 25d 05:06:07.5 | NULL | 2d 01:00:00 | -0y 11m

error INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION
SELECT make_ym_interval(2147483647)

query with spark.sql.timestampType=TIMESTAMP_NTZ
SELECT make_timestamp(DATE '2020-01-01', TIME '01:02:03', 'CET'), try_make_timestamp(2020, 1, 1, 0, 0, 0, 'CET'), DATE 'epoch UTC'
---- make_timestamp(DATE '2020-01-01', TIME '01:02:03', CET): timestamp not null, try_make_timestamp(2020, 1, 1, 0, 0, 0): timestamp_ntz, DATE '1970-01-01': date not null
2020-01-01 00:02:03 | 2020-01-01 00:00:00 | 1970-01-01

query with spark.sql.timeType.enabled=true
SELECT extract(SECOND FROM CAST('09:08:01.987' AS TIME(1))) AS seconds, TIME '08:30' - NULL AS unknown
---- seconds: decimal(8,6), unknown: interval hour to second
1.900000 | NULL
