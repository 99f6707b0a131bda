"""Compares an engine's outcomes with the recorded ones, and words the differences."""

import difflib
from pathlib import Path
from textwrap import indent

from block_runner import UNNAMED, BlockRunner
from sql_file import Block, Failure, Outcome, Rows, read_sql_file

ENGINE_FAULTS = {"INTERNAL_ERROR", "UNSUPPORTED_FEATURE"}
"""These do not pass for an error that Spark leaves unnamed."""

MAX_REPORT_LINES = 30


def replay_file(runner: BlockRunner, path: Path, mode: str) -> list[str]:
    """One report for each block that does not do what the file says."""
    reports = []
    for block in read_sql_file(path).blocks:
        if problem := _check_block(runner, block, mode):
            reports.append(f"{path}:{block.line}: {block.header}\n{indent(block.sql, '    ')}\n{problem}")
            if block.is_setup:
                break
    return reports


def _check_block(runner: BlockRunner, block: Block, mode: str) -> str | None:
    if block.expected is None and not block.is_setup:
        return "has no answer yet: run tests/sql/record.py on this file"
    actual = runner.run(block)
    passed = agree(block.expected, actual)
    if block.is_known_failure(mode):
        return "passes now: remove or narrow its known_failure tag" if passed else None
    return None if passed else word_difference(block.expected, actual)


def agree(expected: Outcome | None, actual: Outcome | None) -> bool:
    if expected == Failure(UNNAMED) and isinstance(actual, Failure):
        return actual.condition not in ENGINE_FAULTS
    return expected == actual


def word_difference(expected: Outcome | None, actual: Outcome | None) -> str:
    if isinstance(expected, Rows) and isinstance(actual, Rows):
        lines = _schema_differences(expected, actual) + _row_differences(expected, actual)
    else:
        lines = [
            *f"Spark:     {expected or 'succeeds'}".splitlines()[:4],
            *f"Firesteel: {actual}".splitlines(),
        ]
    if len(lines) > MAX_REPORT_LINES:
        lines[MAX_REPORT_LINES:] = [f"... and {len(lines) - MAX_REPORT_LINES} more lines"]
    return "\n".join(lines)


def _schema_differences(expected: Rows, actual: Rows) -> list[str]:
    return [] if expected.schema == actual.schema else [f"Spark:     {expected.schema}", f"Firesteel: {actual.schema}"]


def _row_differences(expected: Rows, actual: Rows) -> list[str]:
    """Cell by cell where the shapes agree, and otherwise as missing (-) and extra (+) rows."""
    if list(map(len, expected.rows)) != list(map(len, actual.rows)):
        wanted_lines, found_lines = ([" | ".join(row) for row in result.rows] for result in (expected, actual))
        return list(difflib.unified_diff(wanted_lines, found_lines, "Spark", "Firesteel", lineterm=""))
    return [
        f"row {row}, column {column}: Spark {wanted}, Firesteel {found}"
        for row, cells in enumerate(zip(expected.rows, actual.rows, strict=True), start=1)
        for column, (wanted, found) in enumerate(zip(*cells, strict=True), start=1)
        if wanted != found
    ]
