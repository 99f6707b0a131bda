setup
CREATE TEMP VIEW orders AS SELECT 1 AS id, named_struct('x', array(1.5)) AS s

setup
CREATE TEMP VIEW Parts AS SELECT 'a' AS name

query
SHOW TABLES
---- namespace: string not null, tableName: string not null, isTemporary: boolean not null
'' | 'orders' | true
'' | 'parts'  | true

query
SHOW TABLES IN default LIKE 'ORD*|nothing'
---- namespace: string not null, tableName: string not null, isTemporary: boolean not null
'' | 'orders' | true

query
SHOW VIEWS 'p*'
---- namespace: string not null, viewName: string not null, isTemporary: boolean not null
'' | 'parts' | true

error SCHEMA_NOT_FOUND
SHOW VIEWS FROM nowhere

error SCHEMA_NOT_FOUND
SHOW TABLES FROM nowhere

setup
CREATE OR REPLACE GLOBAL TEMP VIEW inspected AS SELECT 1

query
SHOW TABLES IN global_temp 'inspected|parts'
---- namespace: string not null, tableName: string not null, isTemporary: boolean not null
'global_temp' | 'inspected' | true
''            | 'parts'     | true

query
SHOW VIEWS IN global_temp LIKE 'inspected|parts'
---- namespace: string not null, viewName: string not null, isTemporary: boolean not null
'global_temp' | 'inspected' | true
''            | 'parts'     | true

setup
DROP VIEW global_temp.inspected

query
SHOW DATABASES LIKE 'def*'
---- namespace: string not null
'default'

query
SHOW SCHEMAS LIKE 'x*'
---- namespace: string not null

query
SHOW CATALOGS
---- catalog: string not null
'spark_catalog'

query
SHOW CURRENT NAMESPACE
---- catalog: string not null, namespace: string not null
'spark_catalog' | 'default'

query
SHOW COLUMNS IN orders
---- col_name: string not null
'id'
's'

error TABLE_OR_VIEW_NOT_FOUND
SHOW COLUMNS FROM missing

query
SHOW FUNCTIONS LIKE 'map_k*|map_values'
---- function: string not null
'map_keys'
'map_values'

query
SHOW SYSTEM FUNCTIONS array_min
---- function: string not null
'array_min'

query
SHOW USER FUNCTIONS
---- function: string not null

query
DESCRIBE orders
---- col_name: string not null, data_type: string not null, comment: string
'id' | 'int'                           | NULL
's'  | 'struct<x:array<decimal(2,1)>>' | NULL

query
DESC TABLE EXTENDED parts
---- col_name: string not null, data_type: string not null, comment: string
'name' | 'string' | NULL

query
DESCRIBE orders s
---- info_name: string not null, info_value: string not null
'col_name'  | 's'
'data_type' | 'struct<x:array<decimal(2,1)>>'
'comment'   | 'NULL'

error COLUMN_NOT_FOUND
DESCRIBE orders missing

error TABLE_OR_VIEW_NOT_FOUND
DESCRIBE missing

query
DESCRIBE QUERY SELECT 1 AS a, map('k', 2L) AS b
---- col_name: string not null, data_type: string not null, comment: string
'a' | 'int'                | NULL
'b' | 'map<string,bigint>' | NULL

query
DESC SELECT 1
---- col_name: string not null, data_type: string not null, comment: string
'1' | 'int' | NULL

query
DESCRIBE VALUES (1, 'a')
---- col_name: string not null, data_type: string not null, comment: string
'col1' | 'int'    | NULL
'col2' | 'string' | NULL

error UNRESOLVED_ROUTINE
DESCRIBE FUNCTION missing

error SCHEMA_NOT_FOUND
DESCRIBE DATABASE nowhere

query
USE default
----

query
USE spark_catalog.default
----

error SCHEMA_NOT_FOUND
USE DATABASE nowhere

error UNNAMED
USE global_temp

query
SET CATALOG spark_catalog
----

error CATALOG_NOT_FOUND
SET CATALOG nowhere

query
REFRESH TABLE orders
----

error TABLE_OR_VIEW_NOT_FOUND
REFRESH TABLE missing
