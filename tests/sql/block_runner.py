"""Runs a file's blocks on a Spark Connect session. Recording and replaying share it, so they cannot drift apart."""

import re
from dataclasses import replace

from answer_text import render_result
from pyspark.errors.exceptions.connect import SparkConnectException
from pyspark.logger import PySparkLogger
from pyspark.sql.connect.dataframe import DataFrame
from pyspark.sql.connect.session import SparkSession
from sql_file import Block, Failure, Outcome

BASE_SETTINGS = {
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.shuffle.partitions": "4",
}

UNNAMED = "UNNAMED"
"""Stands for an error to which Spark gives no condition, or only a temporary number."""

STATEMENT_END = re.compile(r";$", re.MULTILINE)


class BlockRunner:
    def __init__(self, session: SparkSession) -> None:
        self._session = session
        self._applied: dict[str, str] = {}
        self._replaced: dict[str, str | None] = {}
        # A reattachable execution costs a further call for every response.
        session.client.disable_reattachable_execute()
        # The client would log every expected error, stack trace included.
        PySparkLogger.getLogger("SQLQueryContextLogger").disabled = True

    def run(self, block: Block) -> Outcome | None:
        """None is a setup that succeeded."""
        try:
            self._apply(block.settings)
            if not block.is_setup:
                return self._query(block)
            for statement in filter(str.strip, STATEMENT_END.split(block.sql)):
                self._session.sql(statement)
        except SparkConnectException as error:
            return _describe(error)
        return None

    def _query(self, block: Block) -> Outcome:
        frame = self._session.sql(block.sql)
        assert isinstance(frame, DataFrame)
        # The public ways convert the values, or ask the server for the schema again.
        table, schema = frame._to_table()
        assert schema is not None
        result = render_result(table, schema)
        return replace(result, rows=sorted(result.rows)) if block.unordered else result

    def _apply(self, settings: dict[str, str]) -> None:
        """Costs nothing while one block after another asks for the same settings."""
        if settings == self._applied:
            return
        conf = self._session.conf
        for key, value in self._replaced.items():
            if value is None:
                conf.unset(key)
            else:
                conf.set(key, value)
        self._applied = {}
        self._replaced = {}
        for key, value in settings.items():
            previous = conf.get(key, None)
            conf.set(key, value)
            self._applied[key] = value
            self._replaced[key] = previous


def _describe(error: SparkConnectException) -> Failure:
    condition = error.getCondition()
    if not condition or condition.startswith("_LEGACY_ERROR"):
        condition = UNNAMED
    return Failure(condition, str(error).strip().partition("\n")[0][:400])
