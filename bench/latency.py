"""The fixed costs: of one trivial query on a warm session, and of one trivial job from a cold start."""

import gc
import os
import statistics
import subprocess
import sys
import threading
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from bench import machine
from bench.engines import EngineName, start_engine
from bench.engines.session_engine import SessionEngine
from bench.engines.spark import start_connect
from bench.isolation import in_own_process
from bench.programs import installed_program
from bench.report import print_table, with_ratio

SUBMIT_ENGINES = [EngineName.FIRESTEEL, EngineName.SPARK]
CONNECT_ENGINES = [*SUBMIT_ENGINES, EngineName.SAIL]
JOB = "from pyspark.sql import SparkSession; SparkSession.builder.getOrCreate().range(3).show()\n"
JOB_RUNS = 3


@dataclass(frozen=True)
class QueryLatency:
    median_seconds: float
    caller_share: float
    """CPU time of the thread that calls the client, over the wall time."""
    background_share: float
    """The same for the client's other Python threads, which release finished executions."""


def print_latencies(engines: list[EngineName], queries: int) -> None:
    """Ratios are to the first engine."""
    print(machine.description())
    _print_query_latencies({name: in_own_process(_measure_query, name, queries) for name in engines})
    job_seconds = {name: _measure_job(name) for name in engines if name in SUBMIT_ENGINES}
    if job_seconds:
        print_table(["one-line job", "seconds"], map(list, zip(job_seconds, _cells(job_seconds), strict=True)))


def _print_query_latencies(latencies: dict[EngineName, QueryLatency]) -> None:
    cells = _cells({name: latency.median_seconds * 1000 for name, latency in latencies.items()})
    rows = (
        [name, cell, f"{latency.caller_share:.0%}", f"{latency.background_share:.0%}"]
        for (name, latency), cell in zip(latencies.items(), cells, strict=True)
    )
    print_table(["select 1", "milliseconds", "client CPU, calling thread", "client CPU, other threads"], rows)


def _cells(figures: dict[EngineName, float]) -> list[str]:
    first, *others = figures.values()
    return [f"{first:.2f}", *(with_ratio(f"{figure:.2f}", figure, first) for figure in others)]


def _connect(name: EngineName) -> Any:
    if name is EngineName.SPARK:
        return start_connect()
    engine = start_engine(name)
    assert isinstance(engine, SessionEngine)
    return engine.session


def _measure_query(name: EngineName, queries: int) -> QueryLatency:
    session = _connect(name)

    def select_one() -> None:
        if session.sql("select 1").collect() != [(1,)]:
            raise RuntimeError(f"{name} gave a wrong answer to `select 1`")

    _time_each(select_one, queries)  # Lets a JIT compiler settle.
    caller_start, python_start = time.thread_time(), _python_cpu_seconds()
    seconds = _time_each(select_one, queries)
    caller, python = time.thread_time() - caller_start, _python_cpu_seconds() - python_start
    return QueryLatency(statistics.median(seconds), caller / sum(seconds), max(python - caller, 0) / sum(seconds))


def _python_cpu_seconds() -> float:
    """A profile by thread tells the client from an engine in the same process, and slows neither."""
    python_threads = {thread.native_id for thread in threading.enumerate()}
    threads = [thread for thread in psutil.Process().threads() if thread.id in python_threads]
    return sum(thread.user_time + thread.system_time for thread in threads)


def _measure_job(name: EngineName) -> float:
    submit: list[str | Path] = [sys.executable, "-m", "firesteel", "submit"]
    if name is EngineName.SPARK:
        submit = [installed_program("spark-submit")]
    environment = {**os.environ, "PYSPARK_PYTHON": sys.executable}
    with TemporaryDirectory() as folder:
        job = Path(folder) / "job.py"
        job.write_text(JOB)

        def run_job() -> None:
            finished = subprocess.run([*submit, job], env=environment, capture_output=True, text=True, check=False)
            if finished.returncode != 0 or "|  2|" not in finished.stdout:
                raise RuntimeError(f"the job failed on {name}:\n{finished.stderr}")

        return statistics.median(_time_each(run_job, JOB_RUNS))


def _time_each(action: Callable[[], None], runs: int) -> list[float]:
    return timeit.repeat(action, setup=gc.enable, repeat=runs, number=1)
