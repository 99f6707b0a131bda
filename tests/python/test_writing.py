"""The files that a write leaves. tests/cpp/formats stops commits half way."""

import bz2
import gzip
import json
import zlib
from datetime import datetime

import pyarrow.parquet as pq
import pytest
from pyspark.errors import PySparkException

EVERY_TYPE = """
    SELECT id, id = 0 AS bo, 1Y AS b, 2S AS s, 1.5F AS f, 2.5D AS d, -1.25 AS d9, CAST(-id AS DECIMAL(12, 2)) AS d18,
        CAST(-id AS DECIMAL(30, 2)) AS d38, IF(id = 1, NULL, 'text longer than twelve') AS t, x'0041' AS bi,
        DATE '1500-01-01' AS da, TIMESTAMP '1969-12-31 23:59:59.5' AS ts, TIMESTAMP_NTZ '2024-01-01 01:00:00' AS ntz,
        INTERVAL 14 MONTHS AS ym, INTERVAL 3 DAYS AS dt, array(id) AS a, array(array(1, NULL), NULL) AS aa,
        map('k', struct(id)) AS m, IF(id = 1, NULL, named_struct('x', id)) AS st, parse_json('{"a":1}') AS v
    FROM range(3)
"""


@pytest.fixture
def table(tmp_path):
    return tmp_path / "table"


def data_files(folder):
    return sorted(folder.rglob("part-*"))


def ids_by_file(folder):
    return [pq.ParquetFile(file).read()["id"].to_pylist() for file in data_files(folder)]


def ids(spark, folder):
    return sorted(row.id for row in spark.read.parquet(str(folder)).collect())


def as_text(frame):
    return sorted(frame.selectExpr("string(struct(*))").collect())


@pytest.mark.parametrize(
    "settings", [{}, {"outputTimestampType": "TIMESTAMP_MILLIS"}, {"writeLegacyFormat": "true"}], ids=str
)
def test_every_type_is_read_back(spark, table, settings):
    for key, value in settings.items():
        spark.conf.set(f"spark.sql.parquet.{key}", value)
    frame = spark.sql(EVERY_TYPE)
    frame.write.parquet(str(table))
    stored = spark.read.parquet(str(table))
    assert stored.dtypes == frame.dtypes
    assert as_text(stored) == as_text(frame)


def test_a_file_is_laid_out_as_sparks_are(spark, table):
    frame = spark.sql(EVERY_TYPE).drop("v")
    frame.coalesce(1).write.parquet(str(table))
    (file,) = data_files(table)
    assert file.name.startswith("part-00000-") and file.name.endswith("-c000.snappy.parquet")
    assert (table / "_SUCCESS").exists()
    metadata = pq.read_metadata(file)
    assert json.loads(metadata.metadata[b"org.apache.spark.sql.parquet.row.metadata"]) == frame.schema.jsonValue()
    columns = {
        column.path_in_schema: column for column in map(metadata.row_group(0).column, range(metadata.num_columns))
    }
    stored = {
        "d9": "INT32",
        "d18": "INT64",
        "d38": "FIXED_LEN_BYTE_ARRAY",
        "ts": "INT96",
        "ntz": "INT64",
        "ym": "INT32",
    }
    assert {name: columns[name].physical_type for name in stored} == stored
    assert (columns["d18"].statistics.min, columns["d18"].statistics.max) == (-2, 0)
    assert columns["id"].has_column_index and columns["id"].has_offset_index
    assert pq.read_table(file)["ts"][0].as_py() == datetime(1969, 12, 31, 23, 59, 59, 500000)


def test_bloom_filters_are_written_where_asked_for(spark, table):
    frame = spark.range(0, 1000, 1, 1).selectExpr("id", "id AS plain")
    frame.write.option("parquet.bloom.filter.enabled#id", "true").parquet(str(table))
    group = pq.read_metadata(*data_files(table)).row_group(0)
    assert 0 < group.column(0).bloom_filter_length < 2**22
    assert group.column(1).bloom_filter_offset is None


def test_save_modes(spark, table):
    spark.range(1).write.parquet(str(table))
    with pytest.raises(PySparkException, match="PATH_ALREADY_EXISTS"):
        spark.range(1, 2).write.parquet(str(table))
    spark.range(2, 3).write.mode("ignore").parquet(str(table))
    spark.range(3, 4).write.mode("append").parquet(str(table))
    assert ids(spark, table) == [0, 3]
    spark.range(0).write.mode("overwrite").parquet(str(table))
    assert ids(spark, table) == []


def test_a_job_can_overwrite_its_own_input(spark, table):
    spark.range(3).write.parquet(str(table))
    spark.read.parquet(str(table)).selectExpr("id + 10 AS id").write.mode("overwrite").parquet(str(table))
    assert ids(spark, table) == [10, 11, 12]


def test_a_failed_write_changes_nothing(spark, table):
    failing = spark.range(100_000).selectExpr("id", "1 / (id - 99999) AS share")
    with pytest.raises(PySparkException, match="DIVIDE_BY_ZERO"):
        failing.write.parquet(str(table))
    assert list(table.parent.iterdir()) == []
    spark.range(1).write.parquet(str(table))
    before = set(table.iterdir())
    with pytest.raises(PySparkException, match="DIVIDE_BY_ZERO"):
        failing.write.mode("overwrite").parquet(str(table))
    assert set(table.iterdir()) == before


def test_partition_values_stay_inside_one_folder_name(spark, table):
    values = ["../up", "a b=c%:é", "", None]
    spark.createDataFrame(list(enumerate(values)), "id long, k string").write.partitionBy("k").parquet(str(table))
    assert {file.parent.name for file in data_files(table)} == {
        "k=..%2Fup",
        "k=a b%3Dc%25%3Aé",
        "k=__HIVE_DEFAULT_PARTITION__",
    }
    assert [row.k for row in spark.read.parquet(str(table)).sort("id").collect()] == [*values[:2], None, None]


@pytest.mark.parametrize(("mode", "expected"), [("static", [11, 12]), ("dynamic", [0, 11, 12])])
def test_partition_overwrite_modes(spark, table, mode, expected):
    spark.range(2).selectExpr("id", "id AS day").write.partitionBy("day").parquet(str(table))
    writer = spark.range(11, 13).selectExpr("id", "id - 10 AS day").write.partitionBy("day")
    writer.option("partitionOverwriteMode", mode).mode("overwrite").parquet(str(table))
    assert ids(spark, table) == expected


def test_more_partitions_than_open_files_keep_their_order(spark, table):
    spark.range(0, 300_000, 1, 1).selectExpr("id", "id % 20 AS k").write.partitionBy("k").parquet(str(table))
    assert sorted(ids_by_file(table)) == [list(range(first, 300_000, 20)) for first in range(20)]


def test_files_follow_explicit_partitions(spark, table):
    spark.range(0, 6, 1, 3).write.parquet(str(table))
    assert ids_by_file(table) == [[0, 1], [2, 3], [4, 5]]
    spark.range(100).repartition(5).write.mode("overwrite").parquet(str(table))
    assert len(data_files(table)) == 5
    spark.range(5).coalesce(1).write.option("maxRecordsPerFile", 2).mode("overwrite").parquet(str(table))
    assert ids_by_file(table) == [[0, 1], [2, 3], [4]]


def test_sorted_rows_stay_in_order_across_files(spark, table):
    rows = 3_000_000
    spark.range(rows).selectExpr(f"{rows - 1} - id AS id").sort("id").write.parquet(str(table))
    assert pq.read_table(data_files(table))["id"].to_numpy().tolist() == list(range(rows))


@pytest.mark.parametrize(
    ("codec", "ending", "expand"),
    [
        ("none", ".txt", bytes),
        ("gzip", ".txt.gz", gzip.decompress),
        ("deflate", ".txt.deflate", zlib.decompress),
        ("bzip2", ".txt.bz2", bz2.decompress),
    ],
)
def test_text(spark, table, codec, ending, expand):
    lines = spark.createDataFrame([("é",), (None,), ("z",)], "value string").coalesce(1)
    lines.write.text(str(table), compression=codec, lineSep=";")
    (file,) = data_files(table)
    assert file.name.endswith(ending)
    assert expand(file.read_bytes()).decode() == "é;;z;"


@pytest.mark.parametrize(
    ("query", "options", "condition"),
    [
        ("SELECT 1 a, 2 A", {}, "COLUMN_ALREADY_EXISTS"),
        ("SELECT make_interval(1) a", {}, "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE"),
        ("SELECT struct() a", {}, "EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE"),
        ("SELECT 1 a", {"partitionBy": "a"}, "ALL_PARTITION_COLUMNS_NOT_ALLOWED"),
        ("SELECT 1 a, array(1) k", {"partitionBy": "k"}, "INVALID_PARTITION_COLUMN_DATA_TYPE"),
        ("SELECT 1 a", {"compression": "rar"}, "CODEC_NOT_AVAILABLE"),
        ("SELECT 1 a", {"format": "text"}, "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE"),
        ("SELECT 1 a", {"format": "stone"}, "DATA_SOURCE_NOT_FOUND"),
    ],
)
def test_a_write_that_cannot_work_is_refused(spark, table, query, options, condition):
    with pytest.raises(PySparkException, match=condition):
        spark.sql(query).write.save(str(table), **options)
    assert not table.exists()


def test_the_time_zone_option_spells_timestamps_in_folder_names(spark, table):
    frame = spark.sql("SELECT 1 AS id, TIMESTAMP '2024-01-01 00:00:00' AS t")
    frame.write.option("timeZone", "Asia/Tokyo").partitionBy("t").parquet(str(table))
    assert data_files(table)[0].parent.name == "t=2024-01-01 09%3A00%3A00"
    assert spark.read.option("timeZone", "Asia/Tokyo").parquet(str(table)).collect() == frame.collect()


def test_rows_that_should_be_encrypted_are_not_written_in_the_clear(spark, table):
    with pytest.raises(PySparkException, match=r"parquet\.encryption\.column\.keys"):
        spark.range(3).write.option("parquet.encryption.column.keys", "key:id").parquet(str(table))
    assert not table.exists()


@pytest.mark.parametrize("path", ["dbfs:/out", "hdfs:///out"])
def test_another_file_system_does_not_become_a_local_folder(spark, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(PySparkException, match=f"does not support the file system {path[:4]}"):
        spark.range(3).write.parquet(path)
    assert list(tmp_path.iterdir()) == []
