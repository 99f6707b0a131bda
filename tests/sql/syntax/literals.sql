query unordered
SELECT 1, 1Y, -128Y, 1S, 1L, 2147483647, 2147483648, -2147483648, 9223372036854775808, -9223372036854775808
---- 1: int not null, 1: tinyint not null, -128: tinyint not null, 1: smallint not null, 1: bigint not null, 2147483647: int not null, 2147483648: bigint not null, -2147483648: int not null, 9223372036854775808: decimal(19,0) not null, -9223372036854775808: bigint not null
1 | 1 | -128 | 1 | 1 | 2147483647 | 2147483648 | -2147483648 | 9223372036854775808 | -9223372036854775808

query unordered
SELECT 1.0, 1., .5, 0.00, 00.10, -0.0, 1BD, 1.0e-2BD, 1e2BD, 1e2, 1.5D, 1F, -0.0D, 1.e1
---- 1.0: decimal(2,1) not null, 1: decimal(1,0) not null, 0.5: decimal(1,1) not null, 0.00: decimal(2,2) not null, 0.10: decimal(2,2) not null, 0.0: decimal(1,1) not null, 1: decimal(1,0) not null, 0.010: decimal(3,3) not null, 100: decimal(3,0) not null, 100.0: double not null, 1.5: double not null, 1.0: float not null, -0.0: double not null, 10.0: double not null
1.0 | 1 | 0.5 | 0.00 | 0.10 | 0.0 | 1 | 0.010 | 100 | 100.0 | 1.5 | 1.0 | -0.0 | 10.0

error INVALID_NUMERIC_LITERAL_RANGE unordered
SELECT 128Y

error INVALID_NUMERIC_LITERAL_RANGE unordered
SELECT 1e400

error INVALID_NUMERIC_LITERAL_RANGE unordered
SELECT 1e39F

error DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION unordered
SELECT 123456789012345678901234567890123456789

query unordered
SELECT 'a' "b" AS joined, 'it''s' AS doubled, "say ""hi""" AS quoted, r'a\n' AS raw, '' AS empty
---- joined: string not null, doubled: string not null, quoted: string not null, raw: string not null, empty: string not null
'ab' | 'it\'s' | 'say "hi"' | 'a\\n' | ''

query unordered
SELECT '\u0041\U0001F600\uD83D\uDE00\101' AS codes, '\%\_' AS kept, '\t\q\\\Z' AS letters, '\u00' AS short
---- codes: string not null, kept: string not null, letters: string not null, short: string not null
'A😀😀A' | '\\%\\_' | '\tq\\\x1a' | 'u00'

query unordered with spark.sql.parser.escapedStringLiterals=true
SELECT 'a\n' AS text
---- text: string not null
'a\\n'

query unordered with spark.sql.ansi.doubleQuotedIdentifiers=true
SELECT "a b" FROM VALUES 1 AS t("a b")
---- a b: int not null
1

query unordered
SELECT X'abc', x'', NULL, TRUE, false
---- X'0ABC': binary not null, X'': binary not null, NULL: void, true: boolean not null, false: boolean not null
x'0abc' | x'' | NULL | true | false

error INVALID_TYPED_LITERAL unordered
SELECT X'zz'

error UNSUPPORTED_TYPED_LITERAL unordered
SELECT colour'red'

query unordered
SELECT DATE '2024-02-29', DATE 'epoch', TIMESTAMP '2024-02-29 01:02:03.5+01:00', TIMESTAMP_NTZ '2024-02-29', TIMESTAMP_LTZ '2024'
---- DATE '2024-02-29': date not null, DATE '1970-01-01': date not null, TIMESTAMP '2024-02-29 00:02:03.5': timestamp not null, TIMESTAMP_NTZ '2024-02-29 00:00:00': timestamp_ntz not null, TIMESTAMP '2024-01-01 00:00:00': timestamp not null
2024-02-29 | 1970-01-01 | 2024-02-29 00:02:03.5 | 2024-02-29 00:00:00 | 2024-01-01 00:00:00

query unordered with spark.sql.timestampType=TIMESTAMP_NTZ
SELECT TIMESTAMP '2024-02-29 01:02:03', TIMESTAMP '2024-02-29 01:02:03Z', CAST(NULL AS TIMESTAMP) AS cast
---- TIMESTAMP_NTZ '2024-02-29 01:02:03': timestamp_ntz not null, TIMESTAMP '2024-02-29 01:02:03': timestamp not null, cast: timestamp_ntz
2024-02-29 01:02:03 | 2024-02-29 01:02:03 | NULL

error INVALID_TYPED_LITERAL unordered
SELECT DATE '2023-02-29'

query unordered
SELECT TIMESTAMP_NTZ '2024-02-29 01:02:03Z'
---- TIMESTAMP_NTZ '2024-02-29 01:02:03': timestamp_ntz not null
2024-02-29 01:02:03

query unordered
SELECT INTERVAL 1 YEAR, INTERVAL '1' YEAR '2' MONTHS, INTERVAL -'1-2' YEAR TO MONTH, INTERVAL '14 months'
---- INTERVAL '1' YEAR: interval year not null, INTERVAL '1-2' YEAR TO MONTH: interval year to month not null, INTERVAL '-1-2' YEAR TO MONTH: interval year to month not null, INTERVAL '14' MONTH: interval month not null
1y 0m | 1y 2m | -1y 2m | 1y 2m

query unordered
SELECT INTERVAL 1 WEEK, INTERVAL 1 HOUR 1 DAY, INTERVAL 1.5 SECONDS, INTERVAL -1 MILLISECOND, INTERVAL '1 day -2 hours'
---- INTERVAL '7' DAY: interval day not null, INTERVAL '1 01' DAY TO HOUR: interval day to hour not null, INTERVAL '01.5' SECOND: interval second not null, INTERVAL '-00.001' SECOND: interval second not null, INTERVAL '0 22' DAY TO HOUR: interval day to hour not null
7d 00:00:00 | 1d 01:00:00 | 0d 00:00:01.5 | -0d 00:00:00.001 | 0d 22:00:00

query unordered
SELECT INTERVAL -'-1 2' DAY TO HOUR, INTERVAL '1 0:0:1.1234567' DAY TO SECOND, INTERVAL '100:2' HOUR TO MINUTE, INTERVAL '1:2.5' MINUTE TO SECOND
---- INTERVAL '1 02' DAY TO HOUR: interval day to hour not null, INTERVAL '1 00:00:01.123456' DAY TO SECOND: interval day to second not null, INTERVAL '100:02' HOUR TO MINUTE: interval hour to minute not null, INTERVAL '01:02.5' MINUTE TO SECOND: interval minute to second not null
1d 02:00:00 | 1d 00:00:01.123456 | 4d 04:02:00 | 0d 00:01:02.5

query unordered with spark.sql.legacy.interval.enabled=true
SELECT INTERVAL 14 MONTHS 2 DAYS -0.5 SECONDS, INTERVAL '1 2' DAY TO HOUR, INTERVAL 0 DAYS
---- INTERVAL '1 years 2 months 2 days -0.5 seconds': interval not null, INTERVAL '1 days 2 hours': interval not null, INTERVAL '0 seconds': interval not null
14m 2d -00:00:00.5 | 0m 1d 02:00:00 | 0m 0d 00:00:00

error UNNAMED unordered
SELECT INTERVAL 1 YEAR 2 DAYS

error INVALID_INTERVAL_FORMAT.INVALID_FRACTION unordered
SELECT INTERVAL 1.5 DAY

error INVALID_INTERVAL_FORMAT.INVALID_UNIT unordered
SELECT INTERVAL 1 NANOSECOND

error INVALID_INTERVAL_FORMAT.INTERVAL_PARSING unordered
SELECT INTERVAL '1-12' YEAR TO MONTH

error INVALID_INTERVAL_FORMAT.UNSUPPORTED_FROM_TO_EXPRESSION unordered
SELECT INTERVAL '1 2' DAY TO MONTH

error INVALID_TYPED_LITERAL unordered
SELECT INTERVAL 'soon'

query unordered
SELECT CAST(text AS INTERVAL DAY TO MINUTE) AS value FROM VALUES ' 1 2:3 ', '-0 0:1', 'interval -\'-1 00:00\' day to minute' AS t(text)
---- value: interval day to minute
-0d 00:01:00
1d 00:00:00
1d 02:03:00

error INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING unordered
SELECT CAST('interval \'1\' year' AS INTERVAL MONTH)
