"""CSV and JSON files. The expected values are Spark's."""

import gzip
from datetime import date, datetime

import pytest
from pyspark.errors import PySparkException

MIXED_CSV = "1,a\nx,b\n3\n4,d,extra\n"
MIXED_JSON = '{"n":1,"s":"a"}\n{"n":"x","s":"b"}\n{"n":\n'


@pytest.fixture
def read(spark, tmp_path):
    def read_text(format_name, text, schema=None, **options):
        (tmp_path / "data").write_bytes(text.encode())
        return spark.read.load(str(tmp_path / "data"), format_name, schema, **options)

    return read_text


def rows(frame):
    return [tuple(row) for row in frame.collect()]


def test_csv_types_are_inferred(read):
    text = "\ufeffn,x,day,at,ok,名,none\r\n\r\n1,1,2024-01-02,2024-01-02,true,甲,\r\n"
    text += "3000000000,2.5,,2024-01-02 03:04:05,,7,\r\n"
    frame = read("csv", text, header=True, inferSchema=True)
    assert frame.schema.simpleString() == (
        "struct<n:bigint,x:double,day:date,at:timestamp,ok:boolean,名:string,none:string>"
    )
    assert rows(frame.withColumn("at", frame.at.cast("timestamp_ntz"))) == [
        (1, 1.0, date(2024, 1, 2), datetime(2024, 1, 2), True, "甲", None),
        (3000000000, 2.5, None, datetime(2024, 1, 2, 3, 4, 5), None, "7", None),
    ]


def test_csv_columns_without_a_name_of_their_own_are_numbered(read):
    assert read("csv", "# note\na;;A;b\n", header=True, sep=";", comment="#").columns == ["a0", "_c1", "A2", "b"]


def test_csv_without_a_header_is_all_strings(read):
    frame = read("csv", '1,"a,b"\n \n2,""\n')
    assert frame.dtypes == [("_c0", "string"), ("_c1", "string")]
    assert rows(frame) == [("1", "a,b"), ("2", None)]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_csv_fields_span_lines_on_request(read, end):
    text = '\ufeffa,b\n1,"two\nlines, ""quoted"""\n\n2,5" nail\n3,last'.replace("\n", end)
    frame = read("csv", text, header=True, multiLine=True, escape='"')
    assert rows(frame.select("a", "b")) == [("1", 'two\nlines, "quoted"'), ("2", '5" nail'), ("3", "last")]


@pytest.mark.parametrize(
    ("format_name", "text", "permissive"),
    [
        ("csv", MIXED_CSV, [(1, None, "a"), (None, "x,b", "b"), (3, "3", None), (4, "4,d,extra", "d")]),
        ("json", MIXED_JSON, [(1, None, "a"), (None, '{"n":"x","s":"b"}', "b"), (None, '{"n":', None)]),
    ],
)
def test_malformed_records_follow_the_mode(read, format_name, text, permissive):
    assert rows(read(format_name, text, "n INT, _corrupt_record STRING, s STRING")) == permissive
    assert rows(read(format_name, text, "n INT, s STRING", mode="DROPMALFORMED")) == [(1, "a")]
    with pytest.raises(PySparkException, match=r"FAILED_READ_FILE.*data"):
        read(format_name, text, "n INT, s STRING", mode="FAILFAST").collect()


def test_a_csv_record_is_judged_by_the_columns_that_are_read(read):
    frame = read("csv", MIXED_CSV, "n INT, s STRING", mode="DROPMALFORMED")
    assert rows(frame.select("s")) == [("a",), ("b",), (None,), ("d",)]
    assert frame.count() == 4


def test_json_types_are_inferred_and_arrays_become_rows(read):
    frame = read("json", '{"b":1,"a":{"x":[1]}}\n\n[{"b":2.5},{"c":null}]\n[]\nnot json\n')
    assert frame.schema.simpleString() == "struct<_corrupt_record:string,a:struct<x:array<bigint>>,b:double,c:string>"
    assert rows(frame.select("a.x", "b")) == [([1], 1.0), (None, 2.5), (None, None), (None, None)]


def test_a_json_document_spans_lines_on_request(read):
    assert rows(read("json", '\ufeff[\r\n  {"a": 1},\r\n  {"a":\r\n 2}\r\n]\r\n', multiLine=True)) == [(1,), (2,)]


def test_each_file_loses_its_header_and_each_split_keeps_its_lines(spark, tmp_path):
    spark.conf.set("spark.sql.files.maxPartitionBytes", 1000)
    text = "id,name\n" + "".join(f"{number},n{number}\n" for number in range(500))
    for folder, name, content in [("k=1", "a.csv", text.encode()), ("k=2", "b.csv.gz", gzip.compress(text.encode()))]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_bytes(content)
    frame = spark.read.csv(str(tmp_path), header=True, inferSchema=True)
    assert sorted(rows(frame)) == [(number, f"n{number}", k) for number in range(500) for k in [1, 2]]
