setup
CREATE TEMP VIEW clicks AS SELECT who, CAST(at AS TIMESTAMP) AS at FROM VALUES ('a', '2024-01-01 00:01:00'), ('a',
'2024-01-01 00:06:00'), ('a', '2024-01-01 00:12:30'), ('b', '2024-01-01 00:04:59'), ('b', '1969-12-31 23:58:00'),
('b', NULL) AS t(who, at)

query unordered
SELECT window, count(*) FROM clicks GROUP BY window(at, '5 minutes')
---- window: struct<start: timestamp, end: timestamp> not null, count(1): bigint not null
(1969-12-31 23:55:00, 1970-01-01 00:00:00) | 1
(2024-01-01 00:00:00, 2024-01-01 00:05:00) | 2
(2024-01-01 00:05:00, 2024-01-01 00:10:00) | 1
(2024-01-01 00:10:00, 2024-01-01 00:15:00) | 1

query unordered
SELECT who, window.start, window.end, count(*) FROM clicks GROUP BY who, window(at, '10 minutes', '4 minutes', '1
minute')
---- who: string not null, start: timestamp, end: timestamp, count(1): bigint not null
'a' | 2023-12-31 23:53:00 | 2024-01-01 00:03:00 | 1
'a' | 2023-12-31 23:57:00 | 2024-01-01 00:07:00 | 2
'a' | 2024-01-01 00:01:00 | 2024-01-01 00:11:00 | 2
'a' | 2024-01-01 00:05:00 | 2024-01-01 00:15:00 | 2
'a' | 2024-01-01 00:09:00 | 2024-01-01 00:19:00 | 1
'b' | 1969-12-31 23:49:00 | 1969-12-31 23:59:00 | 1
'b' | 1969-12-31 23:53:00 | 1970-01-01 00:03:00 | 1
'b' | 1969-12-31 23:57:00 | 1970-01-01 00:07:00 | 1
'b' | 2023-12-31 23:57:00 | 2024-01-01 00:07:00 | 1
'b' | 2024-01-01 00:01:00 | 2024-01-01 00:11:00 | 1

query unordered
SELECT window(CAST(at AS TIMESTAMP_NTZ), '1 day') FROM clicks
---- window: struct<start: timestamp_ntz, end: timestamp_ntz> not null
(1969-12-31 00:00:00, 1970-01-01 00:00:00)
(2024-01-01 00:00:00, 2024-01-02 00:00:00)
(2024-01-01 00:00:00, 2024-01-02 00:00:00)
(2024-01-01 00:00:00, 2024-01-02 00:00:00)
(2024-01-01 00:00:00, 2024-01-02 00:00:00)

query unordered
SELECT window_time(window), n FROM (SELECT window, count(*) AS n FROM clicks GROUP BY window(at, '1 hour'))
---- window_time(window): timestamp, n: bigint not null
1969-12-31 23:59:59.999999 | 1
2024-01-01 00:59:59.999999 | 4

query unordered
SELECT who, session_window.start, session_window.end, count(*) FROM clicks GROUP BY who, session_window(at, '5
minutes')
---- who: string not null, start: timestamp, end: timestamp, count(1): bigint not null
'a' | 2024-01-01 00:01:00 | 2024-01-01 00:11:00 | 2
'a' | 2024-01-01 00:12:30 | 2024-01-01 00:17:30 | 1
'b' | 1969-12-31 23:58:00 | 1970-01-01 00:03:00 | 1
'b' | 2024-01-01 00:04:59 | 2024-01-01 00:09:59 | 1

query unordered
SELECT session_window, count(*) FROM clicks GROUP BY session_window(at, CASE WHEN who = 'a' THEN '1 minute' ELSE '2
minutes' END)
---- session_window: struct<start: timestamp, end: timestamp> not null, count(1): bigint not null
(1969-12-31 23:58:00, 1970-01-01 00:00:00) | 1
(2024-01-01 00:01:00, 2024-01-01 00:02:00) | 1
(2024-01-01 00:04:59, 2024-01-01 00:07:00) | 2
(2024-01-01 00:12:30, 2024-01-01 00:13:30) | 1

error DATATYPE_MISMATCH.PARAMETER_CONSTRAINT_VIOLATION
SELECT window(at, '5 minutes', '10 minutes') FROM clicks

error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE
SELECT window(at, '0 minutes') FROM clicks

error CANNOT_PARSE_INTERVAL
SELECT window(at, 'soon') FROM clicks

query unordered
SELECT who, session_window.start, count(*) FROM clicks GROUP BY 1, session_window(at, '5 minutes')
---- who: string not null, start: timestamp, count(1): bigint not null
'a' | 2024-01-01 00:01:00 | 2
'a' | 2024-01-01 00:12:30 | 1
'b' | 1969-12-31 23:58:00 | 1
'b' | 2024-01-01 00:04:59 | 1

query unordered
SELECT at FROM clicks WHERE window(at, '5 minutes').start > TIMESTAMP '2024-01-01 00:01:00'
---- at: timestamp
2024-01-01 00:06:00
2024-01-01 00:12:30

query unordered
SELECT at, count(*) OVER (PARTITION BY window(at, '10 minutes')) AS together FROM clicks
---- at: timestamp, together: bigint not null
1969-12-31 23:58:00 | 1
2024-01-01 00:01:00 | 3
2024-01-01 00:04:59 | 3
2024-01-01 00:06:00 | 3
2024-01-01 00:12:30 | 1
