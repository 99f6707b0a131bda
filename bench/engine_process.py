"""Runs one engine in a process of its own, so that its memory can be measured and its crash survived."""

import multiprocessing
import time
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Self

import psutil
import pyarrow as pa

from bench import machine
from bench.engines import EngineName, start_engine
from bench.workload import DataSet, Query

SAMPLE_SECONDS = 0.05
START_TIMEOUT_SECONDS = 180.0
MEMORY_LIMIT_SHARE = 0.85
"""An engine that takes more of the machine than this is stopped, before the kernel picks a victim."""


class EngineError(Exception):
    """The engine refused a query, crashed, or ran out of time or memory."""


@dataclass(frozen=True)
class Execution:
    answer: pa.Table
    seconds: float
    peak_bytes: int


class EngineProcess:
    """Starts on first use, and again after a crash."""

    def __init__(self, name: EngineName, data: DataSet) -> None:
        self.description = "did not start"
        self._name = name
        self._data = data
        self._family: list[psutil.Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def run(self, query: Query, timeout_seconds: float) -> Execution:
        if not self._family:
            self._start()
        self._pipe.send(query)
        (answer, seconds), peak_bytes = self._receive(timeout_seconds)
        return Execution(answer, seconds, peak_bytes)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, child_end = context.Pipe()
        child = context.Process(target=_serve, args=(self._name, self._data, child_end))
        child.start()
        child_end.close()
        self._family = [psutil.Process(child.pid)]
        try:
            self.description, _ = self._receive(START_TIMEOUT_SECONDS)
        except EngineError:
            self._stop()
            raise
        self._family += self._family[0].children(recursive=True)

    def _receive(self, timeout_seconds: float) -> tuple[Any, int]:
        """The next reply, and the most memory seen while waiting for it."""
        try:
            peak_bytes = self._watch_until_reply(timeout_seconds)
            reply = self._pipe.recv()
        except (EOFError, ConnectionError, psutil.NoSuchProcess):
            self._stop()
            raise EngineError("crashed") from None
        if isinstance(reply, EngineError):
            raise reply
        return reply, peak_bytes

    def _watch_until_reply(self, timeout_seconds: float) -> int:
        deadline = time.monotonic() + timeout_seconds
        limit_bytes = MEMORY_LIMIT_SHARE * machine.memory_bytes()
        peak_bytes = 0
        while not self._pipe.poll(SAMPLE_SECONDS):
            peak_bytes = max(peak_bytes, self._private_bytes())
            if peak_bytes > limit_bytes or time.monotonic() > deadline:
                self._stop()
                raise EngineError("out of memory" if peak_bytes > limit_bytes else f"over {timeout_seconds:g} s")
        return max(peak_bytes, self._private_bytes())

    def _private_bytes(self) -> int:
        """Leaves out mapped files: they are the page cache, which every engine uses."""
        return sum(usage.rss - usage.shared for usage in map(psutil.Process.memory_info, self._family))

    def _stop(self) -> None:
        if not self._family:
            return
        # Told that the pipe is closed, an idle engine exits by itself and removes its scratch files.
        self._pipe.close()
        _, survivors = psutil.wait_procs(self._family, timeout=5)
        for process in survivors:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._family = []


def _serve(name: EngineName, data: DataSet, pipe: Connection) -> None:
    try:
        engine = start_engine(name)
        for table, folder in data.tables.items():
            engine.add_table(table, folder)
    except Exception as error:
        pipe.send(_summarise(error))
        return
    pipe.send(engine.description)
    with suppress(EOFError, BrokenPipeError):
        while True:
            query = pipe.recv()
            try:
                sql = engine.translate(query)
                start = time.perf_counter()
                answer = engine.run(sql)
                pipe.send((answer, time.perf_counter() - start))
            except Exception as error:
                pipe.send(_summarise(error))


def _summarise(error: Exception) -> EngineError:
    first_line = str(error).strip().partition("\n")[0]
    return EngineError(f"{type(error).__name__}: {first_line[:300]}")
