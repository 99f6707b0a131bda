"""The harness itself: a suite that cannot fail would prove nothing."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from replay import replay_file
from sql_file import Failure, Rows, SqlFileError, read_sql_file

ONE = "SELECT 1 AS a\n---- a: int not null\n1\n"


@pytest.fixture
def replay(tmp_path):
    def run(text, outcome, mode="default"):
        (tmp_path / "case.sql").write_text(text)
        return replay_file(SimpleNamespace(run=lambda block: outcome), tmp_path / "case.sql", mode)

    return run


@pytest.mark.parametrize(
    ("text", "outcome", "mode"),
    [
        ("query\n" + ONE, Rows("a: int not null", [["1"]]), "default"),
        (
            "error DIVIDE_BY_ZERO\nSELECT 1 / 0",
            Failure("DIVIDE_BY_ZERO", "any wording"),
            "default",
        ),
        ("error UNNAMED\nSELECT 1 / 0", Failure("DIVIDE_BY_ZERO"), "default"),
        ("query known_failure\n" + ONE, Failure("INTERNAL_ERROR"), "default"),
        (
            "query known_failure(dictionary)\n" + ONE,
            Failure("INTERNAL_ERROR"),
            "dictionary",
        ),
    ],
)
def test_accepts(replay, text, outcome, mode):
    assert replay(text, outcome, mode) == []


@pytest.mark.parametrize(
    ("text", "outcome", "wording"),
    [
        (
            "query\n" + ONE,
            Rows("a: int not null", [["2"]]),
            "row 1, column 1: Spark 1, Firesteel 2",
        ),
        ("query\n" + ONE, Rows("a: int", [["1"]]), "Firesteel: a: int"),
        ("query\n" + ONE, Rows("a: int not null", []), "\n-1"),
        ("query\n" + ONE, Failure("CAST_OVERFLOW"), "CAST_OVERFLOW"),
        ("query\nSELECT 1", Rows("1: int not null", [["1"]]), "no answer yet"),
        (
            "error DIVIDE_BY_ZERO\nSELECT 1 / 0",
            Failure("CAST_OVERFLOW"),
            "CAST_OVERFLOW",
        ),
        ("error UNNAMED\nSELECT 1 / 0", Failure("INTERNAL_ERROR"), "INTERNAL_ERROR"),
        ("query known_failure\n" + ONE, Rows("a: int not null", [["1"]]), "passes now"),
        (
            "query known_failure(dictionary)\n" + ONE,
            Failure("INTERNAL_ERROR"),
            "INTERNAL_ERROR",
        ),
        (
            "setup\nSELEC\n\nquery\n" + ONE,
            Failure("PARSE_SYNTAX_ERROR"),
            "PARSE_SYNTAX_ERROR",
        ),
    ],
)
def test_reports(replay, text, outcome, wording):
    [report] = replay(text, outcome)
    assert wording in report


@pytest.mark.parametrize("text", ["SELECT 1", "query sorted\nSELECT 1", "query", f"query\n{ONE}\nSELECT 2"])
def test_refuses_a_malformed_file(replay, text):
    with pytest.raises(SqlFileError, match=r"case\.sql"):
        replay(text, None)


def test_writes_a_file_as_it_was_read():
    path = Path(__file__).parent / "basics" / "values.sql"
    assert str(read_sql_file(path)) == path.read_text()
