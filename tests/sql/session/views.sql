setup
CREATE TEMP VIEW base AS SELECT 1L AS a, 'x' AS b

setup
CREATE TEMP VIEW Over_Base AS SELECT * FROM base

query
SELECT over_base.a, OVER_BASE.b FROM OVER_base
---- a: bigint not null, b: string not null
1 | 'x'

-- A view made in SQL follows the views that it names, and keeps its own columns.
setup
CREATE OR REPLACE TEMP VIEW base AS SELECT 0 AS extra, 'y' AS b, 2 AS a

query
SELECT * FROM over_base
---- a: bigint not null, b: string not null
2 | 'y'

error RECURSIVE_VIEW
CREATE OR REPLACE TEMP VIEW base AS SELECT a + 1 AS a FROM base

error RECURSIVE_VIEW
CREATE OR REPLACE TEMP VIEW base AS SELECT * FROM over_base

setup
CREATE OR REPLACE TEMP VIEW base AS SELECT 1.5D AS a, 'z' AS b

error CANNOT_UP_CAST_DATATYPE
SELECT * FROM over_base

setup
CREATE OR REPLACE TEMP VIEW base AS SELECT 1 AS a

error INCOMPATIBLE_VIEW_SCHEMA_CHANGE
SELECT * FROM over_base

error TEMP_TABLE_OR_VIEW_ALREADY_EXISTS
CREATE TEMP VIEW base AS SELECT 1

setup
DROP VIEW base

error TABLE_OR_VIEW_NOT_FOUND
SELECT * FROM over_base

error TABLE_OR_VIEW_NOT_FOUND
DROP VIEW base

query
DROP VIEW IF EXISTS base
----

error COLUMN_ALREADY_EXISTS
CREATE TEMP VIEW twice AS SELECT 1 AS a, 2 AS A

error CREATE_VIEW_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS
CREATE TEMP VIEW wide(a, b) AS SELECT 1

error CREATE_VIEW_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS
CREATE TEMP VIEW narrow(a) AS SELECT 1, 2

error UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
CREATE TEMP VIEW broken AS SELECT missing

setup
CREATE TEMP VIEW renamed(x, y) AS SELECT id, id FROM range(2)

query unordered
SELECT * FROM renamed l JOIN renamed r ON l.x = r.y
---- x: bigint not null, y: bigint not null, x: bigint not null, y: bigint not null
0 | 0 | 0 | 0
1 | 1 | 1 | 1

-- A view does not see the CTEs of the query that reads it.
setup
CREATE TEMP VIEW outer_view AS SELECT x FROM renamed

query
WITH renamed AS (SELECT 9 AS x) SELECT * FROM outer_view
---- x: bigint not null
0
1

-- A view keeps the settings that it was made under.
setup
SET spark.sql.ansi.enabled=false

setup
CREATE TEMP VIEW lenient AS SELECT 1 / id AS share FROM range(1)

setup
RESET spark.sql.ansi.enabled

query
SELECT * FROM lenient
---- share: double
NULL

setup
CREATE OR REPLACE GLOBAL TEMP VIEW everywhere AS SELECT 1 AS x

query
SELECT global_temp.everywhere.x FROM global_temp.everywhere
---- x: int not null
1

error TABLE_OR_VIEW_NOT_FOUND
SELECT * FROM everywhere

query
DROP VIEW global_temp.everywhere
----
