setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title);
CREATE TEMP VIEW nested AS SELECT 1 AS id, named_struct('a', 1, 'b', named_struct('c', 'x', 'd', 2)) AS s

query unordered
SELECT t.*, s.id FROM staff s JOIN teams t ON s.team = t.team
---- team: int, title: string not null, id: int not null
10 | 'tools' | 1
10 | 'tools' | 2
20 | 'sales' | 3

query unordered
SELECT s.*, s.b.* FROM nested
---- a: int not null, b: struct<c: string not null, d: int not null> not null, c: string not null, d: int not null
1 | ('x', 2) | 'x' | 2

query unordered
SELECT * EXCEPT (name, staff.pay) FROM staff
---- id: int not null, team: int
1 | 10
2 | 10
3 | 20
4 | NULL
5 | 30

query unordered
SELECT * EXCEPT (s.b.c, s.a) FROM nested
---- id: int not null, s: struct<b: struct<d: int not null> not null> not null
1 | ((2))

query unordered
SELECT s.* EXCEPT (b) FROM nested
---- a: int not null
1

error EXCEPT_OVERLAPPING_COLUMNS
SELECT * EXCEPT (s, s.a) FROM nested

error UNRESOLVED_COLUMN.WITH_SUGGESTION
SELECT * EXCEPT (wage) FROM staff

query unordered
SELECT struct(*), array(t.*) FROM VALUES (1, 2) AS t(a, b)
---- struct(a, b): struct<a: int not null, b: int not null> not null, array(a, b): array<int not null> not null
(1, 2) | [1, 2]

query unordered
SELECT count(*), count(DISTINCT *) FROM teams
---- count(1): bigint not null, count(DISTINCT team, title): bigint not null
4 | 3

error UNNAMED
SELECT count(teams.*) FROM teams

error CANNOT_RESOLVE_STAR_EXPAND
SELECT other.* FROM staff

query unordered
SELECT struct(s.*) FROM nested
---- struct(s.a AS a, s.b AS b): struct<a: int not null, b: struct<c: string not null, d: int not null> not null> not null
(1, ('x', 2))
