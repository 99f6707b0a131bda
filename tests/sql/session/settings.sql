query
SET my.key=some value
---- key: string not null, value: string not null
'my.key' | 'some value'

query
SET my.key
---- key: string not null, value: string not null
'my.key' | 'some value'

query
RESET my.key
----

query
SET my.key
---- key: string not null, value: string not null
'my.key' | '<undefined>'

query
SET my.password=abc
---- key: string not null, value: string not null
'my.password' | 'abc'

query
SET my.password
---- key: string not null, value: string not null
'my.password' | '*********(redacted)'

query
SET spark.sql.ansi.enabled
---- key: string not null, value: string not null
'spark.sql.ansi.enabled' | 'true'

error INVALID_CONF_VALUE.TYPE_MISMATCH
SET spark.sql.shuffle.partitions=many

query
SET mapred.reduce.tasks=3
---- key: string not null, value: string not null
'spark.sql.shuffle.partitions' | '3'

error CANNOT_MODIFY_STATIC_CONFIG
SET spark.sql.warehouse.dir=elsewhere

error CANNOT_MODIFY_STATIC_CONFIG
RESET spark.sql.warehouse.dir

error CANNOT_MODIFY_CONFIG
SET spark.executor.memory=3g

query
SET TIME ZONE 'Asia/Tokyo'
---- key: string not null, value: string not null
'spark.sql.session.timeZone' | 'Asia/Tokyo'

query
SELECT current_timezone()
---- current_timezone(): string not null
'Asia/Tokyo'

error INVALID_CONF_VALUE.TIME_ZONE
SET TIME ZONE 'Nowhere'
