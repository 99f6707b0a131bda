"""Writes a result as text in which different values and different types never look alike."""

from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
from pyspark.sql import types
from sql_file import Rows

SPECIAL_FLOATS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def render_result(table: pa.Table, schema: types.StructType) -> Rows:
    rows = []
    for batch in table.to_batches():
        records = batch.to_struct_array()
        for record in records.view(_storage_type(records.type)).to_pylist():
            rows.append(_render_fields(record, schema) or ["()"])
    return Rows(_render_field_types(schema), rows)


def _storage_type(arrow_type: pa.DataType) -> pa.DataType:
    """The same layout as integers and bytes, with numbered fields.

    Python's own objects cannot hold every value: year-month intervals, years before 1 or after 9999,
    invalid UTF-8, or two fields of one name.
    """
    if pa.types.is_struct(arrow_type):
        return pa.struct([(str(index), _storage_type(field.type)) for index, field in enumerate(arrow_type)])
    if pa.types.is_map(arrow_type):
        return pa.list_(_storage_type(pa.struct([arrow_type.key_field, arrow_type.item_field])))
    if pa.types.is_list(arrow_type):
        return pa.list_(_storage_type(arrow_type.value_type))
    if pa.types.is_temporal(arrow_type) and arrow_type.bit_width <= 64:
        return pa.type_for_alias(f"int{arrow_type.bit_width}")
    return {pa.string(): pa.binary(), pa.large_string(): pa.large_binary()}.get(arrow_type, arrow_type)


def _render_field_types(struct: types.StructType) -> str:
    return ", ".join(f"{_escape(field.name)}: {_render_type(field.dataType, field.nullable)}" for field in struct)


def _render_type(data_type: types.DataType, nullable: bool) -> str:
    match data_type:
        case types.ArrayType():
            text = f"array<{_render_type(data_type.elementType, data_type.containsNull)}>"
        case types.MapType():
            value = _render_type(data_type.valueType, data_type.valueContainsNull)
            text = f"map<{_render_type(data_type.keyType, nullable=True)}, {value}>"
        case types.StructType():
            text = f"struct<{_render_field_types(data_type)}>"
        case _:
            text = data_type.simpleString()
    return text if nullable else f"{text} not null"


def _render_fields(record: dict[str, Any], struct: types.StructType) -> list[str]:
    return [_render(value, field.dataType) for value, field in zip(record.values(), struct, strict=True)]


def _render(value: Any, data_type: types.DataType) -> str:
    if value is None:
        return "NULL"
    match data_type:
        case types.ArrayType():
            return f"[{', '.join(_render(element, data_type.elementType) for element in value)}]"
        case types.MapType(keyType=key_type, valueType=value_type):
            entries = (f"{_render(entry['0'], key_type)}: {_render(entry['1'], value_type)}" for entry in value)
            return f"{{{', '.join(entries)}}}"
        case types.StructType():
            return f"({', '.join(_render_fields(value, data_type))})"
        case types.VariantType():
            return f"variant {_escape(types.VariantVal(value['0'], value['1']).toJson())}"
        case types.StringType() | types.CharType() | types.VarcharType():
            return "'" + _escape(value.decode(errors="surrogateescape")).replace("'", r"\'") + "'"
        case types.BinaryType():
            return f"x'{value.hex()}'"
        case types.BooleanType():
            return str(value).lower()
        case types.NumericType():
            return _render_number(value, data_type)
    return _render_temporal(value, data_type)


def _render_number(value: Decimal | float, data_type: types.NumericType) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    text = str(np.float32(value) if isinstance(data_type, types.FloatType) else value)
    return SPECIAL_FLOATS.get(text, text)


def _render_temporal(value: Any, data_type: types.DataType) -> str:
    match data_type:
        case types.DateType():
            return str(np.datetime64(value, "D"))
        case types.TimestampType() | types.TimestampNTZType():
            seconds, microseconds = divmod(value, 10**6)
            return str(np.datetime64(seconds, "s")).replace("T", " ") + f".{microseconds:06}".rstrip(".0")
        case types.TimeType():
            return _render_clock(value)
        case types.YearMonthIntervalType():
            years, months = divmod(abs(value), 12)
            return f"{'-' if value < 0 else ''}{years}y {months}m"
        case types.DayTimeIntervalType():
            days, microseconds = divmod(abs(value), 86_400 * 10**6)
            return f"{'-' if value < 0 else ''}{days}d {_render_clock(microseconds * 1000)}"
        case types.CalendarIntervalType():
            return f"{value.months}m {value.days}d {_render_clock(value.nanoseconds)}"
    return _escape(repr(value))


def _render_clock(nanoseconds: int) -> str:
    seconds, fraction = divmod(abs(nanoseconds), 10**9)
    clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return ("-" if nanoseconds < 0 else "") + clock + f".{fraction:09}".rstrip(".0")


def _escape(text: str) -> str:
    """Keeps a value on one line, within its cell, and with nothing invisible in it."""
    shown = (letter if letter.isprintable() and letter != "\\" else ascii(letter)[1:-1] for letter in text)
    return "".join(shown).replace("|", r"\|")
