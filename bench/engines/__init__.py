"""The engines under test, each with its best documented settings.

An engine's library is imported only by the process that runs it, so that no other is charged for
its memory or its threads.
"""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Protocol

import pyarrow as pa

from bench.workload import Query


class EngineName(StrEnum):
    FIRESTEEL = "firesteel"
    SPARK = "spark"
    SAIL = "sail"
    DUCKDB = "duckdb"
    POLARS = "polars"


class Engine(Protocol):
    @property
    def description(self) -> str:
        """The version, and the settings that differ from the defaults."""

    def add_table(self, name: str, folder: Path) -> None:
        """Names a folder of Parquet files, without loading it."""

    def translate(self, query: Query) -> str:
        """The query in this engine's dialect. This is not timed."""

    def run(self, sql: str) -> pa.Table: ...


def start_engine(name: EngineName) -> Engine:
    engine: Engine = import_module(f"bench.engines.{name}").start()
    return engine


def describe(version: str, settings: dict[str, str]) -> str:
    return f"{version}; " + ", ".join(f"{key}={value}" for key, value in settings.items())
