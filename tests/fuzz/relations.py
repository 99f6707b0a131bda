"""Random joins, subqueries, aggregates, windows and set operations.

Their expressions cannot fail, since which rows reach one depends on the plan. Nothing depends on the order of rows.
"""

from collections.abc import Callable
from random import Random

from awkward_values import ROWS
from expressions import choose

KEY_KINDS = ["small", "int", "long", "byte", "double", "float", "price", "wide", "str", "date", "ts", "bool", "ints"]
KEY_KINDS += ["pair", "bin", "reals"]
RANGE_KINDS = ["small", "date", "double"]
# The least, greatest or first of 0.0 and -0.0 is either, and so is the one that a set operation keeps.
PLAIN_KINDS = [kind for kind in KEY_KINDS if kind not in ("double", "float", "reals")]


def _column(random: Random, kinds: list[str] = PLAIN_KINDS) -> str:
    return random.choice(kinds) + random.choice("12")


def _filter(random: Random, table: str) -> str:
    form = "{@small1 > 0|@small2 <> 1|@bool1|@str1 < 'b'|@price1 IS NOT NULL|@int1 IS NULL|@id % 3 = 0|@id < 0}"
    return choose(random, form).replace("@", table)


def _table(random: Random) -> str:
    first = random.randrange(ROWS // 2)
    return f"(SELECT * FROM t WHERE id BETWEEN {first} AND {first + random.randrange(2, ROWS // 2)})"


def _link(random: Random, left: str, right: str) -> str:
    def equality() -> str:
        kind = random.choice(KEY_KINDS)
        return choose(random, f"{left}.{kind}1 {{=|=|=|<=>}} {right}.{kind}{{1|2}}")

    other = choose(random, f"{left}.small2 {{<|<>|>=|=}} {right}.{{small2|long1|price2}}")
    extra = random.choice([equality(), other, _filter(random, f"{left}."), _filter(random, f"{right}.")])
    return random.choice(
        [equality(), other, f"{equality()} AND {extra}", f"{equality()} {random.choice(['AND', 'OR'])} {other}"]
    )


def _join(random: Random) -> str:
    outer = "{INNER|LEFT|RIGHT|FULL} JOIN"
    sql = f"SELECT a.id, b.id AS other, b.{_column(random)} FROM {_table(random)} a {outer} {_table(random)} b"
    sql += f" ON {_link(random, 'a', 'b')}"
    if random.random() < 0.5:
        sql += f" {{{outer}|SEMI JOIN|ANTI JOIN}} {_table(random)} c ON {_link(random, random.choice('ab'), 'c')}"
    return sql + f"{{|| WHERE {_filter(random, random.choice(['a.', 'b.']))}}}"


def _subquery(random: Random) -> str:
    kind = random.choice(PLAIN_KINDS)
    inner = f"FROM {_table(random)} b"
    linked = f"{inner} WHERE {_link(random, 'a', 'b')}"
    test = random.choice(
        [
            f"{{|NOT }}EXISTS (SELECT 1 {linked})",
            f"a.{kind}1 {{IN|NOT IN}} (SELECT b.{kind}2 {{{inner}|{inner} WHERE a.small1 = b.small1}})",
            f"(a.small1, a.bool1) {{IN|NOT IN}} (SELECT b.small2, b.bool2 {inner})",
            f"a.small1 {{<|=}} (SELECT {{count(*)|max(b.small2)|sum(b.small2) + 1}} {{{inner}|{linked}}})",
        ]
    )
    value = f"(SELECT {{count(*)|min(b.{kind}1)|coalesce(sum(b.small1), -1)}} {{{inner}|{linked}}})"
    return random.choice(
        [
            f"SELECT id FROM {_table(random)} a WHERE {test}",
            f"SELECT id FROM {_table(random)} a WHERE {test} {{AND|OR}} {_filter(random, 'a.')}",
            f"SELECT id, {value} AS v FROM {_table(random)} a",
        ]
    )


def _aggregate_call(random: Random) -> str:
    return random.choice(
        [
            "count(*)",
            f"{{count|min|max}}({_column(random)})",
            f"{{sum|avg}}({_column(random, ['small', 'int', 'byte', 'price', 'whole', 'span', 'months'])})",
            f"{{bool_and(bool1)|bool_or(bool2)|count_if(bool1)|bit_xor(long1)|max_by({_column(random)}, id)}}",
        ]
    )


def _group_call(random: Random) -> str:
    return random.choice(
        [
            _aggregate_call(random),
            f"{_aggregate_call(random)} FILTER (WHERE {_filter(random, '')})",
            f"count(DISTINCT {_column(random, KEY_KINDS)}{{|, bool2}})",
            f"{{sum|avg}}(DISTINCT {_column(random, ['small', 'price'])})",
            f"sort_array({{collect_list|collect_set}}({_column(random, ['small', 'str', 'date', 'price'])}))",
            "CAST({stddev|var_pop|median}({small1|price1|byte2}) AS FLOAT)",
            "{percentile(small1, 0.25)|percentile_approx(int1, 0.5)|approx_count_distinct(str1)}",
        ]
    )


def _aggregate(random: Random) -> str:
    calls = ", ".join(f"{_group_call(random)} AS v{index}" for index in range(random.randint(1, 3)))
    keys = ", ".join(f"{kind}1" for kind in random.sample(KEY_KINDS, random.randint(1, 3)))
    source = f"FROM t{{| WHERE {_filter(random, '')}}}"
    return random.choice(
        [
            f"SELECT {calls} {source}",
            f"SELECT {keys}, {calls} {source} GROUP BY {keys}{{| HAVING count(*) > 1}}",
            f"SELECT {keys}, {calls} {source} GROUP BY {keys}",
            f"SELECT {keys}, grouping_id() AS g, {calls} {source} GROUP BY {{ROLLUP|CUBE}}({keys})",
        ]
    )


def _order(random: Random, kinds: list[str] = KEY_KINDS) -> str:
    return f"{_column(random, kinds)}{{| DESC}}{{|| NULLS FIRST| NULLS LAST}}"


def _window(random: Random) -> str:
    partition = f"{{|PARTITION BY {_column(random, ['bool', 'small', 'double', 'pair'])} }}"
    frame = "BETWEEN {UNBOUNDED PRECEDING|2 PRECEDING|CURRENT ROW} AND {CURRENT ROW|1 FOLLOWING|UNBOUNDED FOLLOWING}"
    rows = f"{partition}ORDER BY {_order(random)}, id"
    value = _column(random, KEY_KINDS)
    call = random.choice(
        [
            f"{{rank|dense_rank|percent_rank|cume_dist}}() OVER ({partition}ORDER BY {_order(random)})",
            f"{{row_number()|ntile(3)|ntile(30)}} OVER ({rows})",
            f"{{lag|lead}}({value}{{|, 2|, 1, {value}}}){{| IGNORE NULLS}} OVER ({rows})",
            f"{{first({value})|last({value})|nth_value({value}, 2)}}{{| IGNORE NULLS}} OVER ({rows} ROWS {frame})",
            f"{_aggregate_call(random)} OVER ({{{partition}|{partition}ORDER BY {_order(random)}}})",
            f"{_aggregate_call(random)} OVER ({rows} ROWS {{{frame}|BETWEEN 3 PRECEDING AND 1 PRECEDING}})",
            f"{_aggregate_call(random)} OVER ({partition}ORDER BY {_order(random, RANGE_KINDS)} RANGE {frame})",
        ]
    )
    return f"SELECT id, {call} AS v FROM t"


def _set_operation(random: Random) -> str:
    kinds = random.sample(PLAIN_KINDS, random.randint(1, 2))
    left, right = (", ".join(kind + copy for kind in kinds) for copy in "12")
    operation = "{UNION|INTERSECT|EXCEPT}{| ALL}"
    return f"SELECT {left} FROM {_table(random)} {operation} SELECT {right} FROM {_table(random)}"


def _top(random: Random) -> str:
    first = f"SELECT id FROM t ORDER BY {_order(random)}, {_order(random)}, id LIMIT {random.randint(1, 9)}"
    return first + "{| OFFSET 3}"


SHAPES: list[Callable[[Random], str]] = [_join, _join, _subquery, _subquery, _aggregate, _aggregate, _window, _window]
SHAPES += [_set_operation, _top]


def random_relation(random: Random) -> str:
    return choose(random, random.choice(SHAPES)(random))
