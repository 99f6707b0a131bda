setup
CREATE TEMP VIEW moments AS SELECT t, CAST(t AS DATE) AS d, CAST(t AS TIMESTAMP_NTZ) AS n FROM VALUES
  (TIMESTAMP '2024-02-29 23:59:59.999999'), (TIMESTAMP '2021-01-03 00:00:00'), (TIMESTAMP '1969-12-31 12:30:00.5'),
  (TIMESTAMP '2024-03-09 10:30:00'), (TIMESTAMP '2024-11-03 09:30:00'), (TIMESTAMP '1582-10-10 01:02:03'),
  (TIMESTAMP '2700-07-31 07:00:00'), (NULL) AS v(t)

query unordered
SELECT d + 1, 1 + d, d - 1Y, d - DATE '2000-01-01', d + INTERVAL 1 YEAR, INTERVAL 2 DAYS + d, d - INTERVAL 1 DAY FROM moments
---- date_add(d, 1): date, date_add(d, 1): date, date_sub(d, 1): date, (d - DATE '2000-01-01'): interval day, d + INTERVAL '1' YEAR: date, date_add(d, extractansiintervaldays(INTERVAL '2' DAY)): date, date_add(d, (- extractansiintervaldays(INTERVAL '1' DAY))): date
1582-10-11 | 1582-10-11 | 1582-10-09 | -152389d 00:00:00 | 1583-10-10 | 1582-10-12 | 1582-10-09
1970-01-01 | 1970-01-01 | 1969-12-30 | -10958d 00:00:00  | 1970-12-31 | 1970-01-02 | 1969-12-30
2021-01-04 | 2021-01-04 | 2021-01-02 | 7673d 00:00:00    | 2022-01-03 | 2021-01-05 | 2021-01-02
2024-03-01 | 2024-03-01 | 2024-02-28 | 8825d 00:00:00    | 2025-02-28 | 2024-03-02 | 2024-02-28
2024-03-10 | 2024-03-10 | 2024-03-08 | 8834d 00:00:00    | 2025-03-09 | 2024-03-11 | 2024-03-08
2024-11-04 | 2024-11-04 | 2024-11-02 | 9073d 00:00:00    | 2025-11-03 | 2024-11-05 | 2024-11-02
2700-08-01 | 2700-08-01 | 2700-07-30 | 255881d 00:00:00  | 2701-07-31 | 2700-08-02 | 2700-07-30
NULL       | NULL       | NULL       | NULL              | NULL       | NULL       | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT t + INTERVAL 1 DAY, t + INTERVAL 23 HOURS, INTERVAL 1 MONTH + t, t - INTERVAL '1 1' DAY TO HOUR, d + INTERVAL 3 HOURS FROM moments
---- t + INTERVAL '1' DAY: timestamp, t + INTERVAL '23' HOUR: timestamp, t + INTERVAL '1' MONTH: timestamp, t - INTERVAL '1 01' DAY TO HOUR: timestamp, d + INTERVAL '03' HOUR: timestamp
1582-10-11 01:02:03        | 1582-10-11 00:02:03        | 1582-11-10 01:02:03        | 1582-10-09 00:02:03        | 1582-10-10 10:52:58
1970-01-01 12:30:00.5      | 1970-01-01 11:30:00.5      | 1970-01-31 12:30:00.5      | 1969-12-30 11:30:00.5      | 1969-12-31 11:00:00
2021-01-04 00:00:00        | 2021-01-03 23:00:00        | 2021-02-03 00:00:00        | 2021-01-01 23:00:00        | 2021-01-03 11:00:00
2024-03-01 23:59:59.999999 | 2024-03-01 22:59:59.999999 | 2024-03-29 22:59:59.999999 | 2024-02-28 22:59:59.999999 | 2024-02-29 11:00:00
2024-03-10 10:30:00        | 2024-03-10 09:30:00        | 2024-04-09 09:30:00        | 2024-03-08 09:30:00        | 2024-03-09 11:00:00
2024-11-04 09:30:00        | 2024-11-04 08:30:00        | 2024-12-03 09:30:00        | 2024-11-02 07:30:00        | 2024-11-03 10:00:00
2700-08-01 07:00:00        | 2700-08-01 06:00:00        | 2700-08-31 07:00:00        | 2700-07-30 06:00:00        | 2700-07-31 10:00:00
NULL                       | NULL                       | NULL                       | NULL                       | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT n + INTERVAL 1 DAY, t - TIMESTAMP '2024-01-01', n - d, t + make_interval(0, 1, 0, 1, 1), d - make_interval(1) FROM moments
---- n + INTERVAL '1' DAY: timestamp_ntz, (t - TIMESTAMP '2024-01-01 00:00:00'): interval day to second, (n - d): interval day to second, t + make_interval(0, 1, 0, 1, 1, 0, 0.000000): timestamp, d - make_interval(1, 0, 0, 0, 0, 0, 0.000000): date
1582-10-11 01:02:03        | -161155d 06:50:55   | 0d 01:02:03        | 1582-11-11 02:02:03        | 1581-10-10
1970-01-01 12:30:00.5      | -19723d 19:29:59.5  | 0d 12:30:00.5      | 1970-02-01 13:30:00.5      | 1968-12-31
2021-01-04 00:00:00        | -1093d 08:00:00     | 0d 00:00:00        | 2021-02-04 01:00:00        | 2020-01-03
2024-03-01 23:59:59.999999 | 59d 15:59:59.999999 | 0d 23:59:59.999999 | 2024-03-30 23:59:59.999999 | 2023-02-28
2024-03-10 10:30:00        | 68d 02:30:00        | 0d 10:30:00        | 2024-04-10 10:30:00        | 2023-03-09
2024-11-04 09:30:00        | 307d 01:30:00       | 0d 09:30:00        | 2024-12-04 10:30:00        | 2023-11-03
2700-08-01 07:00:00        | 247115d 00:00:00    | 0d 07:00:00        | 2700-09-01 08:00:00        | 2699-07-31
NULL                       | NULL                | NULL               | NULL                       | NULL

query unordered
SELECT d + NULL, NULL - d, t - NULL, NULL + t FROM moments
---- d + NULL: timestamp, (NULL - d): interval day, (t - NULL): interval day to second, t + NULL: timestamp
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL

query
SELECT '2020-01-31' + INTERVAL 1 HOUR, '2020-01-31' - make_interval(0, 1), '2020-01-31' - DATE '2020-01-01', TIMESTAMP '2020-01-02' - '2020-01-01'
---- 2020-01-31 + INTERVAL '01' HOUR: string, 2020-01-31 - make_interval(0, 1, 0, 0, 0, 0, 0.000000): string, (2020-01-31 - DATE '2020-01-01'): interval day, (TIMESTAMP '2020-01-02 00:00:00' - 2020-01-01): interval day to second
'2020-01-31 01:00:00' | '2019-12-31 00:00:00' | 30d 00:00:00 | 1d 00:00:00

query with spark.sql.ansi.enabled=false
SELECT 'x' + INTERVAL 1 HOUR, DATE '2020-01-01' - make_interval(0, 0, 0, 0, 1), INTERVAL 1 DAY div INTERVAL 0 DAY
---- x + INTERVAL '01' HOUR: string, DATE '2020-01-01' - make_interval(0, 0, 0, 0, 1, 0, 0.000000): date, (INTERVAL '1' DAY div INTERVAL '0' DAY): bigint
NULL | 2019-12-31 | NULL

error INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION
SELECT DATE '2020-01-01' + make_interval(0, 0, 0, 0, 1)

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT DATE '2020-01-01' + 1L

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT DATE '2020-01-01' + '1'

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT TIMESTAMP '2020-01-01' + 1

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT TIMESTAMP '2020-01-01' - 1

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT '2020-01-01' + INTERVAL 1 MONTH

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT INTERVAL 1 DAY + INTERVAL 1 MONTH

error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
SELECT INTERVAL 1 DAY - 1

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT INTERVAL 1 DAY / INTERVAL 1 DAY

error UNNAMED
SELECT TIMESTAMP '2020-01-01' + INTERVAL 106751991 DAYS

query
SELECT INTERVAL 1 YEAR - INTERVAL 1 MONTH, INTERVAL 1 DAY + INTERVAL 1 MINUTE, -INTERVAL 1 DAY + NULL, abs(INTERVAL -2 MONTHS)
---- (INTERVAL '1' YEAR - INTERVAL '1' MONTH): interval year to month not null, (INTERVAL '1' DAY + INTERVAL '01' MINUTE): interval day to minute not null, ((- INTERVAL '1' DAY) + NULL): interval day, abs(INTERVAL '-2' MONTH): interval month not null
0y 11m | 1d 00:01:00 | NULL | 0y 2m

query unordered
SELECT INTERVAL 5 MONTHS * x, x * INTERVAL 1 SECOND, INTERVAL 5 MONTHS / x, INTERVAL 1 SECOND / double(x) FROM VALUES (0.5), (-2.0), (3.3) AS v(x)
---- (INTERVAL '5' MONTH * x): interval year to month not null, (INTERVAL '01' SECOND * x): interval day to second not null, (INTERVAL '5' MONTH / x): interval year to month not null, (INTERVAL '01' SECOND / x): interval day to second not null
-0y 10m | -0d 00:00:02  | -0y 3m | -0d 00:00:00.5
0y 3m   | 0d 00:00:00.5 | 0y 10m | 0d 00:00:02
1y 5m   | 0d 00:00:03.3 | 0y 2m  | 0d 00:00:00.30303

query
SELECT INTERVAL 5 MONTHS / -2, INTERVAL 1 DAY * '2', INTERVAL 1 DAY div INTERVAL 5 HOURS, make_interval(1, 0, 0, 1) / 8, 1.5 * make_interval(0, 1, 0, 1)
---- (INTERVAL '5' MONTH / -2): interval year to month not null, (INTERVAL '1' DAY * 2): interval day to second, (INTERVAL '1' DAY div INTERVAL '05' HOUR): bigint, divide_interval(make_interval(1, 0, 0, 1, 0, 0, 0.000000), 8): interval, multiply_interval(make_interval(0, 1, 0, 1, 0, 0, 0.000000), 1.5): interval
-0y 3m | 2d 00:00:00 | 4 | 1m 0d 03:00:00 | 1m 1d 12:00:00

error INTERVAL_DIVIDED_BY_ZERO with spark.sql.ansi.enabled=false
SELECT INTERVAL 1 DAY / 0

error INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION with spark.sql.ansi.enabled=false
SELECT INTERVAL 2147483647 MONTHS + INTERVAL 1 MONTH

error INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION
SELECT -(INTERVAL '-178956970-8' YEAR TO MONTH)

query
SELECT try_divide(INTERVAL 1 DAY, 0), try_multiply(INTERVAL 1 DAY, 1e300), try_add(DATE '2020-01-01', 1), try_subtract(INTERVAL 1 DAY, INTERVAL 1 HOUR)
---- try_divide(INTERVAL '1' DAY, 0): interval day to second, try_multiply(INTERVAL '1' DAY, 1.0E300): interval day to second, try_add(DATE '2020-01-01', 1): date, try_subtract(INTERVAL '1' DAY, INTERVAL '01' HOUR): interval day to hour
NULL | NULL | 2020-01-02 | 0d 23:00:00

query unordered
SELECT date_add(d, 400), date_sub(t, '1'), datediff(d, '2000-01-01'), add_months(d, -13), last_day(d), next_day(d, 'su') FROM moments
---- date_add(d, 400): date, date_sub(t, 1): date, datediff(d, 2000-01-01): int, add_months(d, -13): date, last_day(d): date, next_day(d, su): date
1583-11-14 | 1582-10-09 | -152389 | 1581-09-10 | 1582-10-31 | 1582-10-17
1971-02-04 | 1969-12-30 | -10958  | 1968-11-30 | 1969-12-31 | 1970-01-04
2022-02-07 | 2021-01-02 | 7673    | 2019-12-03 | 2021-01-31 | 2021-01-10
2025-04-04 | 2024-02-28 | 8825    | 2023-01-29 | 2024-02-29 | 2024-03-03
2025-04-13 | 2024-03-08 | 8834    | 2023-02-09 | 2024-03-31 | 2024-03-10
2025-12-08 | 2024-11-02 | 9073    | 2023-10-03 | 2024-11-30 | 2024-11-10
2701-09-04 | 2700-07-30 | 255881  | 2699-06-30 | 2700-07-31 | 2700-08-05
NULL       | NULL       | NULL    | NULL       | NULL       | NULL

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
SELECT date_add(DATE '2020-01-01', 1L)

error SECOND_FUNCTION_ARGUMENT_NOT_INTEGER with spark.sql.ansi.enabled=false
SELECT date_add(DATE '2020-01-01', '1.2')

error ILLEGAL_DAY_OF_WEEK
SELECT next_day(DATE '2020-01-01', 'someday')

query unordered with spark.sql.ansi.enabled=false
SELECT next_day(DATE '2020-01-01', name) FROM VALUES ('WED'), ('thursday'), ('x'), (NULL) AS v(name)
---- next_day(DATE '2020-01-01', name): date
2020-01-02
2020-01-08
NULL
NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT months_between(t, '2023-11-30'), months_between(t, TIMESTAMP '2000-03-09 05:00:00', false) FROM moments
---- months_between(t, 2023-11-30, true): double, months_between(t, TIMESTAMP '2000-03-09 05:00:00', false): double
-34.88172043   | 249.78897849462365
-5293.65436641 | -5009.0
-647.0         | -362.29099462365593
11.13239247    | 295.80309139784947
3.0            | 287.6599458632019
3.32594086     | 288.0
8120.0         | 8404.702956989247
NULL           | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT timestampadd(HOUR, 24, t), timestampadd(DAY, 1, t), timestampadd(QUARTER, -1, n), dateadd(week, 2, d) FROM moments
---- timestampadd(HOUR, 24, t): timestamp, timestampadd(DAY, 1, t): timestamp, timestampadd(QUARTER, -1, n): timestamp_ntz, timestampadd(week, 2, d): timestamp
1582-10-11 01:02:03        | 1582-10-11 01:02:03        | 1582-07-10 01:02:03        | 1582-10-24 07:52:58
1970-01-01 12:30:00.5      | 1970-01-01 12:30:00.5      | 1969-09-30 12:30:00.5      | 1970-01-14 08:00:00
2021-01-04 00:00:00        | 2021-01-04 00:00:00        | 2020-10-03 00:00:00        | 2021-01-17 08:00:00
2024-03-01 23:59:59.999999 | 2024-03-01 23:59:59.999999 | 2023-11-29 23:59:59.999999 | 2024-03-14 07:00:00
2024-03-10 10:30:00        | 2024-03-10 10:30:00        | 2023-12-09 10:30:00        | 2024-03-23 07:00:00
2024-11-04 09:30:00        | 2024-11-04 09:30:00        | 2024-08-03 09:30:00        | 2024-11-17 08:00:00
2700-08-01 07:00:00        | 2700-08-01 07:00:00        | 2700-04-30 07:00:00        | 2700-08-14 07:00:00
NULL                       | NULL                       | NULL                       | NULL

query unordered with spark.sql.session.timeZone=America/Los_Angeles
SELECT timestampdiff(HOUR, DATE '2024-01-01', t), timestampdiff(MONTH, t, '2024-01-31 12:00:00'), datediff(WEEK, t, n), timestampdiff(YEAR, t, '2025-02-28') FROM moments
---- timestampdiff(HOUR, DATE '2024-01-01', t): bigint, timestampdiff(MONTH, t, 2024-01-31 12:00:00): bigint, timestampdiff(WEEK, t, n): bigint, timestampdiff(YEAR, t, 2025-02-28): bigint
-26240   | 36    | 0    | 4
-3867726 | 5295  | 0    | 442
-473371  | 649   | 0    | 55
1431     | 0     | 0    | 0
1634     | -1    | 0    | 0
5930760  | -8117 | 0    | -675
7369     | -9    | 0    | 0
NULL     | NULL  | NULL | NULL

error DATETIME_OVERFLOW
SELECT timestampadd(YEAR, 1000000, TIMESTAMP '2020-01-01')

query with spark.sql.timeType.enabled=true
SELECT string(TIME '12:00:00' + INTERVAL 90 MINUTES) AS later, TIME '12:00:00' - TIME '13:00:00.5', time_diff('minute', TIME '1:00:00', TIME '2:30:59')
---- later: string, TIME '12:00:00' - TIME '13:00:00.5': interval hour to second, time_diff(minute, TIME '01:00:00', TIME '02:30:59'): bigint
'13:30:00' | -0d 01:00:00.5 | 90

error DATETIME_OVERFLOW with spark.sql.timeType.enabled=true
SELECT string(TIME '23:00:00' + INTERVAL 1 HOUR)
