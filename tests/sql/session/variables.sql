query
DECLARE n INT DEFAULT 1 + 2
----

error VARIABLE_ALREADY_EXISTS
DECLARE VARIABLE n INT

query
DECLARE OR REPLACE word = 'x'
----

query
DECLARE unset ARRAY<INT>
----

query
DECLARE p, q INT DEFAULT 4
----

query
SELECT n, session.n, system.session.N, word, unset, p + q AS total
---- n: int not null, n: int not null, N: int not null, word: string not null, unset: array<int>, total: int not null
3 | 3 | 3 | 'x' | NULL | 8

query
SELECT n FROM VALUES (7) AS t(n)
---- n: int not null
7

error INVALID_SQL_SYNTAX.VARIABLE_TYPE_OR_DEFAULT_REQUIRED
DECLARE nothing

error UNRESOLVED_VARIABLE
DECLARE other.n INT

error CAST_INVALID_INPUT
DECLARE bad INT DEFAULT 'x'

error INVALID_DEFAULT_VALUE.SUBQUERY_EXPRESSION
DECLARE bad INT DEFAULT (SELECT 1)

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
DECLARE bad INT DEFAULT array(1)

error DUPLICATE_VARIABLE_NAME_INSIDE_DECLARE
DECLARE twin, twin INT

query
SET VAR n = 5.9, word = n
----

query
SELECT n, word
---- n: int not null, word: string not null
5 | '5.9'

query
SET VARIABLE (n, word) = (SELECT max(id), 'y' FROM range(9))
----

query
SELECT n, word
---- n: int not null, word: string not null
8 | 'y'

query
SET VAR (n, word) = (SELECT id, 'y' FROM range(0))
----

query
SELECT n, word
---- n: int, word: string
NULL | NULL

error ROW_SUBQUERY_TOO_MANY_ROWS
SET VAR (n, word) = (SELECT id, 'y' FROM range(2))

error ASSIGNMENT_ARITY_MISMATCH
SET VAR (n, word) = (SELECT 1)

error SCALAR_SUBQUERY_TOO_MANY_ROWS
SET VAR n = (SELECT id FROM range(2))

error UNRESOLVED_VARIABLE
SET VAR missing = 1

error DUPLICATE_ASSIGNMENTS
SET VAR n = 1, N = 2

error CAST_INVALID_INPUT
SET VAR n = 'a'

error CAST_INVALID_INPUT with spark.sql.ansi.enabled=false
SET VAR n = 'a'

error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
SET VAR n = array(1)

query
SET VAR n = DEFAULT, unset = DEFAULT
----

error UNSUPPORTED_FEATURE.SET_VARIABLE_USING_SET
SET n = 4

query
SELECT n
---- n: int not null
3

setup
CREATE TEMP VIEW follows AS SELECT n + 1 AS m

setup
SET VAR n = 10

query
SELECT * FROM follows
---- m: int not null
11

setup
SET VAR word = 'follows'

query
SELECT * FROM IDENTIFIER(word)
---- m: int not null
11

query
DROP TEMPORARY VARIABLE p
----

error VARIABLE_NOT_FOUND
DROP TEMPORARY VARIABLE p

query
DROP TEMPORARY VARIABLE IF EXISTS p
----

error UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
SELECT p

query
EXECUTE IMMEDIATE 'SELECT ? + ?' USING 1, n
---- (1 + 10): int not null
11

query
EXECUTE IMMEDIATE 'SELECT :a * :n' INTO q USING (7 AS a, n)
----

query
SELECT q
---- q: int not null
70

setup
SET VAR word = 'SELECT 1, 2'

query
EXECUTE IMMEDIATE word
---- 1: int not null, 2: int not null
1 | 2

query
EXECUTE IMMEDIATE word || ', 3'
---- 1: int not null, 2: int not null, 3: int not null
1 | 2 | 3

error ASSIGNMENT_ARITY_MISMATCH
EXECUTE IMMEDIATE word INTO q

error INVALID_STATEMENT_FOR_EXECUTE_INTO
EXECUTE IMMEDIATE 'SET a=b' INTO q

query
EXECUTE IMMEDIATE 'SET VAR q = ?' USING 8
----

query
SELECT q
---- q: int not null
8

error INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE
EXECUTE IMMEDIATE 1

error NULL_QUERY_STRING_EXECUTE_IMMEDIATE
EXECUTE IMMEDIATE CAST(NULL AS STRING)

error ALL_PARAMETERS_MUST_BE_NAMED
EXECUTE IMMEDIATE 'SELECT :a' USING 1

error UNBOUND_SQL_PARAMETER
EXECUTE IMMEDIATE 'SELECT ?'

error UNSUPPORTED_EXPR_FOR_PARAMETER
EXECUTE IMMEDIATE 'SELECT ?' USING (SELECT 1)

error EXEC_IMMEDIATE_DUPLICATE_ARGUMENT_ALIASES
EXECUTE IMMEDIATE 'SELECT :a' USING 1 AS a, 2 AS a

query
EXECUTE IMMEDIATE 'EXECUTE IMMEDIATE \'SELECT 1\''
---- 1: int not null
1
