"""What a benchmark runs: SQL queries over folders of Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory


@dataclass(frozen=True)
class Query:
    name: str
    sql: str
    """One SELECT in Spark's dialect."""
    duckdb_sql: str | None = None
    """DuckDB's own spelling, where translating `sql` would be wrong or unfair."""


@dataclass(frozen=True)
class DataSet:
    """A folder holding `tables/<name>/*.parquet`, and whatever was recorded from them."""

    folder: Path

    @property
    def exists(self) -> bool:
        return (self.folder / "tables").is_dir()

    @property
    def tables(self) -> dict[str, Path]:
        return {path.name: path for path in sorted((self.folder / "tables").iterdir())}

    @contextmanager
    def create(self) -> Iterator[Path]:
        """Yields a folder to fill with tables. An interrupted run leaves no half-made data set."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.folder) as scratch:
            staged = Path(scratch) / "tables"
            staged.mkdir()
            yield staged
            staged.rename(self.folder / "tables")

    def warm_page_cache(self) -> None:
        """Reads every file, so that the first engine does not pay for the disk alone."""
        for path in self.folder.glob("tables/*/*.parquet"):
            with path.open("rb") as file:
                while file.read(1 << 24):
                    pass


@dataclass(frozen=True)
class Workload:
    data: DataSet
    queries: list[Query]
