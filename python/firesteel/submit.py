"""`firesteel submit`: runs a script whose SparkSession is ours."""

import os
import runpy
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyspark.sql
from pyspark.errors import AnalysisException
from pyspark.sql.connect.session import SparkSession

from firesteel.embedded import EmbeddedSession
from firesteel.errors import StartError
from firesteel.settings import Settings, refuse_jvm_code, split_list, to_settings

# The Connect client recurses over a plan, so a loop of a thousand `withColumn` calls would pass the default.
_RECURSION_LIMIT = 10_000


def _take_over_builder(settings: Settings) -> None:
    """Starts the engine at the first `getOrCreate`, as Spark does, so that the script's own settings can size it."""
    builder = pyspark.sql.SparkSession.Builder
    connect_remotely = builder.getOrCreate
    lock = threading.Lock()
    current: SparkSession | None = None

    def get_or_create(self: pyspark.sql.SparkSession.Builder) -> Any:
        nonlocal current
        options = to_settings(self._options)
        if "spark.remote" in options:
            return connect_remotely(self)
        with lock:
            if current is None or current.is_stopped:
                current = EmbeddedSession(settings | options)
            else:
                refuse_jvm_code(options)
                for key, value in options.items():
                    # As in Spark, a setting that is fixed at the start keeps its value.
                    with suppress(AnalysisException):
                        current.conf.set(key, value)
            return current

    builder.getOrCreate = get_or_create  # type: ignore[method-assign]


def submit(script: Path, arguments: list[str], settings: Settings) -> None:
    if script.suffix in (".jar", ".R", ".scala"):
        raise StartError(f"{script} is not a Python program. Firesteel has no JVM to run it.")
    if not script.exists():
        raise StartError(f"There is no file {script}.")
    refuse_jvm_code(settings)
    _take_over_builder({"spark.app.name": script.name} | settings)
    os.environ.pop("SPARK_REMOTE", None)
    # This also makes PySpark refuse `SparkContext()`, which would start a JVM.
    os.environ["SPARK_CONNECT_MODE_ENABLED"] = "1"

    libraries = [Path(name).resolve() for name in split_list(settings.get("spark.submit.pyFiles", ""))]
    folders = [script.resolve().parent] + [path.parent if path.suffix == ".py" else path for path in libraries]
    sys.path[:1] = map(str, folders)
    sys.setrecursionlimit(_RECURSION_LIMIT)
    sys.argv = [str(script), *arguments]
    runpy.run_path(str(script), run_name="__main__")
