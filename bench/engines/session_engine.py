"""An engine driven through a PySpark session."""

from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
from pyspark.sql import SparkSession

from bench.workload import Query


@dataclass(frozen=True)
class SessionEngine:
    session: SparkSession
    description: str

    def __post_init__(self) -> None:
        # Recorded answers must not depend on where the machine stands.
        self.session.conf.set("spark.sql.session.timeZone", "UTC")

    def add_table(self, name: str, folder: Path) -> None:
        self.session.read.parquet(f"{folder}/").createOrReplaceTempView(name)

    def translate(self, query: Query) -> str:
        return query.sql

    def run(self, sql: str) -> pa.Table:
        return self.session.sql(sql).toArrow()
