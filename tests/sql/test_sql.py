"""Replays every recorded file on Firesteel, in each mode."""

from pathlib import Path

import pytest
from block_runner import BASE_SETTINGS, BlockRunner
from replay import replay_file

import firesteel

FOLDER = Path(__file__).parent
MODES = {
    "default": {},
    "unoptimized": {"spark.firesteel.optimizer.enabled": "false"},
    "tiny_batches": {"spark.firesteel.batchRows": "3"},
    "dictionary": {"spark.firesteel.test.dictionaryInput": "true"},
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "path",
    sorted(FOLDER.rglob("*.sql")),
    ids=lambda path: path.relative_to(FOLDER).as_posix(),
)
def test_sql(path, mode):
    session = firesteel.session(conf=BASE_SETTINGS | MODES[mode])
    try:
        reports = replay_file(BlockRunner(session), path, mode)
    finally:
        session.stop()
    if reports:
        pytest.fail(
            "\n\n".join([f"{len(reports)} blocks differ from Spark", *reports]),
            pytrace=False,
        )
