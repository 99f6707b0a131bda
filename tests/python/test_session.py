import datetime
import os
import signal
import stat
import tempfile
import threading
from decimal import Decimal

import pandas as pd
import pytest
from pyspark import errors
from pyspark.sql import Row
from pyspark.sql import functions as F

import firesteel


def test_each_session_is_new_and_takes_its_settings(spark):
    spark.range(1).createTempView("mine")
    other = firesteel.session({"spark.sql.ansi.enabled": False, "spark.master": "local[1]"})
    assert other.sql("SELECT 1 / 0").first()[0] is None
    assert not other.catalog.tableExists("mine")
    assert other.sparkContext.defaultParallelism == 1
    other.stop()
    assert spark.catalog.dropTempView("mine")
    assert not spark.catalog.dropTempView("mine")


def test_the_socket_is_private_and_goes_with_the_session(monkeypatch):
    with tempfile.TemporaryDirectory() as parent:
        monkeypatch.setattr(tempfile, "tempdir", parent)
        spark = firesteel.session()
        (folder,) = os.scandir(parent)
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
        assert [stat.S_ISSOCK(entry.stat().st_mode) for entry in os.scandir(folder)] == [True]
        spark.stop()
        assert os.listdir(parent) == []


@pytest.mark.parametrize(
    ("query", "exception", "condition", "state"),
    [
        ("SELEC 1", errors.ParseException, "PARSE_SYNTAX_ERROR", "42601"),
        ("SELECT * FROM nowhere", errors.AnalysisException, "TABLE_OR_VIEW_NOT_FOUND", "42P01"),
        ("SELECT 1 / id FROM range(1)", errors.ArithmeticException, "DIVIDE_BY_ZERO", "22012"),
        ("SELECT CAST('x' AS INT)", errors.NumberFormatException, "CAST_INVALID_INPUT", "22018"),
        ("SELECT array(1)[3]", errors.ArrayIndexOutOfBoundsException, "INVALID_ARRAY_INDEX", "22003"),
    ],
)
def test_errors_arrive_as_sparks_exceptions(spark, query, exception, condition, state):
    with pytest.raises(exception) as caught:
        spark.sql(query).collect()
    assert (caught.value.getCondition(), caught.value.getSqlState()) == (condition, state)
    assert spark.sql("SELECT 1").first()[0] == 1


def test_a_long_error_message_arrives_whole(spark):
    name = "é" * 20_000
    with pytest.raises(errors.AnalysisException) as caught:
        spark.range(1).select(name).collect()
    assert name in str(caught.value)


def test_an_error_that_quotes_invalid_text_still_arrives(spark):
    with pytest.raises(errors.NumberFormatException, match="CAST_INVALID_INPUT"):
        spark.sql("SELECT CAST(CAST(X'FF41' AS STRING) AS INT)").collect()


def test_settings(spark):
    spark.conf.set("my.key", "1")
    assert spark.conf.get("my.key") == "1"
    assert spark.conf.getAll["my.key"] == "1"
    spark.conf.unset("my.key")
    assert spark.conf.get("my.key", "fallback") == "fallback"
    with pytest.raises(errors.SparkNoSuchElementException, match="SQL_CONF_NOT_FOUND"):
        spark.conf.get("my.key")


def test_values_of_every_type_make_the_round_trip(spark):
    schema = (
        "t tinyint, i int, f float, d decimal(30,4), s string, b binary, day date, at timestamp_ntz, "
        "span interval day to minute, list array<int>, pairs map<string,double>, inner struct<x:long,x:string>"
    )
    values = (
        *(-1, 2, 0.5, Decimal("12345678901234567890.1234"), "a string of more than twelve bytes", b"\x00\xff"),
        *(
            datetime.date(1999, 12, 31),
            datetime.datetime(2024, 2, 29, 1, 2, 3, 4),
            datetime.timedelta(days=-1, minutes=5),
        ),
        *([1, None], {"k": 1.5}, (7, "y")),
    )
    rows = [values, (None,) * len(values)]
    frame = spark.createDataFrame(rows, schema)
    assert frame.schema == spark.createDataFrame([], schema).schema
    assert [tuple(row) for row in frame.collect()] == rows


def test_large_local_data_is_uploaded(spark):
    data = pd.DataFrame({"number": range(300_000), "text": [f"row {index}" for index in range(300_000)]})
    pd.testing.assert_frame_equal(spark.createDataFrame(data).toPandas(), data)


def test_an_empty_result_keeps_its_schema(spark):
    table = spark.range(0).toArrow()
    assert (table.column_names, table.num_rows) == (["id"], 0)


def test_a_repeated_value_larger_than_a_message_is_split(spark):
    table = spark.range(300).select(F.repeat(F.lit("x"), 1_000_000).alias("text")).toArrow()
    assert table.num_rows == 300
    assert max(chunk.nbytes for chunk in table["text"].chunks) < 128 * 2**20


def test_plans_nest_deeper_than_protobufs_default_limit(spark):
    frame = spark.range(1)
    for _ in range(200):
        frame = frame.withColumn("id", F.col("id") + 1)
    assert frame.columns == ["id"]
    assert frame.collect() == [Row(id=200)]


def test_sql_takes_parameters_and_frames(spark):
    assert spark.sql("SELECT :text", args={"text": "it's"}).first()[0] == "it's"
    assert spark.sql("SELECT ? + ?", args=[1, 2]).first()[0] == 3
    assert spark.sql("SELECT sum(id) FROM {numbers}", numbers=spark.range(4)).first()[0] == 6


def test_ctrl_c_stops_the_query_and_not_the_session(spark):
    endless = spark.range(10**15).agg(F.max(F.col("id") * 3))
    # A process that a shell started in the background ignores SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless.collect()
    assert spark.interruptAll() == []
    assert spark.range(2).count() == 2


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (lambda spark: spark.udf.registerJavaFunction("f", "com.example.F"), "register_function"),
        (lambda spark: spark.sparkContext._jvm, "_jvm"),
        (lambda spark: firesteel.session({"spark.jars": "driver.jar"}), "driver.jar"),
    ],
)
def test_jvm_code_is_refused_by_name(spark, action, name):
    with pytest.raises(Exception, match=name):
        action(spark)
