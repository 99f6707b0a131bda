"""Listing, partitions, given schemas and text files."""

import bz2
import gzip
import os
from datetime import date
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from pyspark.errors import PySparkException


@pytest.fixture
def put(tmp_path):
    """Writes a Parquet file of the given columns."""

    def write(name, metadata=None, **columns):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        pq.write_table(pa.table(columns, metadata=metadata), tmp_path / name)

    return write


def ids(frame):
    return sorted(row.id for row in frame.collect())


def rows(frame):
    return [tuple(row) for row in frame.collect()]


def test_listing_skips_hidden_files_and_plain_subfolders(spark, tmp_path, put):
    for number, name in enumerate(["a.parquet", "b.data", "_hidden", ".hidden", "sub/c.parquet", "_sub/d.parquet"]):
        put(name, id=[number])
    folder = str(tmp_path)
    assert ids(spark.read.parquet(folder)) == [0, 1]
    assert ids(spark.read.parquet(f"file://{folder}/", f"{folder}/sub")) == [0, 1, 4]
    assert ids(spark.read.parquet(folder, recursiveFileLookup=True)) == [0, 1, 4]
    assert ids(spark.read.parquet(folder, recursiveFileLookup=True, pathGlobFilter="*.parquet")) == [0, 4]
    assert ids(spark.read.parquet(f"{folder}/{{a.*,s[t-v]?/*}}")) == [0, 4]
    os.utime(tmp_path / "a.parquet", (0, 0))
    assert ids(spark.read.parquet(folder, modifiedBefore="2000-01-01T00:00:00")) == [0]


@pytest.mark.parametrize(
    ("texts", "type_name", "values"),
    [
        (["007", "-1"], "int", ["7", "-1"]),
        (["1", "3000000000"], "bigint", ["1", "3000000000"]),
        (["1", "1" + "0" * 20], "decimal(21,0)", ["1", "1" + "0" * 20]),
        (["1", "2.5"], "double", ["1.0", "2.5"]),
        (["3000000000", "2.5"], "string", ["3000000000", "2.5"]),
        (["2024-02-29", "__HIVE_DEFAULT_PARTITION__"], "date", ["2024-02-29", None]),
        (["2024-02-30"], "string", ["2024-02-30"]),
        (["2024-2-3"], "string", ["2024-2-3"]),
        (["2024-01-01", "2024-01-01 10%3A00%3A00"], "timestamp", ["2024-01-01 00:00:00", "2024-01-01 10:00:00"]),
        (["a%2Fb%3D", "100%", "true", "01"], "string", ["a/b=", "100%", "true", "01"]),
        (["inf"], "string", ["inf"]),
        (["1e3"], "decimal(4,0)", ["1000"]),
        (["__HIVE_DEFAULT_PARTITION__"], "void", [None]),
    ],
)
def test_partition_types_are_inferred(spark, tmp_path, put, texts, type_name, values):
    for number, text in enumerate(texts):
        put(f"key={text}/data", id=[number])
    frame = spark.read.parquet(str(tmp_path))
    assert frame.dtypes == [("id", "bigint"), ("key", type_name)]
    assert [row[0] for row in frame.orderBy("id").selectExpr("CAST(key AS STRING)").collect()] == values


def test_pruned_partitions_are_never_opened(spark, tmp_path, put):
    put("day=2023-12-31/kind=a/data", id=[1, 2])
    put("day=2024-01-01/kind=a/data", id=[3, 4])
    put("day=2024-01-01/kind=b/data", id=[5])
    (tmp_path / "day=2024-01-01/kind=b/data").write_text("damaged")
    frame = spark.read.parquet(str(tmp_path))
    assert ids(frame.where("year(day) = 2024 AND upper(kind) = 'A'")) == [3, 4]
    assert ids(frame.where("kind = 'a' AND (id = 1 OR month(day) = 1)")) == [1, 3, 4]
    assert ids(frame.where("kind = 'c'")) == []


def test_base_path_keeps_the_partitions_above_a_path(spark, tmp_path, put):
    put("a=1/b=2/data", id=[1])
    put("a=3/b=4/data", id=[2])
    assert rows(spark.read.parquet(f"{tmp_path}/a=1")) == [(1, 2)]
    assert rows(spark.read.option("basePath", str(tmp_path)).parquet(f"{tmp_path}/a=1")) == [(1, 1, 2)]
    with pytest.raises(PySparkException, match="CONFLICTING_DIRECTORY_STRUCTURES"):
        spark.read.parquet(f"{tmp_path}/a=*").collect()
    put("a=5/data", id=[3])
    with pytest.raises(PySparkException, match="CONFLICTING_PARTITION_COLUMN_NAMES"):
        spark.read.parquet(str(tmp_path)).collect()


def test_a_given_schema_widens_renames_and_fills_in(spark, tmp_path, put):
    put(
        "key=01/data",
        Small=pa.array([7], pa.int32()),
        real=pa.array([1.5], pa.float32()),
        money=pa.array([Decimal("1.25")], pa.decimal128(5, 2)),
        nested=[{"a": 1, "B": "x"}],
    )
    schema = "key STRING, small BIGINT, real DOUBLE, money DECIMAL(30, 4), nested STRUCT<b: STRING, c: INT>, gone INT"
    frame = spark.read.schema(schema).parquet(str(tmp_path))
    assert rows(frame.where("small = 7 AND gone IS NULL")) == [(7, 1.5, Decimal("1.25"), ("x", None), None, "01")]
    with pytest.raises(PySparkException, match="PARQUET_COLUMN_DATA_TYPE_MISMATCH"):
        spark.read.schema("small STRING").parquet(str(tmp_path)).collect()


def test_schemas_merge_on_request(spark, tmp_path, put):
    put("a", id=[1], left=["x"])
    put("b", id=[2], right=[True])
    assert spark.read.parquet(str(tmp_path)).columns == ["id", "left"]
    assert rows(spark.read.parquet(str(tmp_path), mergeSchema=True).orderBy("id")) == [(1, "x", None), (2, None, True)]
    put("c", id=["three"])
    with pytest.raises(PySparkException, match="CANNOT_MERGE_SCHEMAS"):
        spark.read.parquet(str(tmp_path), mergeSchema=True).collect()


def test_dates_from_spark_2_are_rebased(spark, tmp_path, put):
    stored = [date(1582, 10, 15), date(1582, 10, 14), date(1000, 1, 6), date(1500, 3, 10)]
    put("old", {"org.apache.spark.version": "2.4.8"}, day=stored)
    put("unknown", day=stored)
    old = spark.read.parquet(f"{tmp_path}/old")
    assert rows(old) == [(date(1582, 10, 15),), (date(1582, 10, 4),), (date(1000, 1, 1),), (date(1500, 3, 1),)]
    assert old.where("day = DATE '1000-01-01'").count() == 1
    assert [row.day for row in spark.read.parquet(f"{tmp_path}/unknown").collect()] == stored
    with pytest.raises(PySparkException, match="READ_ANCIENT_DATETIME"):
        spark.read.parquet(f"{tmp_path}/unknown", datetimeRebaseMode="EXCEPTION").collect()


def test_a_file_rewritten_with_the_same_size_and_time_is_read_anew(spark, tmp_path, put):
    for value in [1, 2]:
        put("data", id=[value])
        os.utime(tmp_path / "data", (0, 0))
        assert ids(spark.read.parquet(str(tmp_path)).where(f"id = {value}")) == [value]


def test_what_cannot_be_read_is_named(spark, tmp_path, put):
    with pytest.raises(PySparkException, match=r"PATH_NOT_FOUND.*absent"):
        spark.read.parquet(f"{tmp_path}/absent").collect()
    with pytest.raises(PySparkException, match="UNABLE_TO_INFER_SCHEMA"):
        spark.read.parquet(str(tmp_path)).collect()
    assert spark.read.schema("id INT").parquet(str(tmp_path)).count() == 0
    (tmp_path / "notes").write_text("This is not Parquet.")
    with pytest.raises(PySparkException, match=r"CANNOT_READ_FILE_FOOTER.*notes"):
        spark.read.parquet(str(tmp_path)).collect()
    put("nanos", time=pa.array([1], pa.timestamp("ns")))
    with pytest.raises(PySparkException, match="PARQUET_TYPE_ILLEGAL"):
        spark.read.parquet(f"{tmp_path}/nanos").collect()


@pytest.mark.parametrize(
    ("content", "options", "lines"),
    [
        (b"a\nb\r\nc\rd\n\n\r\ne", {}, ["a", "b", "c", "d", "", "", "e"]),
        ("\ufeff第一\n\ufeffsecond\n".encode(), {}, ["第一", "\ufeffsecond"]),
        (b"a\nb<>c<><>", {"lineSep": "<>"}, ["a\nb", "c", ""]),
        (b"a|||b||c", {"lineSep": "||"}, ["a", "|b", "c"]),
        (b"a\r\nb\n", {"wholetext": True}, ["a\r\nb\n"]),
        (b"", {}, []),
    ],
)
@pytest.mark.parametrize("split_bytes", [1, 2, 3, 1000])
def test_text_lines_do_not_depend_on_where_a_file_is_split(spark, tmp_path, content, options, lines, split_bytes):
    spark.conf.set("spark.sql.files.maxPartitionBytes", split_bytes)
    (tmp_path / "data").write_bytes(content)
    assert sorted(row.value for row in spark.read.text(str(tmp_path), **options).collect()) == sorted(lines)


@pytest.mark.parametrize(("suffix", "compress"), [("", bytes), (".gz", gzip.compress), (".bz2", bz2.compress)])
def test_large_and_compressed_text(spark, tmp_path, suffix, compress):
    lines = [f"line {number}" for number in range(60_000)] + ["long" * 200_000, "last"]
    (tmp_path / "day=1").mkdir()
    (tmp_path / "day=1" / f"data{suffix}").write_bytes(compress("\r\n".join(lines).encode()))
    frame = spark.read.text(str(tmp_path))
    assert frame.toArrow()["value"].to_pylist() == lines
    assert rows(frame.where("value LIKE 'la%' OR day = 2")) == [("last", 1)]


def test_a_truncated_gzip_file_is_named(spark, tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"some lines\n" * 1000)[:-12])
    with pytest.raises(PySparkException, match=r"FAILED_READ_FILE.*cut\.gz"):
        spark.read.text(str(tmp_path)).collect()


@pytest.mark.parametrize(
    ("name", "default"),
    [("fieldId.read.enabled", False), ("int96TimestampConversion", False), ("int96AsTimestamp", True)],
)
def test_a_setting_that_would_not_be_honoured_is_refused(spark, name, default):
    key = f"spark.sql.parquet.{name}"
    spark.conf.set(key, default)
    with pytest.raises(PySparkException, match=f"does not support the setting {key}"):
        spark.conf.set(key, not default)
    assert spark.conf.get(key) == str(default).lower()


def test_an_unknown_legacy_switch_cannot_be_turned_on(spark):
    key = "spark.sql.legacy.negativeIndexInArrayInsert"
    spark.conf.set(key, False)
    with pytest.raises(PySparkException, match=f"does not support the setting {key}"):
        spark.conf.set(key, True)


def test_sql_reads_files_by_format_and_path(spark, tmp_path):
    spark.range(4).selectExpr("id", "id % 2 AS side").write.partitionBy("side").parquet(str(tmp_path / "numbers"))
    (tmp_path / "rows.csv").write_text("name;size\nbox;3\n")
    assert spark.sql(f"SELECT sum(n.id) FROM PARQUET.`{tmp_path}/numbers` n WHERE side = 1").first()[0] == 4
    rows = spark.sql(f"SELECT size FROM csv.`{tmp_path}/rows.csv` WITH (header = 'true', sep = ';')")
    assert rows.collect() == [("3",)]
    with pytest.raises(Exception, match="PATH_NOT_FOUND"):
        spark.sql(f"SELECT * FROM parquet.`{tmp_path}/absent`")
