import json
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pyarrow.parquet as pq

EXAMPLE = Path(__file__).parents[2] / "examples" / "daily_etl.py"


def summarize_in_python(log):
    events = {}
    for line in log.read_text().splitlines():
        with suppress(json.JSONDecodeError):
            event = json.loads(line, parse_float=Decimal)
            if event["user"]["id"] is not None and "bot" not in event["agent"]:
                events[event["id"]] = event
    amounts = defaultdict(list)
    for event in events.values():
        amounts[event["time"][:10], event["user"]["id"]].append(event["amount"])
    return {key: (len(group), sum(filter(None, group)) or None) for key, group in amounts.items()}


def test_the_daily_job_matches_plain_python(run_firesteel, tmp_path):
    result = run_firesteel("submit", EXAMPLE, tmp_path, "--events", 20_000)
    assert result.returncode == 0, result.stderr
    written = pq.read_table(tmp_path / "user_days").to_pylist()
    expected = summarize_in_python(tmp_path / "logs" / "web.log")
    assert len(written) == len(expected)
    assert {(row["day"], row["user_id"]): (row["events"], row["spent"]) for row in written} == expected
