query
SELECT sequence(a, b), sequence(a, b, b - a) FROM VALUES (1, 4), (3, 1), (2, 2), (NULL, 1) AS t(a, b)
---- sequence(a, b): array<int not null>, sequence(a, b, (b - a)): array<int not null>
[1, 2, 3, 4] | [1, 4]
[3, 2, 1]    | [3, 1]
[2]          | [2]
NULL         | NULL

query
SELECT sequence(1Y, 3Y), sequence(1, 10L, 4), sequence(125Y, 127Y, 2Y), sequence(9223372036854775806L, 9223372036854775807L)
---- sequence(1, 3): array<tinyint not null> not null, sequence(1, 10, 4): array<bigint not null> not null, sequence(125, 127, 2): array<tinyint not null> not null, sequence(9223372036854775806, 9223372036854775807): array<bigint not null> not null
[1, 2, 3] | [1, 5, 9] | [125, 127] | [9223372036854775806, 9223372036854775807]

error UNNAMED
SELECT sequence(1, 5, -1)

error UNNAMED
SELECT sequence(1, 5, 0)

error COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER
SELECT sequence(1L, 99999999999L)

error DATATYPE_MISMATCH.SEQUENCE_WRONG_INPUT_TYPES
SELECT sequence(1.0, 2.0)

query
SELECT sequence(1, '3')
---- sequence(1, 3): array<bigint not null>
[1, 2, 3]

error DATATYPE_MISMATCH.SEQUENCE_WRONG_INPUT_TYPES with spark.sql.ansi.enabled=false
SELECT sequence(1, '3')

query
SELECT sequence(1, NULL)
---- sequence(1, NULL): array<int not null>
NULL

error DATATYPE_MISMATCH.SEQUENCE_WRONG_INPUT_TYPES
SELECT sequence(DATE '2024-01-01', DATE '2024-01-03', 1)

query
SELECT sequence(DATE '2024-02-27', DATE '2024-03-01'), sequence(DATE '2024-01-03', DATE '2024-01-01'), sequence(DATE '2024-01-31', DATE '2024-05-01', INTERVAL 1 MONTH)
---- sequence(DATE '2024-02-27', DATE '2024-03-01'): array<date not null> not null, sequence(DATE '2024-01-03', DATE '2024-01-01'): array<date not null> not null, sequence(DATE '2024-01-31', DATE '2024-05-01', INTERVAL '1' MONTH): array<date not null> not null
[2024-02-27, 2024-02-28, 2024-02-29, 2024-03-01] | [2024-01-03, 2024-01-02, 2024-01-01] | [2024-01-31, 2024-02-29, 2024-03-31, 2024-04-30]

query
SELECT sequence(DATE '2024-01-01', DATE '2024-01-05', INTERVAL 36 HOURS), sequence(DATE '2024-03-31', DATE '2024-01-01', INTERVAL -1 MONTH), sequence(DATE '2024-01-01', DATE '2024-04-01', make_interval(0, 1, 0, 2))
---- sequence(DATE '2024-01-01', DATE '2024-01-05', INTERVAL '36' HOUR): array<date not null> not null, sequence(DATE '2024-03-31', DATE '2024-01-01', INTERVAL '-1' MONTH): array<date not null> not null, sequence(DATE '2024-01-01', DATE '2024-04-01', make_interval(0, 1, 0, 2, 0, 0, 0.000000)): array<date not null> not null
[2024-01-01, 2024-01-02, 2024-01-04] | [2024-03-31, 2024-02-29, 2024-01-31] | [2024-01-01, 2024-02-03, 2024-03-05]

error UNNAMED
SELECT sequence(DATE '2024-01-01', DATE '2024-01-02', INTERVAL 1 HOUR)

error UNNAMED
SELECT sequence(DATE '2024-01-01', DATE '2024-03-02', INTERVAL -1 MONTH)

query
SELECT sequence(DATE '2024-01-01', TIMESTAMP '2024-01-02 01:00:00', INTERVAL 12 HOURS), sequence(TIMESTAMP_NTZ '2024-01-31 01:00:00', TIMESTAMP_NTZ '2024-04-01 00:00:00', INTERVAL 1 MONTH)
---- sequence(DATE '2024-01-01', TIMESTAMP '2024-01-02 01:00:00', INTERVAL '12' HOUR): array<timestamp not null> not null, sequence(TIMESTAMP_NTZ '2024-01-31 01:00:00', TIMESTAMP_NTZ '2024-04-01 00:00:00', INTERVAL '1' MONTH): array<timestamp_ntz not null> not null
[2024-01-01 00:00:00, 2024-01-01 12:00:00, 2024-01-02 00:00:00] | [2024-01-31 01:00:00, 2024-02-29 01:00:00, 2024-03-31 01:00:00]

setup
SET TIME ZONE 'America/New_York'

query
SELECT sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-11 12:00:00'), sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-11 12:00:00', INTERVAL 1 DAY), sequence(TIMESTAMP '2024-03-10 01:00:00', TIMESTAMP '2024-03-10 04:00:00', INTERVAL 1 HOUR)
---- sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-11 12:00:00'): array<timestamp not null> not null, sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-11 12:00:00', INTERVAL '1' DAY): array<timestamp not null> not null, sequence(TIMESTAMP '2024-03-10 01:00:00', TIMESTAMP '2024-03-10 04:00:00', INTERVAL '01' HOUR): array<timestamp not null> not null
[2024-03-09 17:00:00, 2024-03-10 16:00:00, 2024-03-11 16:00:00] | [2024-03-09 17:00:00, 2024-03-10 16:00:00, 2024-03-11 16:00:00] | [2024-03-10 06:00:00, 2024-03-10 07:00:00, 2024-03-10 08:00:00]

query
SELECT sequence(DATE '2024-03-09', DATE '2024-03-12'), sequence(DATE '2024-11-01', DATE '2024-11-06', INTERVAL 36 HOURS), sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-12 12:00:00', INTERVAL 25 HOURS)
---- sequence(DATE '2024-03-09', DATE '2024-03-12'): array<date not null> not null, sequence(DATE '2024-11-01', DATE '2024-11-06', INTERVAL '36' HOUR): array<date not null> not null, sequence(TIMESTAMP '2024-03-09 12:00:00', TIMESTAMP '2024-03-12 12:00:00', INTERVAL '25' HOUR): array<timestamp not null> not null
[2024-03-09, 2024-03-10, 2024-03-11, 2024-03-12] | [2024-11-01, 2024-11-02, 2024-11-03, 2024-11-05] | [2024-03-09 17:00:00, 2024-03-10 17:00:00, 2024-03-11 18:00:00]
