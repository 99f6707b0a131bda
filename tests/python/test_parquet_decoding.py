"""Files of every type, encoding and null pattern, read through seeded random filters and compared with pyarrow."""

import operator
import random
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest
from pyspark.errors import PySparkException
from pyspark.sql import functions as F

ROWS = 3000
EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)

# Each column's type, and its value for a number from -100 to 100. Greater numbers give greater values, mostly.
FLAT_COLUMNS = {
    "flag": (pa.bool_(), lambda n: n > 0),
    "int8": (pa.int8(), lambda n: n),
    "int16": (pa.int16(), lambda n: n * 300),
    "int32": (pa.int32(), lambda n: n * 20_000_000),
    "int64": (pa.int64(), lambda n: n * 10**16),
    "uint8": (pa.uint8(), lambda n: n + 150),
    "uint32": (pa.uint32(), lambda n: 2**31 + n * 1000),
    "uint64": (pa.uint64(), lambda n: Decimal(2**63 + n)),
    "float": (pa.float32(), lambda n: n / 4),
    "double": (pa.float64(), lambda n: n / 7),
    "decimal9": (pa.decimal128(9, 2), lambda n: Decimal(n * 1001) / 100),
    "decimal18": (pa.decimal128(18, 2), lambda n: Decimal(n * 10**15) / 100),
    "narrow38": (pa.decimal128(38, 2), lambda n: Decimal(n) / 100),
    "wide38": (pa.decimal128(38, 0), lambda n: Decimal(n * 10**18)),
    "text": (pa.string(), lambda n: f"{n + 100:03}é"[: n % 5] + "x" * (n % 17)),
    "sorted_text": (pa.string(), lambda n: f"a long common start {n + 100:03}"),
    "bytes": (pa.binary(), lambda n: bytes([n + 100]) * (n % 15)),
    "fixed": (pa.binary(13), lambda n: bytes([n + 100]) * 13),
    "day": (pa.date32(), lambda n: date(1970, 1, 1) + timedelta(days=n * 100)),
    "micros": (pa.timestamp("us", "UTC"), lambda n: EPOCH + timedelta(days=n, microseconds=n)),
    "millis": (pa.timestamp("ms", "UTC"), lambda n: EPOCH + timedelta(days=n, milliseconds=n)),
}
NESTED_COLUMNS = {
    "items": (pa.list_(pa.int32()), lambda n: [n, None][: n % 3]),
    "pair": (pa.struct({"a": pa.string(), "b": pa.list_(pa.date32())}), lambda n: {"a": str(n), "b": [date.min]}),
    "lookup": (pa.map_(pa.string(), pa.decimal128(20, 1)), lambda n: [("k", Decimal(n))][: n % 2]),
}

NULL_PATTERNS = {
    "required": lambda rng, row: False,
    "none": lambda rng, row: False,
    "scattered": lambda rng, row: rng.random() < 0.3,
    "stretches": lambda rng, row: row // 700 % 2 == 1,
    "all": lambda rng, row: True,
}

DELTAS = dict.fromkeys(["int16", "int32", "int64", "day", "millis"], "DELTA_BINARY_PACKED") | {
    "text": "DELTA_LENGTH_BYTE_ARRAY",
    "sorted_text": "DELTA_BYTE_ARRAY",
    "fixed": "DELTA_BYTE_ARRAY",
    "float": "BYTE_STREAM_SPLIT",
    "double": "BYTE_STREAM_SPLIT",
    "decimal18": "BYTE_STREAM_SPLIT",
    "flag": "RLE",
}
LAYOUTS = {
    "dictionary": {"compression": "snappy", "store_decimal_as_integer": True},
    "plain": {"use_dictionary": False, "compression": "snappy"},
    "fallback": {"dictionary_pagesize_limit": 200, "compression": "zstd"},
    "version2": {"data_page_version": "2.0", "compression": "gzip"},
    "deltas": {"use_dictionary": False, "column_encoding": DELTAS, "data_page_version": "2.0", "compression": "lz4"},
    "int96": {"use_deprecated_int96_timestamps": True, "dictionary_pagesize_limit": 600, "compression": "none"},
    "no_statistics": {"write_statistics": False, "write_page_index": False, "compression": "brotli"},
    "bloom": {"bloom_filter_options": {name: {"ndv": 300} for name in FLAT_COLUMNS if name != "flag"}},
}
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


def random_table(rng, columns, nulls):
    arrays = {"id": pa.array(range(ROWS))}
    for name, (arrow_type, value_of) in columns.items():
        # Half the columns rise with the row, so that statistics can rule pages in and out.
        spread = rng.choice([3, 100])
        numbers = [(row * 2 * (100 - spread) // ROWS) - 100 + rng.randint(0, 2 * spread) for row in range(ROWS)]
        values = [None if NULL_PATTERNS[nulls](rng, row) else value_of(n) for row, n in enumerate(numbers)]
        arrays[name] = pa.array(values, arrow_type)
    return pa.table(arrays, pa.schema(pa.field(name, a.type, nulls != "required") for name, a in arrays.items()))


def write(table, path, **options):
    defaults = {"row_group_size": 1700, "data_page_size": 400, "write_batch_size": 130, "write_page_index": True}
    pq.write_table(table, path, **defaults | options)
    return str(path)


def random_condition(rng):
    """The same condition for Spark and for pyarrow."""
    name = rng.choice(list(FLAT_COLUMNS))
    arrow_type, value_of = FLAT_COLUMNS[name]
    values = [value_of(rng.randint(-100, 100)) for _ in range(2)]
    scalars = [pa.scalar(value, arrow_type) for value in values]
    kind = rng.random()
    if kind < 0.1:
        return F.col(name).isNull(), pc.field(name).is_null()
    if kind < 0.25:
        return F.col(name).isin(values), (pc.field(name) == scalars[0]) | (pc.field(name) == scalars[1])
    if kind < 0.4:
        (left, arrow_left), (right, arrow_right) = random_condition(rng), random_condition(rng)
        return ~left | right, ~arrow_left | arrow_right
    compare = rng.choice(COMPARISONS)
    return compare(F.col(name), F.lit(values[0])), compare(pc.field(name), scalars[0])


def assert_same_rows(frame, expected):
    actual = frame.toArrow().sort_by("id")
    for name in actual.column_names:
        assert actual[name].to_pylist() == expected[name].to_pylist(), name


@pytest.mark.parametrize("nulls", NULL_PATTERNS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_filters_keep_the_rows_that_pyarrow_keeps(spark, tmp_path, layout, nulls):
    rng = random.Random(f"{layout} {nulls}")
    table = random_table(rng, FLAT_COLUMNS | NESTED_COLUMNS, nulls)
    frame = spark.read.parquet(write(table, tmp_path / "data.parquet", **LAYOUTS[layout]))
    assert_same_rows(frame, table)
    for _ in range(12):
        conditions, arrow_conditions = zip(*(random_condition(rng) for _ in range(rng.randint(1, 3))), strict=True)
        columns = ["id", *rng.sample(table.column_names[1:], 3)]
        expected = table.filter(reduce(operator.and_, arrow_conditions))
        assert_same_rows(frame.where(reduce(operator.and_, conditions)).select(columns), expected)


@pytest.mark.parametrize("dictionary", [True, False])
def test_statistics_never_hide_nan_or_negative_zero(spark, tmp_path, dictionary):
    table = pa.table({"id": range(600), "x": [0.0] * 299 + [float("nan")] + [-0.0] * 300})
    frame = spark.read.parquet(write(table, tmp_path / "data.parquet", row_group_size=300, use_dictionary=dictionary))
    counts = [frame.where(condition).count() for condition in ["x > 5", "x = double('NaN')", "x <= 5", "x = 0"]]
    assert counts == [1, 1, 599, 599]


def test_a_filter_that_can_fail_sees_only_the_rows_before_it_keep(spark, tmp_path):
    table = pa.table({"kind": ["number", "word"] * 500, "text": ["7", "seven"] * 500})
    frame = spark.read.parquet(write(table, tmp_path / "data.parquet"))
    assert frame.where("kind = 'number' AND CAST(text AS INT) = 7").count() == 500
    with pytest.raises(PySparkException, match="CAST_INVALID_INPUT"):
        frame.where("CAST(text AS INT) = 7").count()


def test_pieces_of_one_large_row_group_hold_each_row_once_and_in_order(spark, tmp_path):
    rows = 700_001
    table = pa.table({"id": range(rows), "other": range(rows)})
    pq.write_table(table, tmp_path / "data.parquet")
    frame = spark.read.parquet(str(tmp_path))
    assert frame.where("other % 3 = 0").toArrow()["id"].to_pylist() == list(range(0, rows, 3))
    assert frame.count() == rows


def test_join_keys_filter_the_scan_without_losing_matches(spark, tmp_path):
    table = random_table(random.Random(1), FLAT_COLUMNS, "scattered")
    frame = spark.read.parquet(write(table, tmp_path / "data.parquet"))
    for name in ["int32", "int64", "text", "day", "decimal9"]:
        keys = pc.drop_null(table[name][:5])
        joined = frame.join(frame.where("id < 5").select(name), name, "semi").select("id")
        assert_same_rows(joined, table.filter(pc.is_in(table[name], keys)))


@pytest.mark.parametrize("layout", ["dictionary", "plain", "deltas", "int96"])
def test_a_damaged_file_is_read_or_named(spark, tmp_path, layout):
    rng = random.Random(layout)
    table = random_table(rng, FLAT_COLUMNS, "scattered").slice(0, 200)
    options = LAYOUTS[layout] | ({} if layout == "plain" else {"compression": "none"})
    write(table, tmp_path / "intact", store_schema=False, **options)
    intact = (tmp_path / "intact").read_bytes()
    schema = spark.read.parquet(str(tmp_path / "intact")).schema
    failures = 0
    for attempt in range(60):
        damaged = bytearray(intact)
        for _ in range(rng.choice([1, 30])):
            damaged[rng.randrange(len(damaged))] = rng.choice([0, 1, 127, 255, rng.randrange(256)])
        path = tmp_path / f"damaged{attempt}"
        path.write_bytes(damaged)
        try:
            spark.read.schema(schema).parquet(str(path)).where("int8 > -90").write.format("noop").mode("append").save()
        except PySparkException as error:
            failures += 1
            assert "FAILED_READ_FILE" in str(error)
            assert path.name in str(error)
    assert failures > 10
