error CAST_INVALID_INPUT unordered
SELECT CAST(a AS ARRAY<INT>) FROM VALUES (array('1', NULL)), (array()), (NULL), (array('x')) AS t(a)

query unordered with spark.sql.ansi.enabled=false
SELECT CAST(a AS ARRAY<INT>) FROM VALUES (array('1', NULL)), (array()), (NULL), (array('x')) AS t(a)
---- a: array<int>
NULL
[1, NULL]
[NULL]
[]

query unordered
SELECT try_cast(a AS ARRAY<STRUCT<n: INT>>) FROM VALUES (array(struct('1'), NULL, struct('x'))), (NULL) AS t(a)
---- a: array<struct<n: int>>
NULL
[(1), NULL, (NULL)]

-- The rows that the filter drops may leave their items behind.
query unordered
SELECT CAST(a AS ARRAY<INT>) FROM VALUES (1, array('1')), (2, array('x')), (3, array('3')) AS t(id, a) WHERE id <> 2
---- a: array<int> not null
[1]
[3]

query
SELECT CAST(map('1', '2') AS MAP<INT, DOUBLE>)
---- map(1, 2): map<int, double> not null
{1: 2.0}

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION with spark.sql.ansi.enabled=false
SELECT CAST(map('1', '2') AS MAP<INT, DOUBLE>)

query
SELECT CAST(named_struct('a', 1, 'b', array(2)) AS STRUCT<x: STRING, y: ARRAY<DECIMAL(20,1)>>)
---- named_struct(a, 1, b, array(2)): struct<x: string, y: array<decimal(20,1)>> not null
('1', [2.0])

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
SELECT CAST(struct(1, 2) AS STRUCT<x: INT>)
