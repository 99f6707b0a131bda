"""DuckDB, over views of the Parquet files."""

from pathlib import Path

import duckdb
import pyarrow as pa
import sqlglot

from bench import machine
from bench.engines import describe
from bench.workload import Query

SETTINGS = {
    "threads": str(machine.cores()),
    "preserve_insertion_order": "false",
    "parquet_metadata_cache": "true",
    # This keeps file contents in the process between queries, and every engine must read the files anew.
    "enable_external_file_cache": "false",
}


class DuckDbEngine:
    description = describe(duckdb.__version__, SETTINGS)

    def __init__(self) -> None:
        self._connection = duckdb.connect()
        for key, value in {**SETTINGS, "TimeZone": "UTC", "enable_progress_bar": "false"}.items():
            self._connection.execute(f"SET {key} = '{value}'")

    def add_table(self, name: str, folder: Path) -> None:
        self._connection.read_parquet(str(folder / "*.parquet")).create_view(name)

    def translate(self, query: Query) -> str:
        return query.duckdb_sql or sqlglot.transpile(query.sql, read="spark", write="duckdb")[0]

    def run(self, sql: str) -> pa.Table:
        return self._connection.sql(sql).to_arrow_table()


def start() -> DuckDbEngine:
    return DuckDbEngine()
