setup
SET hivevar:day=7;
SET job.region=north

query unordered
SELECT ${day} AS a, ${hivevar:day} + ${spark:day} AS b, '${job.region}' AS c, '[${missing}]' AS d, '${other:day} ${ day} ${}' AS e, '${env:NO_SUCH_VARIABLE}' AS f
---- a: int not null, b: int not null, c: string not null, d: string not null, e: string not null, f: string not null
7 | 14 | 'north' | '[]' | '${other:day} ${ day} ${}' | '${env:NO_SUCH_VARIABLE}'

query unordered with job.path=/${job.region}/${day}
SELECT '${job.path}' AS path
---- path: string not null
'/north/7'

error UNNAMED unordered with job.loop=x${job.loop}
SELECT '${job.loop}' AS endless

query unordered with spark.sql.variable.substitute=false
SELECT '${day}' AS kept
---- kept: string not null
'${day}'
