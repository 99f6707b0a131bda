"""Spark's recorded answers to the suite's cases, by the case's name."""

import json
import lzma
from pathlib import Path

from sql_file import Failure, Outcome, Rows

SEED = 1
CASES = 3000
ANSWERS = Path(__file__).with_name("spark_answers.json.xz")


def read_answers() -> dict[str, Outcome]:
    stored = json.loads(lzma.decompress(ANSWERS.read_bytes())) if ANSWERS.exists() else {}
    return {name: Failure(answer) if isinstance(answer, str) else Rows(*answer) for name, answer in stored.items()}


def write_answers(answers: dict[str, Outcome]) -> None:
    stored = {
        name: answer.condition if isinstance(answer, Failure) else [answer.schema, answer.rows]
        for name, answer in answers.items()
    }
    ANSWERS.write_bytes(lzma.compress(json.dumps(stored).encode()))
