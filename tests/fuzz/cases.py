"""The seeded queries, and when an outcome counts as Spark's."""

import hashlib
from dataclasses import dataclass
from random import Random

from awkward_values import ROWS, with_table
from block_runner import BlockRunner
from expressions import FORMS, expand
from relations import random_relation
from replay import ENGINE_FAULTS, agree
from sql_file import Block, Failure, Outcome

SETTINGS = [
    {"spark.sql.ansi.enabled": ansi, "spark.sql.session.timeZone": zone}
    for ansi in ("true", "false")
    for zone in ("UTC", "America/Los_Angeles")
]
RELATION_SHARE = 0.15


@dataclass(frozen=True)
class Case:
    sql: str
    settings: dict[str, str]
    has_nested_calls: bool

    @property
    def name(self) -> str:
        return hashlib.sha256(f"{self.sql} {self.settings}".encode()).hexdigest()[:12]

    def run(self, runner: BlockRunner) -> Outcome:
        block = Block(
            0, self.sql, False, unordered=True, tag="", settings=self.settings, expected=None, comments_after=[]
        )
        outcome = runner.run(block)
        assert outcome is not None
        return outcome

    def matches(self, spark: Outcome, ours: Outcome) -> bool:
        if self.has_nested_calls and isinstance(spark, Failure) and isinstance(ours, Failure):
            # Spark works a row at a time and we a call at a time, so of two errors either may come first.
            return ours.condition not in {*ENGINE_FAULTS, "UNRESOLVED_ROUTINE"} or agree(spark, ours)
        return agree(spark, ours)


def generate(seed: int, count: int) -> list[Case]:
    """Cases with the same settings come together, which spares the calls that change them."""
    cases = []
    for index in range(count):
        random = Random(f"{seed}/{index}")
        settings = SETTINGS[index * len(SETTINGS) // count]
        if random.random() < RELATION_SHARE:
            cases.append(Case(with_table(random_relation(random)), settings, has_nested_calls=False))
            continue
        # Going round the forms covers every one. In ANSI mode fewer rows leave more queries without an error.
        depth = random.choice([0, 0, 1, 2])
        expression = expand(random, FORMS[index % len(FORMS)][1], depth)
        rows = random.sample(range(ROWS), 4 if settings["spark.sql.ansi.enabled"] == "true" else 10)
        cases.append(Case(with_table(f"SELECT id, {expression} AS v FROM t", rows), settings, depth > 0))
    return cases
