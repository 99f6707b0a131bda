"""Checks an engine's answer against Spark's."""

import math
from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal
from itertools import groupby
from typing import Any

import pyarrow as pa

from bench.result_order import result_order

Row = tuple[Any, ...]
Equality = Callable[[Any, Any], bool]

FLOAT_TOLERANCE = 1e-9
"""Spark leaves the order of a floating-point sum open."""
PEER_TOLERANCE = 1e-6


def exact_difference(sql: str, expected: pa.Table, actual: pa.Table) -> str | None:
    """For an engine that promises Spark's names, types, nullability and digits. None means no difference."""
    for wanted, found in zip(expected.schema, actual.schema, strict=False):
        if not wanted.equals(found):
            return f"Spark has {wanted}, not {found}"
    return _row_difference(sql, expected, actual, _same)


def loose_difference(sql: str, expected: pa.Table, actual: pa.Table) -> str | None:
    """For an engine with types and rounding of its own."""
    return _row_difference(sql, expected, actual, _close)


def _row_difference(sql: str, expected: pa.Table, actual: pa.Table, equal: Equality) -> str | None:
    if expected.shape != actual.shape:
        return f"Spark has {expected.shape} rows and columns, not {actual.shape}"
    order = result_order(sql, expected.column_names)
    actual_rows = _rows(actual)
    start = 0
    for _, group in groupby(_rows(expected), key=lambda row: [row[column] for column in order.key_columns]):
        tied = list(group)
        end = start + len(tied)
        columns = order.key_columns if end == order.cut_at else range(expected.num_columns)
        for wanted, found in zip(_sorted(tied), _sorted(actual_rows[start:end]), strict=True):
            if not all(equal(wanted[column], found[column]) for column in columns):
                return f"near row {start + 1}, Spark has ({_show(wanted)}), not ({_show(found)})"
        start = end
    return None


def _rows(table: pa.Table) -> list[Row]:
    return list(zip(*(column.to_pylist() for column in table.columns), strict=True))


def _sorted(rows: list[Row]) -> list[Row]:
    """Sorts on rounded fractions first, so that noise in their last digits does not pair the wrong rows."""

    def key(row: Row) -> list[tuple[bool, Any]]:
        rounded = [float(f"{value:.6g}") if isinstance(value, float | Decimal) else value for value in row]
        return [(value is None, value) for value in (*rounded, *row)]

    return sorted(rows, key=key)


def _show(row: Row) -> str:
    return ", ".join(map(str, row))


def _same(wanted: Any, found: Any) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return math.isclose(wanted, found, rel_tol=FLOAT_TOLERANCE) or (math.isnan(wanted) and math.isnan(found))
    return bool(wanted == found)


def _close(wanted: Any, found: Any) -> bool:
    if isinstance(wanted, datetime) and isinstance(found, datetime):
        return wanted == found.replace(tzinfo=found.tzinfo or UTC)
    if isinstance(wanted, float | Decimal) and isinstance(found, int | float | Decimal):
        last_place = max(_last_place(wanted), _last_place(found))
        return math.isclose(wanted, found, rel_tol=PEER_TOLERANCE, abs_tol=last_place)
    return _same(wanted, found)


def _last_place(number: float | Decimal) -> float:
    """A little over one unit of a decimal's last digit, which engines round differently."""
    return 1.001 * 10.0 ** int(number.as_tuple().exponent) if isinstance(number, Decimal) else 0.0
