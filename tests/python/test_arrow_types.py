"""Values of every type, to the engine and back."""

from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

import pyarrow as pa
import pytest
from pyspark.sql import Row

VALUES = {
    "boolean": [True, False],
    "tinyint": [-128, 127],
    "smallint": [-32768, 32767],
    "int": [-(2**31), 7],
    "bigint": [2**63 - 1, -1],
    "float": [1.5, float("inf")],
    "double": [-0.0, 1e300],
    "decimal(5,2)": [Decimal("-999.99"), Decimal("0.01")],
    "decimal(38,10)": [Decimal("-1234567890123456789012345678.0123456789"), Decimal(1)],
    "string": ["", "ü", "longer than twelve bytes"],
    "binary": [b"", b"\x00\xff" * 10],
    "date": [date(1, 1, 1), date(9999, 12, 31)],
    "timestamp_ntz": [datetime(1969, 12, 31, 23, 59, 59, 999999)],
    "interval day to second": [timedelta(days=-1, microseconds=1)],
    "array<array<int>>": [[], [[1, None], None, []]],
    "map<string,array<string>>": [{}, {"a": ["x"], "b": None}],
    "struct<a:int,b:struct<c:string>>": [Row(a=None, b=None), Row(a=1, b=Row(c="x"))],
}


@pytest.mark.parametrize("data_type", VALUES)
def test_values_come_back(spark, data_type):
    values = [None, *VALUES[data_type]] * 5
    frame = spark.createDataFrame([(value,) for value in values], f"v {data_type}")
    assert [row.v for row in frame.collect()] == values
    assert [row.v for row in frame.offset(3).limit(6).collect()] == values[3:9]
    assert frame.limit(0).collect() == []


def test_a_timestamp_is_an_instant_in_any_zone(spark):
    spark.conf.set("spark.sql.session.timeZone", "Asia/Tokyo")
    instant = datetime(2024, 1, 1, 15, tzinfo=timezone.utc)
    frame = spark.createDataFrame(pa.table({"t": [instant]}))
    assert frame.toArrow()["t"].to_pylist() == [instant]
    assert frame.selectExpr("string(t)").first()[0] == "2024-01-02 00:00:00"
    assert str(frame.toPandas()["t"][0]) == "2024-01-02 00:00:00"


def test_a_variant_comes_back(spark):
    variant = spark.sql("""SELECT parse_json('{"a": [1, "two"]}')""").first()[0]
    assert variant.toPython() == {"a": [1, "two"]}
    frame = spark.createDataFrame([(variant,), (None,)], "v variant")
    assert [row[0] for row in frame.selectExpr("to_json(v)").collect()] == ['{"a":[1,"two"]}', None]


def test_columns_and_fields_may_share_a_name(spark):
    row = spark.sql("SELECT 1 AS a, 2 AS a, named_struct('x', 3, 'x', 4) AS s").first()
    assert (row[0], row[1], tuple(row[2])) == (1, 2, (3, 4))


def test_large_offsets_can_be_asked_for(spark):
    spark.conf.set("spark.sql.execution.arrow.useLargeVarTypes", "true")
    assert spark.createDataFrame([("a", [b"b"])], "s string, b array<binary>").collect() == [("a", [b"b"])]
