"""Rewrites the counts in docs/compatibility.md, by comparing the built engine with real Spark."""

import json
import re
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from pyspark.sql import SparkSession

import firesteel
from includes import ROOT

PAGE = ROOT / "docs" / "compatibility.md"
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end -->)", re.DOTALL)
SQL_BLOCK = re.compile(r"^(?:query|error)\b.*", re.MULTILINE)


def function_lines(spark_address: str) -> tuple[str, str]:
    ours = {row[0] for row in firesteel.session().sql("SHOW FUNCTIONS").collect()}
    spark = {row[0] for row in SparkSession.builder.remote(spark_address).create().sql("SHOW FUNCTIONS").collect()}
    missing = ", ".join(f"`{name}`" for name in sorted(spark - ours))
    return f"| Functions that Spark lists | {len(spark & ours)} | {len(spark)} |", f"Missing functions: {missing}."


def sql_test_line() -> str:
    files = (ROOT / "tests" / "sql").rglob("*.sql")
    headers = [header for file in files for header in SQL_BLOCK.findall(file.read_text(encoding="utf-8"))]
    failing = sum("known_failure" in header for header in headers)
    return f"| Our SQL tests, answered by Spark | {len(headers) - failing} | {len(headers)} |"


def conformance_lines(results_file: Path) -> tuple[list[str], str]:
    results = json.loads(results_file.read_text(encoding="utf-8"))
    total = Counter(result["id"].partition(".")[0] for result in results)
    failed = [result["id"] for result in results if not result["passed"]]
    failures = Counter(name.partition(".")[0] for name in failed)
    titles = {group: f"PySpark's `{group}` doctests" for group in total} | {"examples": "Spark's function examples"}
    lines = [f"| {titles[group]} | {count - failures[group]} | {count} |" for group, count in sorted(total.items())]
    return lines, "Examples and doctests that fail: " + ", ".join(f"`{name}`" for name in failed) + "."


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--spark", required=True, help="the sc:// address of a real Spark Connect server")
    parser.add_argument("results", type=Path, help='a JSON list of {"id": "GROUP.CASE", "passed": true or false}')
    arguments = parser.parse_args()
    functions, missing = function_lines(arguments.spark)
    suites, failing = conformance_lines(arguments.results)
    table = ["| | Match | Of |", "|---|--:|--:|", functions, sql_test_line(), *suites]
    text = "\n".join([*table, "", missing, "", failing, ""])
    PAGE.write_text(GENERATED.sub(lambda _: text, PAGE.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
