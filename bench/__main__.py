"""Times Firesteel beside its peers, on the same files and cores, and checks every answer against Spark's."""

import argparse
import sys
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

from bench.comparison import Comparison
from bench.engines import EngineName
from bench.latency import CONNECT_ENGINES, print_latencies
from bench.report import print_comparison
from bench.suites.functions import functions
from bench.suites.tpc import Writer, tpcds, tpch
from bench.workload import Workload


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _add_engines(parser: argparse.ArgumentParser, default: list[EngineName], choices: list[EngineName]) -> None:
    explanation = "ratios are to the first"
    parser.add_argument("--engines", nargs="+", type=EngineName, choices=choices, default=default, help=explanation)


def _add_workload_options(parser: argparse.ArgumentParser, engines: list[EngineName]) -> None:
    _add_engines(parser, engines, list(EngineName))
    parser.add_argument("--queries", nargs="+", default=["*"], help="names or patterns: 1 q6 'q14*' 'string.*'")
    parser.add_argument("--repeat", type=_positive, default=1, help="runs of each query; the median counts")
    parser.add_argument("--timeout", type=_positive, default=120, help="seconds allowed for one run")
    parser.add_argument("--data", type=Path, default=Path(__file__).parent / "data", help="where data sets are kept")
    parser.add_argument("--answers-only", action="store_true", help="record Spark's answers, time nothing, and stop")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    command = commands.add_parser("tpch", help="the 22 TPC-H queries")
    command.add_argument("--scale", type=float, default=10)
    command.add_argument("--writer", type=Writer, choices=list(Writer), default=Writer.TPCHGEN)
    command.set_defaults(workload=lambda options: tpch(options.data.resolve(), options.scale, options.writer))
    _add_workload_options(command, list(EngineName))

    command = commands.add_parser("tpcds", help="the 99 TPC-DS queries")
    command.add_argument("--scale", type=float, default=1)
    command.set_defaults(workload=lambda options: tpcds(options.data.resolve(), options.scale))
    _add_workload_options(command, list(EngineName))

    command = commands.add_parser("functions", help="typical expressions of each function family")
    command.add_argument("--rows", type=_positive, default=10_000_000)
    command.set_defaults(workload=lambda options: functions(options.data.resolve(), options.rows))
    _add_workload_options(command, [EngineName.FIRESTEEL, EngineName.SPARK, EngineName.DUCKDB])

    command = commands.add_parser("latency", help="the fixed cost of a query and of a job")
    command.add_argument("--repeat", type=_positive, default=300, help="timed queries, after as many to warm up")
    _add_engines(command, CONNECT_ENGINES, CONNECT_ENGINES)
    return parser


def _select_queries(workload: Workload, patterns: list[str]) -> Workload:
    names = set()
    for pattern in patterns:
        spelled = f"q{pattern}" if pattern[:1].isdigit() else pattern
        matching = {query.name for query in workload.queries if fnmatch(query.name, spelled)}
        if not matching:
            sys.exit(f"no query matches {pattern}; there are: {' '.join(query.name for query in workload.queries)}")
        names |= matching
    return replace(workload, queries=[query for query in workload.queries if query.name in names])


def main() -> int:
    options = _parser().parse_args()
    if options.command == "latency":
        print_latencies(options.engines, options.repeat)
        return 0
    workload = _select_queries(options.workload(options), options.queries)
    comparison = Comparison(workload, options.repeat, options.timeout)
    if options.answers_only:
        return 1 if comparison.record_spark(keep_times=False).problems else 0
    results = comparison.run(options.engines)
    print_comparison(workload, results)
    firesteel = results.get(EngineName.FIRESTEEL)
    return 1 if firesteel and firesteel.problems else 0


if __name__ == "__main__":
    sys.exit(main())
