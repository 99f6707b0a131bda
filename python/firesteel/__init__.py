"""Runs unmodified PySpark and Spark SQL programs on a vectorised C++ engine."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyspark.sql.connect.session import SparkSession

__version__ = "0.1.0"


def session(conf: Mapping[str, object] | None = None) -> "SparkSession":
    """Starts an engine inside this process, and returns a new session on it. `stop()` ends both.

    `conf` holds Spark settings, which go before those of spark-defaults.conf.
    """
    # Importing PySpark takes most of a second, which `firesteel serve` and `--help` need not pay.
    from firesteel.embedded import EmbeddedSession
    from firesteel.settings import default_settings, to_settings

    return EmbeddedSession(default_settings() | to_settings(conf or {}))
