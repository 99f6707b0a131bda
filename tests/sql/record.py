"""Writes real Spark's answers into SQL test files."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

from block_runner import BASE_SETTINGS, BlockRunner
from pyspark.sql import SparkSession
from pyspark.sql.connect.session import SparkSession as ConnectSession
from sql_file import Block, Failure, SqlFileError, read_sql_file


def record_block(runner: BlockRunner, block: Block, path: Path) -> Block:
    outcome = runner.run(block)
    if block.is_setup and outcome:
        raise SqlFileError(f"{path}:{block.line}: the setup failed: {outcome}")
    if isinstance(outcome, Failure) and outcome != block.expected:
        # A typing mistake would otherwise become a test of its own error.
        print(f"{path}: {' '.join(block.sql.split())[:100]}\n    is now {str(outcome)[:200]}")
    return replace(block, expected=outcome)


def record_file(server: ConnectSession, path: Path) -> None:
    file = read_sql_file(path)
    session = ConnectSession(server.client._builder)  # type: ignore[arg-type]
    try:
        for key, value in BASE_SETTINGS.items():
            session.conf.set(key, value)
        runner = BlockRunner(session)
        blocks = [record_block(runner, block, path) for block in file.blocks]
    finally:
        session.client.release_session()
    path.write_text(str(replace(file, blocks=blocks)), encoding="utf-8")
    print(f"{path}: recorded {len(blocks)} blocks")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--remote",
        default=os.environ.get("SPARK_REMOTE", "local[2]"),
        help="sc:// address of a Spark Connect server; by default $SPARK_REMOTE, or a local Spark (needs Java)",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    server = SparkSession.builder.remote(arguments.remote).getOrCreate()
    assert isinstance(server, ConnectSession)
    status = 0
    for path in arguments.files:
        try:
            record_file(server, path)
        except (SqlFileError, OSError) as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
