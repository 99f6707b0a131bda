"""Runs a workload on each engine in turn, and checks the answers."""

import statistics
import sys
from dataclasses import dataclass, field

from bench.answers import exact_difference, loose_difference
from bench.engine_process import EngineError, EngineProcess, Execution
from bench.engines import EngineName
from bench.spark_record import SparkRecord, Timing
from bench.workload import Query, Workload


@dataclass
class EngineResults:
    """By query name. A wrong answer has both a timing and a problem; a failure has only the problem."""

    timings: dict[str, Timing] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    workload: Workload
    repeat: int
    timeout_seconds: float

    @property
    def _record(self) -> SparkRecord:
        return SparkRecord(self.workload.data)

    def run(self, engines: list[EngineName]) -> dict[EngineName, EngineResults]:
        self.workload.data.warm_page_cache()
        spark = self.record_spark(keep_times=EngineName.SPARK in engines)
        return {name: spark if name is EngineName.SPARK else self._run_engine(name) for name in engines}

    def record_spark(self, keep_times: bool) -> EngineResults:
        """Runs only the queries that the record lacks; Spark does not start if there are none."""
        results = EngineResults()
        with EngineProcess(EngineName.SPARK, self.workload.data) as process:
            for query in self.workload.queries:
                try:
                    self._complete_record(process, query, keep_times)
                except EngineError as error:
                    results.problems[query.name] = str(error)
                    _report_progress(EngineName.SPARK, query, results)
                if timing := self._record.timing(query):
                    results.timings[query.name] = timing
        return results

    def _complete_record(self, process: EngineProcess, query: Query, keep_times: bool) -> None:
        if self._record.answer(query) is not None and (not keep_times or self._record.timing(query)):
            return
        print(f"spark {query.name}: recording", file=sys.stderr)
        executions = self._execute(process, query, self.repeat if keep_times else 1)
        self._record.keep_answer(query, executions[0].answer)
        if keep_times:
            self._record.keep_timing(query, _timing(executions, process))

    def _run_engine(self, name: EngineName) -> EngineResults:
        results = EngineResults()
        with EngineProcess(name, self.workload.data) as process:
            for query in self.workload.queries:
                try:
                    executions = self._execute(process, query, self.repeat)
                except EngineError as error:
                    results.problems[query.name] = str(error)
                else:
                    results.timings[query.name] = _timing(executions, process)
                    if difference := self._check(name, query, executions):
                        results.problems[query.name] = difference
                _report_progress(name, query, results)
        return results

    def _execute(self, process: EngineProcess, query: Query, runs: int) -> list[Execution]:
        return [process.run(query, self.timeout_seconds) for _ in range(runs)]

    def _check(self, name: EngineName, query: Query, executions: list[Execution]) -> str | None:
        """Checks every run, since a race shows only in some."""
        expected = self._record.answer(query)
        if expected is None:
            return "Spark gave no answer to check against"
        difference = exact_difference if name is EngineName.FIRESTEEL else loose_difference
        return next(filter(None, (difference(query.sql, expected, run.answer) for run in executions)), None)


def _timing(executions: list[Execution], process: EngineProcess) -> Timing:
    return Timing(
        seconds=statistics.median(execution.seconds for execution in executions),
        peak_bytes=max(execution.peak_bytes for execution in executions),
        engine=process.description,
        runs=len(executions),
    )


def _report_progress(name: EngineName, query: Query, results: EngineResults) -> None:
    outcome = results.problems.get(query.name) or f"{results.timings[query.name].seconds:.3f} s"
    print(f"{name} {query.name}: {outcome}", file=sys.stderr)
