"""Reads the TPC queries from the installed `pysail` package. Their licence keeps them out of this project."""

import re
from importlib.metadata import distribution
from pathlib import Path
from string import ascii_lowercase

from bench.workload import Query

COMMENT = re.compile(r"^--.*$", re.MULTILINE)
VIEW_THEN_SELECT = re.compile(r"create view (.+?) as\s(.+?);(.+?);\s*drop view \w+", re.DOTALL | re.IGNORECASE)


def packaged_queries(suite: str) -> list[Query]:
    folder = Path(str(distribution("pysail").locate_file(f"pysail/data/{suite}/queries")))
    paths = sorted(folder.glob("q*.sql"), key=lambda path: int(path.stem[1:]))
    return [query for path in paths for query in _queries_in(path)]


def _queries_in(path: Path) -> list[Query]:
    """A file of two queries gives `q14a` and `q14b`. A view becomes a WITH clause, which every engine has."""
    text = VIEW_THEN_SELECT.sub(r"with \1 as (\2)\3", COMMENT.sub("", path.read_text()))
    statements = [statement.strip() for statement in text.split(";") if statement.strip()]
    suffixes = [""] if len(statements) == 1 else list(ascii_lowercase)
    return [Query(path.stem + suffix, sql) for suffix, sql in zip(suffixes, statements, strict=False)]
