"""Prints results as Markdown tables, ready to be pasted into the docs."""

import statistics
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Column, Table

from bench import machine
from bench.comparison import EngineResults
from bench.engines import EngineName
from bench.workload import Workload


def print_table(headings: list[str], rows: Iterable[list[str]]) -> None:
    table = Table(headings[0], *(Column(heading, justify="right") for heading in headings[1:]), box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=200, markup=False).print(table)


def with_ratio(text: str, value: float, baseline: float | None) -> str:
    return f"{text} ({value / baseline:.2f}x)" if baseline else text


def print_comparison(workload: Workload, results: dict[EngineName, EngineResults]) -> None:
    """Ratios are to the first engine."""
    names = [query.name for query in workload.queries]
    baseline_name, baseline = next(iter(results.items()))
    columns = [_column(names, engine, None if engine is baseline else baseline) for engine in results.values()]
    labels = [*names, "answered", "total", "geometric mean", "peak GiB"]
    print(f"{workload.data.folder.name} on {machine.description()}")
    print_table(["seconds", *results], map(list, zip(labels, *columns, strict=True)))
    print(f"In brackets: over {baseline_name}'s, on the queries that both finished. `!`: not Spark's answer.")
    for name, engine in results.items():
        source = "recorded beside the data, " if name is EngineName.SPARK else ""
        for description, runs in sorted({(timing.engine, timing.runs) for timing in engine.timings.values()}):
            print(f"{name} {description} ({source}median of {runs})")
    for name, engine in results.items():
        for query, problem in engine.problems.items():
            print(f"{name} {query}: {problem}")


def _column(names: list[str], engine: EngineResults, baseline: EngineResults | None) -> list[str]:
    answered = f"{len(names) - len(engine.problems)}/{len(names)}"
    return [*(_query_cell(name, engine, baseline) for name in names), answered, *_summary_cells(engine, baseline)]


def _query_cell(name: str, engine: EngineResults, baseline: EngineResults | None) -> str:
    if name not in engine.timings:
        return "failed"
    seconds = engine.timings[name].seconds
    other = baseline.timings.get(name) if baseline else None
    mark = "! " if name in engine.problems else ""
    return with_ratio(f"{mark}{seconds:.3f}", seconds, other.seconds if other else None)


def _summary_cells(engine: EngineResults, baseline: EngineResults | None) -> list[str]:
    if not engine.timings:
        return ["", "", ""]
    overall = _summary(engine, engine.timings)
    shared = engine.timings.keys() & baseline.timings.keys() if baseline else set()
    if not baseline or not shared:
        return [f"{figure:.3f}" for figure in overall]
    figures = zip(overall, _summary(engine, shared), _summary(baseline, shared), strict=True)
    return [with_ratio(f"{figure:.3f}", own, other) for figure, own, other in figures]


def _summary(engine: EngineResults, names: Iterable[str]) -> tuple[float, float, float]:
    timings = [engine.timings[name] for name in names]
    seconds = [timing.seconds for timing in timings]
    peak_bytes = max(timing.peak_bytes for timing in timings)
    return sum(seconds), statistics.geometric_mean(seconds), peak_bytes / machine.GIBIBYTE
