"""Polars' streaming engine, given the same SQL as the others rather than plans written by hand."""

from pathlib import Path

import polars as pl
import pyarrow as pa
import sqlglot

from bench.engines import describe
from bench.workload import Query


class PolarsEngine:
    description = describe(pl.__version__, {"engine": "streaming", "interface": "SQL"})

    def __init__(self) -> None:
        self._context = pl.SQLContext()

    def add_table(self, name: str, folder: Path) -> None:
        self._context.register(name, pl.scan_parquet(folder / "*.parquet"))

    def translate(self, query: Query) -> str:
        return sqlglot.transpile(query.sql, read="spark", write="duckdb")[0]

    def run(self, sql: str) -> pa.Table:
        return self._context.execute(sql).collect(engine="streaming").to_arrow()


def start() -> PolarsEngine:
    return PolarsEngine()
