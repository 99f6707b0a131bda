"""What a query's ORDER BY and LIMIT promise about its rows, and so what they leave open."""

from dataclasses import dataclass

import sqlglot
from sqlglot import exp


@dataclass(frozen=True)
class ResultOrder:
    key_columns: list[int]
    """The leading sort keys that can be seen in the result."""
    cut_at: int | None
    """The LIMIT, if rows that agree on `key_columns` are truly tied, so that any of them may make the cut."""


def result_order(sql: str, column_names: list[str]) -> ResultOrder:
    query = sqlglot.parse_one(sql, read="spark")
    assert isinstance(query, exp.Query)
    order, limit = query.args.get("order"), query.args.get("limit")
    key_columns: list[int] = []
    for key in order.expressions if order else []:
        column = _output_column(key.this, query, [name.lower() for name in column_names])
        if column is None:
            return ResultOrder(key_columns, cut_at=None)
        key_columns.append(column)
    return ResultOrder(key_columns, int(limit.expression.name) if limit and order else None)


def _output_column(key: exp.Expression, query: exp.Query, names: list[str]) -> int | None:
    if key.is_int:
        return int(key.name) - 1
    if isinstance(key, exp.Column) and not key.table and names.count(key.name.lower()) == 1:
        return names.index(key.name.lower())
    selected = [expression.unalias() for expression in query.selects]
    return selected.index(key) if key in selected and not query.is_star else None
