"""Spark's settings: where they come from, and which of them need a JVM."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from firesteel.errors import StartError, read_named_file

Settings = dict[str, str]

# For each setting that names JVM code, the starts of the names that stand for a connector of our own.
_JVM_CODE: dict[str, tuple[str, ...]] = {
    "spark.jars": (),
    "spark.plugins": (),
    "spark.extraListeners": (),
    "spark.sql.queryExecutionListeners": (),
    "spark.sql.extensions": ("io.delta.", "org.apache.spark.sql.hudi."),
    "spark.jars.packages": (
        "io.delta:",
        "org.apache.hudi:",
        "org.apache.spark:spark-sql-kafka",
        "com.redislabs:spark-redis",
        "org.apache.hadoop:hadoop-aws",
        "com.amazonaws:aws-java-sdk",
        "software.amazon.awssdk:",
    ),
}

# Java's properties format.
_CONTINUATION = re.compile(r"(?<!\\)((?:\\\\)*)\\\n[ \t]*")
_PROPERTY = re.compile(r"^[ \t]*(spark\.[^\s=:]*)[ \t]*[=:]?(.*)$", re.MULTILINE)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_CONTROL_CHARACTERS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


def to_settings(conf: Mapping[str, object]) -> Settings:
    """Spells Python values as Spark's builder does."""
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in conf.items()
        if value is not None
    }


def split_list(value: str) -> list[str]:
    """The items of a setting that is a comma-separated list."""
    return [item.strip() for item in value.split(",") if item.strip()]


def _unescape(match: re.Match[str]) -> str:
    escaped = match[1]
    return chr(int(escaped[1:], 16)) if len(escaped) > 1 else _CONTROL_CHARACTERS.get(escaped, escaped)


def read_properties(path: Path) -> Settings:
    """Reads the `spark.` keys of a file such as spark-defaults.conf."""
    text = _CONTINUATION.sub(r"\1", read_named_file(path))
    return {key: _ESCAPE.sub(_unescape, value.strip()) for key, value in _PROPERTY.findall(text)}


def default_settings() -> Settings:
    """Those of spark-defaults.conf in $SPARK_CONF_DIR, or else in $SPARK_HOME/conf."""
    if "SPARK_CONF_DIR" in os.environ:
        folder = Path(os.environ["SPARK_CONF_DIR"])
    elif "SPARK_HOME" in os.environ:
        folder = Path(os.environ["SPARK_HOME"], "conf")
    else:
        return {}
    path = folder / "spark-defaults.conf"
    return read_properties(path) if path.is_file() else {}


def refuse_jvm_code(settings: Settings) -> None:
    for key, built_in in _JVM_CODE.items():
        for name in split_list(settings.get(key, "")):
            if not name.startswith(built_in):
                raise StartError(f"{key} names {name}, which is JVM code. Firesteel has no JVM to run it.")
