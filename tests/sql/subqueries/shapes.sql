setup
CREATE TEMP VIEW staff AS SELECT * FROM VALUES (1, 'Ada', 10, 500), (2, 'Bo', 10, 300), (3, 'Cy', 20, 300), (4,
'Di', NULL, 100), (5, 'Ed', 30, NULL) AS t(id, name, team, pay);
CREATE TEMP VIEW teams AS SELECT * FROM VALUES (10, 'tools'), (20, 'sales'), (40, 'legal'), (NULL, 'none') AS
t(team, title)

query unordered
SELECT id FROM staff WHERE team IN (SELECT CAST(team AS BIGINT) FROM teams)
---- id: int not null
1
2
3

query unordered
SELECT id FROM staff WHERE (team, 'tools') IN (SELECT team, title FROM teams)
---- id: int not null
1
2

query unordered
SELECT id, team NOT IN (SELECT team FROM teams) AS unknown FROM staff
---- id: int not null, unknown: boolean
1 | false
2 | false
3 | false
4 | false
5 | false

-- The nearest query that has the name wins.
query unordered
SELECT id FROM staff WHERE EXISTS (SELECT 1 FROM teams WHERE team = 40 AND id = 2)
---- id: int not null
2

error INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN
SELECT (SELECT id, pay FROM staff)

error DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH
SELECT id FROM staff WHERE team IN (SELECT team, title FROM teams)

error DATATYPE_MISMATCH.IN_SUBQUERY_DATA_TYPE_MISMATCH
SELECT id FROM staff WHERE array(team) IN (SELECT team FROM teams)

error UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES
SELECT (SELECT sum(s.id + t.team) FROM teams t) FROM staff s

error SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION
SELECT (SELECT max(title) FROM teams t WHERE t.team = s.id) FROM staff s GROUP BY team
