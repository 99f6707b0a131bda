"""Compares Firesteel with a live Spark on new random queries, or records Spark's answers for the suite."""

import argparse
import sys

import recording
from block_runner import BASE_SETTINGS, BlockRunner
from cases import generate
from pyspark.sql import SparkSession
from replay import word_difference


def runner_for(session) -> BlockRunner:
    for key, value in BASE_SETTINGS.items():
        session.conf.set(key, value)
    return BlockRunner(session)


def record(spark: BlockRunner) -> None:
    """Asks only for the answers that are missing."""
    known = recording.read_answers()
    cases = generate(recording.SEED, recording.CASES)
    for done, case in enumerate(cases, start=1):
        if case.name not in known:
            known[case.name] = case.run(spark)
        if done % 100 == 0 or done == len(cases):
            recording.write_answers({each.name: known[each.name] for each in cases if each.name in known})
            print(f"{done} of {len(cases)}", flush=True)


def count_differences(spark: BlockRunner, seed: int, count: int) -> int:
    import firesteel

    ours = runner_for(firesteel.session())
    differences = 0
    for case in generate(seed, count):
        expected, actual = case.run(spark), case.run(ours)
        if not case.matches(expected, actual):
            differences += 1
            print(f"{case.sql}\n{case.settings}\n{word_difference(expected, actual)}\n")
    print(f"{differences} of {count} queries differ")
    return differences


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--remote", default="local[2]", help="sc:// address of real Spark; by default a local one")
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--seed", type=int, default=recording.SEED + 1)
    parser.add_argument("--count", type=int, default=500)
    arguments = parser.parse_args()
    spark = runner_for(SparkSession.builder.remote(arguments.remote).getOrCreate())
    if arguments.record:
        record(spark)
        return 0
    return 1 if count_differences(spark, arguments.seed, arguments.count) else 0


if __name__ == "__main__":
    sys.exit(main())
