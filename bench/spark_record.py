"""Spark's answers and times, kept beside the data because Spark takes minutes to produce them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
from pydantic import BaseModel

from bench import machine
from bench.workload import DataSet, Query

FOLDER = "spark-record-v1"


class Timing(BaseModel):
    seconds: float
    peak_bytes: int
    engine: str
    """The engine's version and settings."""
    runs: int = 1
    """`seconds` is the median of this many."""


@dataclass(frozen=True)
class SparkRecord:
    """Files are named by digests: an edited query is recorded anew, and so are times on other hardware."""

    data: DataSet

    def answer(self, query: Query) -> pa.Table | None:
        path = self._answer_path(query)
        return pa.ipc.open_file(path).read_all() if path.exists() else None

    def timing(self, query: Query) -> Timing | None:
        path = self._timing_path(query)
        return Timing.model_validate_json(path.read_bytes()) if path.exists() else None

    def keep_answer(self, query: Query, answer: pa.Table) -> None:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_file(sink, answer.schema) as writer:
            writer.write_table(answer)
        _write_whole(self._answer_path(query), sink.getvalue().to_pybytes())

    def keep_timing(self, query: Query, timing: Timing) -> None:
        _write_whole(self._timing_path(query), timing.model_dump_json().encode())

    def _answer_path(self, query: Query) -> Path:
        return self.data.folder / FOLDER / f"{query.name}-{_digest(query.sql)}.arrow"

    def _timing_path(self, query: Query) -> Path:
        return self._answer_path(query).with_suffix(f".{_digest(machine.description())}.json")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    staged = path.with_suffix(".partial")
    staged.write_bytes(content)
    staged.replace(path)
