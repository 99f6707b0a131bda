query unordered
SELECT n, format_number(n, 2), format_number(n, 0), format_number(n, 1), format_number(n, '#,##,##0.0#'), format_number(n, '$0.0%;(0)') FROM VALUES 0D, 0.15D, 0.125D, 2.5D, -0.001D, 999999.995D, 1e25, double('NaN'), double('-inf'), NULL AS t(n)
---- n: double, format_number(n, 2): string, format_number(n, 0): string, format_number(n, 1): string, format_number(n, #,##,##0.0#): string, format_number(n, $0.0%;(0)): string
-0.001     | '-0.00'                                 | '-0'                                 | '-0.0'                                 | '-0.0'                                 | '(0.1)'
-Infinity  | '-∞'                                    | '-∞'                                 | '-∞'                                   | '-∞'                                   | '(∞)'
0.0        | '0.00'                                  | '0'                                  | '0.0'                                  | '0.0'                                  | '$0.0%'
0.125      | '0.12'                                  | '0'                                  | '0.1'                                  | '0.12'                                 | '$12.5%'
0.15       | '0.15'                                  | '0'                                  | '0.1'                                  | '0.15'                                 | '$15.0%'
1e+25      | '10,000,000,000,000,000,000,000,000.00' | '10,000,000,000,000,000,000,000,000' | '10,000,000,000,000,000,000,000,000.0' | '10,000,000,000,000,000,000,000,000.0' | '$1000000000000000200000000000.0%'
2.5        | '2.50'                                  | '2'                                  | '2.5'                                  | '2.5'                                  | '$250.0%'
999999.995 | '999,999.99'                            | '1,000,000'                          | '1,000,000.0'                          | '999,999.99'                           | '$99999999.5%'
NULL       | NULL                                    | NULL                                 | NULL                                   | NULL                                   | NULL
NaN        | 'NaN'                                   | 'NaN'                                | 'NaN'                                  | 'NaN'                                  | 'NaN'

query unordered
SELECT format_number(1234567, 1), format_number(-0.125, 2), format_number(1.1F, 10), format_number(1, -1), format_number(12345678901234567890.5, 0), format_number(0.5, '#.##'), format_number(12345, '0.00E0'), format_number(1234.5, '')
---- format_number(1234567, 1): string, format_number(-0.125, 2): string, format_number(1.1, 10): string, format_number(1, -1): string, format_number(12345678901234567890.5, 0): string, format_number(0.5, #.##): string, format_number(12345, 0.00E0): string, format_number(1234.5, ): string
'1,234,567.0' | '-0.12' | '1.1000000238' | NULL | '12,345,678,901,234,567,890' | '0.5' | '1.23E4' | '1,234'

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE unordered
SELECT format_number('1', 1)

query unordered
SELECT format_string('%s|%5s|%-5S|%.2s|%b|%b|%c|%%|%3$s|%<s', 1.50, NULL, 'é', 'abc', NULL, 'x', 233) AS text, printf('%s %s', array(1, NULL), DATE '1970-01-03') AS internal
---- text: string not null, internal: string not null
'1.50\| null\|É    \|ab\|false\|true\|é\|%\|é\|é' | '[1,null] 2'

query unordered
SELECT format_string('%d|%,d|%+d|%(d|%06d|% d|%x|%#X|%o|%08x', n, n, n, n, n, n, n, n, n, n) AS text FROM VALUES 0, 1234567, -12, NULL AS t(n)
---- text: string not null
'-12\|-12\|-12\|(12)\|-00012\|-12\|fffffff4\|0XFFFFFFF4\|37777777764\|fffffff4'
'0\|0\|+0\|0\|000000\| 0\|0\|0X0\|0\|00000000'
'1234567\|1,234,567\|+1234567\|1234567\|1234567\| 1234567\|12d687\|0X12D687\|4553207\|0012d687'
'null\|null\|null\|null\|  null\|null\|null\|NULL\|null\|    null'

query unordered
SELECT format_string('%f|%1$.2f|%1$.0f|%1$,012.1f|%1$e|%1$.2E|%1$g|%1$.3g|%1$a|%1$(.1f|%1$s', n) AS text FROM VALUES 0D, 1.005D, 0.5D, -12345.678D, 9.9999999e-5, 1e22, double('NaN'), double('-inf') AS t(n)
---- text: string not null
'-12345.678000\|-12345.68\|-12346\|-00012,345.7\|-1.234568e+04\|-1.23E+04\|-12345.7\|-1.23e+04\|-0x1.81cd6c8b43958p13\|(12345.7)\|-12345.678'
'-Infinity\|-Infinity\|-Infinity\|   -Infinity\|-Infinity\|-INFINITY\|-Infinity\|-Infinity\|-Infinity\|(Infinity)\|-Infinity'
'0.000000\|0.00\|0\|0000000000.0\|0.000000e+00\|0.00E+00\|0.00000\|0.00\|0x0.0p0\|0.0\|0.0'
'0.000100\|0.00\|0\|0000000000.0\|1.000000e-04\|1.00E-04\|0.000100000\|0.000100\|0x1.a36e2e6b65cccp-14\|0.0\|9.9999999E-5'
'0.500000\|0.50\|1\|0000000000.5\|5.000000e-01\|5.00E-01\|0.500000\|0.500\|0x1.0p-1\|0.5\|0.5'
'1.005000\|1.01\|1\|0000000001.0\|1.005000e+00\|1.01E+00\|1.00500\|1.01\|0x1.0147ae147ae14p0\|1.0\|1.005'
'10000000000000000000000.000000\|10000000000000000000000.00\|10000000000000000000000\|10,000,000,000,000,000,000,000.0\|1.000000e+22\|1.00E+22\|1.00000e+22\|1.00e+22\|0x1.0f0cf064dd592p73\|10000000000000000000000.0\|1.0E22'
'NaN\|NaN\|NaN\|         NaN\|NaN\|NAN\|NaN\|NaN\|NaN\|NaN\|NaN'

error UNNAMED unordered
SELECT format_string('%d', 'a')

error UNNAMED unordered
SELECT format_string('%s %s', 1)

error INVALID_PARAMETER_VALUE.ZERO_INDEX unordered
SELECT format_string('%0$s', 1)

query unordered
SELECT picture, to_char(n, '999'), to_char(n, '0,000.00'), to_char(n, 'S$9G999D9'), to_char(n, '9,999.99PR'), to_varchar(n, '9999.9MI'), to_char(n, 'MI.99'), to_char(n, '9999.S') FROM VALUES (1, 0), (2, 0.5), (3, -12), (4, 1234.5), (5, -99999), (6, NULL) AS t(picture, n)
---- picture: int not null, to_char(n, 999): string, to_char(n, 0,000.00): string, to_char(n, S$9G999D9): string, to_char(n, 9,999.99PR): string, to_char(n, 9999.9MI): string, to_char(n, MI.99): string, to_char(n, 9999.S): string
1 | '   ' | '0,000.00' | '+$    0.0' | '    0.00  ' | '   0.0 ' | '0.00' | '   0+ '
2 | '###' | '0,000.50' | '+$    0.5' | '    0.50  ' | '   0.5 ' | '0.50' | '####+ '
3 | ' 12' | '0,012.00' | '-$   12.0' | '   <12.00>' | '  12.0-' | '-.##' | '  12- '
4 | '###' | '1,234.50' | '+$1,234.5' | '1,234.50  ' | '1234.5 ' | '0.##' | '####+ '
5 | '###' | '# ###.##' | '-$# ###.#' | '<# ###.##>' | '####.#-' | '-.##' | '####- '
6 | NULL  | NULL       | NULL        | NULL         | NULL      | NULL   | NULL

query unordered
SELECT to_char(1.5D, '9.9'), to_char(12L, '99'), to_char(1, NULL), to_char(DATE '2020-03-01', 'MMM y')
---- to_char(1.5, 9.9): string, to_char(12, 99): string not null, to_char(1, NULL): string, date_format(DATE '2020-03-01', MMM y): string not null
'1.5' | '12' | NULL | 'Mar 2020'

query unordered
SELECT text, try_to_number(text, '9,999.99'), try_to_number(text, '000'), try_to_number(text, 'S$99'), try_to_number(text, '99PR'), try_to_number(text, '99.9MI') FROM VALUES '1,234.5', '1234', '012', '12', '-$12', '+$1', '<12>', '<12', '1.5-', '.5', '', ' 1 2', '1.234', NULL AS t(text)
---- text: string, try_to_number(text, 9,999.99): decimal(6,2), try_to_number(text, 000): decimal(3,0), try_to_number(text, S$99): decimal(2,0), try_to_number(text, 99PR): decimal(2,0), try_to_number(text, 99.9MI): decimal(3,1)
' 1 2'    | 12.00   | NULL | NULL | 12   | 12.0
''        | NULL    | NULL | NULL | NULL | NULL
'+$1'     | NULL    | NULL | 1    | NULL | NULL
'-$12'    | NULL    | NULL | -12  | NULL | NULL
'.5'      | 0.50    | NULL | NULL | NULL | 0.5
'012'     | 12.00   | 12   | NULL | NULL | NULL
'1,234.5' | 1234.50 | NULL | NULL | NULL | NULL
'1.234'   | NULL    | NULL | NULL | NULL | NULL
'1.5-'    | NULL    | NULL | NULL | NULL | -1.5
'12'      | 12.00   | NULL | NULL | 12   | 12.0
'1234'    | NULL    | NULL | NULL | NULL | NULL
'<12'     | NULL    | NULL | NULL | NULL | NULL
'<12>'    | NULL    | NULL | NULL | -12  | NULL
NULL      | NULL    | NULL | NULL | NULL | NULL

query unordered
SELECT to_number('12345678901234567890.5', '99999999999999999999.99')
---- to_number(12345678901234567890.5, 99999999999999999999.99): decimal(22,2) not null
12345678901234567890.50

error INVALID_FORMAT.MISMATCH_INPUT unordered
SELECT to_number('a', '9')

error INVALID_FORMAT.EMPTY unordered
SELECT to_number('1', '')

error INVALID_FORMAT.CUR_MUST_BEFORE_DIGIT unordered
SELECT to_number('1', '9$')

error INVALID_FORMAT.CONT_THOUSANDS_SEPS unordered
SELECT to_number('1', '9,,9')

error INVALID_FORMAT.THOUSANDS_SEPS_MUST_BEFORE_DEC unordered
SELECT to_number('1', '9.9,9')

error INVALID_FORMAT.WRONG_NUM_TOKEN unordered
SELECT to_number('1', 'S9S')

error INVALID_FORMAT.UNEXPECTED_TOKEN unordered
SELECT to_number('1', '9x')

query unordered
SELECT format_string('%-6s|%5.3s', '数据😀', '😀ab') AS text, regexp_instr('😀b', 'b') AS position, regexp_replace('😀aa', 'a', 'x', 4) AS replaced
---- text: string not null, position: int not null, replaced: string not null
'数据😀  \|  😀a' | 3 | '😀ax'
