"""Replays the seeded queries against Spark's recorded answers."""

from pathlib import Path

import pytest
import recording
from block_runner import BASE_SETTINGS, BlockRunner
from cases import generate
from replay import word_difference

import firesteel

PARTS = 12


def left_open() -> set[str]:
    lines = Path(__file__).with_name("left_open.txt").read_text(encoding="utf-8").splitlines()
    return {line.split()[0] for line in lines if line and not line.startswith("#")}


@pytest.mark.parametrize("part", range(PARTS))
def test_random_queries_give_sparks_answers(part):
    answers = recording.read_answers()
    excused = left_open()
    size = recording.CASES // PARTS
    session = firesteel.session(conf=BASE_SETTINGS)
    reports = []
    try:
        runner = BlockRunner(session)
        for case in generate(recording.SEED, recording.CASES)[part * size : (part + 1) * size]:
            assert case.name in answers, "the queries have changed: run fuzz.py --record"
            expected, actual = answers[case.name], case.run(runner)
            if case.matches(expected, actual) == (case.name in excused):
                problem = (
                    "matches: take it off left_open.txt" if case.name in excused else word_difference(expected, actual)
                )
                reports.append(f"{case.name} {' '.join(case.settings.values())}: {case.sql}\n{problem}")
    finally:
        session.stop()
    if reports:
        pytest.fail("\n\n".join([f"{len(reports)} queries differ from Spark", *reports]), pytrace=False)
