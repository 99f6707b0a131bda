"""The benchmark's answer check must allow what SQL leaves open, and nothing else."""

from decimal import Decimal

import pyarrow as pa
import pytest

from bench.answers import exact_difference, loose_difference

RANKED = [(1, "a"), (2, "b"), (2, "c")]


def table(rows):
    return pa.Table.from_pylist([{"k": key, "v": value} for key, value in rows])


@pytest.mark.parametrize(
    ("clauses", "rows", "agrees"),
    [
        ("", RANKED[::-1], True),
        ("", RANKED[:2], False),
        ("ORDER BY k", RANKED[::-1], False),
        ("ORDER BY k", [(1, "a"), (2, "c"), (2, "b")], True),
        ("ORDER BY 1, t.v", [(1, "a"), (2, "c"), (2, "b")], False),
        ("ORDER BY k LIMIT 3", [(1, "a"), (2, "x"), (2, "b")], True),
        ("ORDER BY k LIMIT 3", [(1, "x"), (2, "b"), (2, "c")], False),
        ("ORDER BY k LIMIT 3", [(1, "a"), (2, "b"), (3, "c")], False),
        ("ORDER BY k LIMIT 4", [(1, "a"), (2, "x"), (2, "b")], False),
        ("ORDER BY k, hidden LIMIT 3", [(1, "a"), (2, "x"), (2, "b")], False),
    ],
)
def test_order_and_ties(clauses, rows, agrees):
    assert (exact_difference(f"SELECT k, t.v FROM t {clauses}", table(RANKED), table(rows)) is None) == agrees


@pytest.mark.parametrize(
    ("wanted", "found", "exactly", "loosely"),
    [
        (Decimal("1.50"), Decimal("1.51"), False, True),
        (Decimal("1.50"), Decimal("1.500"), False, True),
        (Decimal("1.50"), 1.504, False, True),
        (Decimal("1.50"), Decimal("1.52"), False, False),
        (0.1 + 0.2, 0.3, True, True),
        (10**9, 10**9 + 1, False, False),
        (0.0, None, False, False),
    ],
)
def test_tolerance(wanted, found, exactly, loosely):
    arguments = ("SELECT k, v FROM t", table([(1, wanted)]), table([(1, found)]))
    assert (exact_difference(*arguments) is None) == exactly
    assert (loose_difference(*arguments) is None) == loosely
