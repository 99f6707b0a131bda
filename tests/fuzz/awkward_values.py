"""The table that generated queries read: ordinary values mixed with those that engines get wrong."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

ROWS = 16


@dataclass(frozen=True)
class Kind:
    """A kind of value. Its name is also the name of its two columns, with 1 and 2 added."""

    sql_type: str
    values: list[str]

    def literal(self, random: Random) -> str:
        return f"CAST({'NULL' if random.random() < 0.12 else random.choice(self.values)} AS {self.sql_type})"


def _texts(*texts: str) -> list[str]:
    return ["'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'" for text in texts]


_REALS = _texts("0", "-0.0", "1", "-1.5", "2.5", "0.1", "100.125", "1e7", "1e-4", "NaN", "Infinity", "-Infinity", "3e9")
_TIMES = _texts(
    "1970-01-01 00:00:00",
    "1969-12-31 23:59:59.999999",
    "2024-02-29 12:34:56.789",
    "2024-03-10 02:30:00",
    "2024-03-10 10:00:00",
    "2024-11-03 01:30:00",
    "2024-11-03 09:30:00",
    "2021-01-03 23:00:00",
    "1900-01-31 06:07:08.000001",
    "2100-12-31 00:00:01",
)

KINDS = {
    "bool": Kind("BOOLEAN", ["true", "false"]),
    "byte": Kind("TINYINT", ["0", "1", "-1", "7", "100", "127", "-128"]),
    "short": Kind("SMALLINT", ["0", "2", "-3", "200", "32767", "-32768"]),
    "small": Kind("INT", ["0", "1", "1", "2", "2", "3", "5", "-1", "-2"]),
    "int": Kind("INT", ["0", "1", "-1", "2", "7", "-15", "42", "1000", "65536", "2147483647", "-2147483648"]),
    "long": Kind("BIGINT", ["0", "1", "-2", "42", "99", "4294967296", "9223372036854775807", "-9223372036854775808"]),
    "float": Kind("FLOAT", [*_REALS, "'3.4e38'"]),
    "double": Kind("DOUBLE", [*_REALS, "'1.7e308'", "'4.9e-324'", "'123456.789'"]),
    "price": Kind("DECIMAL(10,2)", ["0", "1", "-1.5", "2.5", "0.05", "19.99", "-250.55", "99999999.99"]),
    "wide": Kind("DECIMAL(38,10)", ["0", "1", "-0.0000000001", "2.5", "12345678901.123456789", "9" * 28 + ".5"]),
    "whole": Kind("DECIMAL(20,0)", ["0", "3", "-7", "9223372036854775808", "9" * 20]),
    "str": Kind(
        "STRING",
        _texts("", " ", "a", "A", "abc", " pad ", "a,b,,c", "Straße", "İı", "数据😀", "50%_x", "it's", "aa bb aa")
        + _texts("a string longer than twelve", "a string longer than twelve bytes", "k:1,j:2"),
    ),
    "numeral": Kind(
        "STRING",
        _texts("0", "1", " 12 ", "-7", "+3", "1.5", "-0.0", "1e3", ".5", "5.", "300", "2147483648", "NaN", "inf", "1d"),
    ),
    "datetext": Kind(
        "STRING",
        _texts("2024-02-29", "2023-02-29", "2024-3-5", "2024", "2024-03", " 2024-03-10 02:30:00 ", "2024-11-03T01:30")
        + _texts("2024-06-01 10:00:00+05:30", "2024-06-01T10:00:00.123456789Z", "01/02/2024", "1582-10-10"),
    ),
    "bin": Kind("BINARY", ["X''", "X'00'", "X'616263'", "X'E695B0'", "X'000102030405060708090A0B0C0D'"]),
    "date": Kind(
        "DATE", _texts("1970-01-01", "1969-12-31", "2024-02-29", "2024-01-31", "2021-01-03", "2024-03-10", "1600-03-01")
    ),
    "ts": Kind("TIMESTAMP", _TIMES),
    "ntz": Kind("TIMESTAMP_NTZ", _TIMES),
    "months": Kind("INTERVAL YEAR TO MONTH", _texts("0-0", "0-1", "-1-2", "10-11")),
    "span": Kind("INTERVAL DAY TO SECOND", _texts("0 00:00:00", "1 00:00:00", "-0 01:30:00.5", "400 23:59:59.999999")),
    "ints": Kind("ARRAY<INT>", ["array()", "array(1)", "array(3, 1, 2)", "array(1, NULL, 1)", "array(2, 2, 0, -5)"]),
    "strs": Kind("ARRAY<STRING>", ["array()", "array('')", "array('b', 'a', 'B')", "array('a', NULL, '数')"]),
    "reals": Kind("ARRAY<DOUBLE>", ["array()", "array(1.5, double('NaN'), NULL)", "array(double('NaN'), 0, 2.5)"]),
    "map": Kind("MAP<STRING, INT>", ["map()", "map('a', 1)", "map('b', NULL, 'a', 2)", "map('', 0, 'abc', -1)"]),
    "pair": Kind("STRUCT<n: INT, s: STRING>", ["(1, 'a')", "(1, 'b')", "(NULL, 'a')", "(2, NULL)", "(NULL, NULL)"]),
    "json": Kind(
        "STRING",
        _texts('{"a":1,"b":"x"}', '{"a":null,"c":[1,2,{"d":1.50}]}', '{"a":"7","b":{"e":true}}', "[1,[2],3]", "{}")
        + _texts('{ "b" : "\\u00e9\\n", "a" : 1e2 }', '[{"a":1},{"a":2}]', '{"a":', "null", "12", '"s"'),
    ),
    "csv": Kind("STRING", _texts("1,a", "2,", ",b", '3,"x,y"', "z,1", "4", "5,a,b", " 6 , c ", '7,"q\\"r"')),
    "url": Kind(
        "STRING",
        _texts("http://example.com/a/b?x=1&y=%20#top", "https://me@example.org:8080", "/path?x=", "a b", "x%2Fy+z"),
    ),
}


_random = Random(0)
COLUMNS = {
    f"{name}{copy}": [kind.literal(_random) for _ in range(ROWS)] for name, kind in KINDS.items() for copy in (1, 2)
}


def with_table(query: str, rows: Iterable[int] = range(ROWS)) -> str:
    """Defines `t` with only the columns that the query names, since Spark takes long to analyze them all."""
    names = sorted(COLUMNS.keys() & set(re.findall(r"\w+", query)))
    values = ", ".join(f"({', '.join([str(row), *(COLUMNS[name][row] for name in names)])})" for row in rows)
    return f"WITH t({', '.join(['id', *names])}) AS (VALUES {values})\n{query}"
