"""Runs unmodified PySpark and Spark SQL programs on a vectorised C++ engine."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

__version__ = "0.1.0"


def session(conf: Mapping[str, object] | None = None) -> "SparkSession":
    """Starts an engine inside this process, and returns a new session on it. `stop()` ends both.

    `conf` holds Spark settings, which go before those of spark-defaults.conf.
    """
    # Importing PySpark takes most of a second, which `firesteel serve` and `--help` need not pay.
    from firesteel.embedded import EmbeddedSession
    from firesteel.settings import default_settings, to_settings

    # PySpark's own builder also gives a Connect session this type.
    return cast("SparkSession", EmbeddedSession(default_settings() | to_settings(conf or {})))
