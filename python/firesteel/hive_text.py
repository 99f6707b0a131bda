"""Rows as `spark-sql` prints them."""

from collections.abc import Iterator
from typing import Any

from pyspark.sql.connect.dataframe import DataFrame
from pyspark.sql.types import ArrayType, DataType, MapType, StringType, StructField, StructType


def _with_text_leaves(kind: DataType) -> DataType:
    if isinstance(kind, ArrayType):
        return ArrayType(_with_text_leaves(kind.elementType))
    if isinstance(kind, MapType):
        return MapType(_with_text_leaves(kind.keyType), _with_text_leaves(kind.valueType))
    if isinstance(kind, StructType):
        return StructType(
            [StructField(f"_{index}", _with_text_leaves(field.dataType)) for index, field in enumerate(kind)]
        )
    return StringType()


def _nested_text(value: Any, kind: DataType) -> str:
    if value is None:
        return "null"
    if isinstance(kind, ArrayType):
        return "[" + ",".join(_nested_text(item, kind.elementType) for item in value) + "]"
    if isinstance(kind, MapType):
        entries = (
            f"{_nested_text(key, kind.keyType)}:{_nested_text(item, kind.valueType)}" for key, item in value.items()
        )
        return "{" + ",".join(sorted(entries)) + "}"
    if isinstance(kind, StructType):
        fields = (
            f'"{field.name}":{_nested_text(item, field.dataType)}' for item, field in zip(value, kind, strict=True)
        )
        return "{" + ",".join(fields) + "}"
    return f'"{value}"' if isinstance(kind, StringType) else str(value)


def _cell_text(value: Any, kind: DataType) -> str:
    if value is None:
        return "NULL"
    return value if isinstance(value, str) else _nested_text(value, kind)


def lines(frame: DataFrame) -> Iterator[str]:
    """A line for each row, with tabs between its values. The engine turns each number and date into text."""
    kinds = [field.dataType for field in frame.schema]
    if not kinds:
        return
    numbered = frame.toDF(*(f"_{index}" for index in range(len(kinds))))
    texts = numbered.select([numbered[f"_{index}"].cast(_with_text_leaves(kind)) for index, kind in enumerate(kinds)])
    for row in texts.toLocalIterator():
        yield "\t".join(map(_cell_text, row, kinds))
