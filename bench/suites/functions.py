"""Typical expressions of each function family, over one table."""

from pathlib import Path
from typing import Any

import tomllib

from bench.isolation import in_own_process
from bench.workload import DataSet, Query, Workload

TABLE = """
SELECT id,
       (a % 1000)::INTEGER AS bucket,
       CASE WHEN a % 19 <> 0 THEN (b % 100000)::INTEGER END AS quantity,
       (b % 10000000 + 1) / 1000 AS measure,
       ((a % 10000000) * 0.01)::DECIMAL(12, 2) AS price,
       ['red', 'green', 'blue', 'amber', 'violet'][(b % 5 + 1)::INTEGER] AS colour,
       printf(' Order %d for user%d@example.com ', a % 1000000, b % 50000) AS note,
       (b % 100000000)::VARCHAR AS digits,
       DATE '2015-01-01' + (a % 3650)::INTEGER AS day,
       to_timestamp(1420070400 + b % 315360000) AS moment,
       strftime(make_timestamp((1420070400 + a % 315360000)::BIGINT * 1000000), '%Y-%m-%d %H:%M:%S') AS moment_text,
       list_transform(range((a % 8 + 1)::BIGINT), lambda i: ((b // (i + 1)) % 1000)::INTEGER) AS numbers,
       MAP {'width': (a % 100)::INTEGER, 'height': (b % 100)::INTEGER} AS sizes,
       printf('{"id": %d, "user": {"name": "user%d", "age": %d}}', id, b % 50000, a % 90) AS document,
       printf('https://shop%d.example.com/items/%d?page=%d', a % 100, b % 100000, a % 9) AS address
FROM (SELECT id, hash(id) >> 1 AS a, hash(id, 'b') >> 1 AS b FROM range($rows) AS ids(id))
"""


def functions(root: Path, rows: int) -> Workload:
    data = DataSet(root / f"functions-{rows}")
    if not data.exists:
        in_own_process(_generate, data, rows)
    families = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    queries = [_query(f"{family}.{name}", case) for family, cases in families.items() for name, case in cases.items()]
    return Workload(data, queries)


def _generate(data: DataSet, rows: int) -> None:
    import duckdb

    with data.create() as tables:
        (tables / "samples").mkdir()
        path = tables / "samples" / "samples.parquet"
        duckdb.execute(f"COPY ({TABLE}) TO $path (FORMAT parquet)", {"rows": rows, "path": str(path)})


def _query(name: str, case: str | dict[str, Any]) -> Query:
    fields = {"spark": case} if isinstance(case, str) else case
    grouping = f" GROUP BY {fields['group_by']}" if "group_by" in fields else ""

    def reduced(expression: str) -> str:
        # A maximum needs every row computed, yet sends only one to the client.
        return f"SELECT max(value) AS result FROM (SELECT {expression} AS value FROM samples{grouping})"

    return Query(name, reduced(fields["spark"]), reduced(fields["duckdb"]) if "duckdb" in fields else None)
