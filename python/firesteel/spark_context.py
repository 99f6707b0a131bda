"""The part of `spark.sparkContext` that needs no RDDs."""

import logging
import re
from typing import NoReturn

from pyspark.conf import SparkConf
from pyspark.sql.connect.session import SparkSession

from firesteel import _engine

_LOG_LEVELS = {
    "ALL": logging.DEBUG,
    "TRACE": logging.DEBUG,
    "DEBUG": logging.DEBUG,
    "INFO": logging.INFO,
    "WARN": logging.WARNING,
    "ERROR": logging.ERROR,
    "FATAL": logging.CRITICAL,
    "OFF": logging.CRITICAL + 1,
}


class SparkContext:
    def __init__(self, session: SparkSession) -> None:
        self._session = session
        self.appName = str(session.conf.get("spark.app.name"))
        self.master = str(session.conf.get("spark.master"))
        self.applicationId = f"local-{session.client._session_id}"
        self.version = session.version

    @property
    def defaultParallelism(self) -> int:
        threads = re.search(r"\[(\d+)", self.master)
        default = 1 if self.master == "local" else int(threads[1]) if threads else _engine.available_cores()
        return int(self._session.conf.get("spark.default.parallelism", None) or default)

    def getConf(self) -> SparkConf:
        return SparkConf(loadDefaults=False).setAll(
            [(row.key, row.value) for row in self._session.sql("SET").collect()]
        )

    def setLogLevel(self, logLevel: str) -> None:
        if logLevel.upper() not in _LOG_LEVELS:
            raise ValueError(f"{logLevel} is not one of the log levels {', '.join(_LOG_LEVELS)}.")
        logging.getLogger("firesteel").setLevel(_LOG_LEVELS[logLevel.upper()])

    def stop(self) -> None:
        self._session.stop()

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"Firesteel does not support sparkContext.{name}.")
