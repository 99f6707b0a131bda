"""DataFrame methods that SQL cannot reach. The expected values are Spark 4.1.2's."""

import math
from decimal import Decimal

import pytest
from pyspark.errors import AnalysisException, IllegalArgumentException
from pyspark.sql import Observation, Window
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, IntegerType, LongType, StringType, StructType


@pytest.fixture
def gaps(spark):
    rows = [(1, 2.5, "a", True), (None, math.nan, "3", None), (4, None, None, False)]
    return spark.createDataFrame(rows, "i int, f double, s string, b boolean")


@pytest.fixture
def pairs(spark):
    return spark.createDataFrame([(1, 2, "x"), (1, 3, "y`."), (None, 3, None), (10, 4, "x")], "a int, b int, c string")


def rows(frame):
    return [tuple(row) for row in frame.collect()]


def unordered(frame):
    return sorted(rows(frame), key=repr)


def test_fillna_fills_columns_of_the_values_kind(gaps):
    assert rows(gaps.fillna(7.9)) == [(1, 2.5, "a", True), (7, 7.9, "3", None), (4, 7.9, None, False)]
    assert rows(gaps.fillna({"S": "-", "b": False}).select("s", "b")) == [("a", True), ("3", False), ("-", False)]
    with pytest.raises(AnalysisException, match="UNRESOLVED_COLUMN"):
        gaps.fillna(0, ["missing"]).collect()


def test_dropna_counts_nan_as_missing(gaps):
    assert rows(gaps.dropna().select("i")) == [(1,)]
    assert rows(gaps.dropna(thresh=2).select("i")) == [(1,), (4,)]
    assert rows(gaps.dropna("all", subset=["i", "f"]).select("i")) == [(1,), (4,)]


def test_replace(pairs):
    assert rows(pairs.replace({1: None, 3: 30}).select("a", "b")) == [(None, 2), (None, 30), (None, 30), (10, 4)]


def test_describe_and_summary(gaps):
    assert rows(gaps.describe("i", "s", "b")) == [
        ("count", "2", "2"),
        ("mean", "2.5", "3.0"),
        ("stddev", "2.1213203435596424", None),
        ("min", "1", "3"),
        ("max", "4", "a"),
    ]
    assert rows(gaps.select("i").summary("count_distinct", "75%")) == [("count_distinct", "2"), ("75%", "4")]
    with pytest.raises(IllegalArgumentException, match="UNRECOGNIZED_STATISTIC"):
        gaps.summary("mode").collect()


def test_crosstab(pairs):
    table = pairs.crosstab("a", "c")
    assert table.columns == ["a_c", "null", "x", "y."]
    assert unordered(table) == [("1", 0, 1, 1), ("10", 0, 1, 0), ("null", 1, 0, 0)]


def test_statistics_of_columns(pairs, gaps):
    assert pairs.cov("a", "b") == pytest.approx(3.0)
    assert pairs.corr("a", "b") == pytest.approx(0.7833494518006403)
    assert pairs.approxQuantile(["a", "b"], [0, 0.5, 1], 0) == [[1, 1, 10], [2, 3, 4]]
    assert gaps.approxQuantile("f", [1], 0.1) == [2.5]
    assert rows(pairs.freqItems(["a", "c"], 0.6)) == [([1], ["x"])]
    with pytest.raises(IllegalArgumentException, match="not a number"):
        pairs.corr("a", "c")


def test_sampling(spark):
    numbers = spark.range(0, 1000, 1, 2)
    assert numbers.sampleBy(F.col("id") % 2, {0: 1.0}, seed=1).count() == 500
    first, second = numbers.randomSplit([1.0, 2.0], seed=1)
    assert sorted(rows(first) + rows(second)) == rows(numbers)


def test_transpose(pairs):
    turned = pairs.select("c", "a", F.col("b").cast("double")).where("b > 2").transpose()
    assert turned.dtypes == [("key", "string"), ("x", "double"), ("y`.", "double")]
    assert rows(turned) == [("a", 10.0, 1.0), ("b", 4.0, 3.0)]
    with pytest.raises(AnalysisException, match="TRANSPOSE_NO_LEAST_COMMON_TYPE"):
        pairs.transpose().collect()


def test_to_matches_nested_fields_by_name(spark):
    frame = spark.createDataFrame([(1, [(2, "x"), None])], "a int, items array<struct<p: int, q: string>>")
    item = StructType().add("Q", StringType()).add("p", LongType()).add("added", IntegerType())
    schema = StructType().add("items", ArrayType(item)).add("A", StringType())
    assert frame.to(schema).schema == schema
    assert rows(frame.to(schema)) == [([("x", 2, None), None], "1")]
    with pytest.raises(AnalysisException, match="NULLABLE_COLUMN_OR_FIELD"):
        frame.to(StructType().add("a", IntegerType(), nullable=False)).collect()


def test_grouping_sets(pairs):
    known = pairs.where("a = 1")
    by_key = [(1, None, 2), (None, None, 2)]
    by_both = [(1, 2, 1), (1, 3, 1)]
    assert unordered(known.rollup("a", "b").count()) == by_both + by_key
    assert unordered(known.cube("a", "b").count()) == sorted([*by_both, *by_key, (None, 2, 1), (None, 3, 1)], key=repr)
    assert unordered(known.groupingSets([["a"], []], "a", "b").count()) == by_key
    assert unordered(known.groupingSets([["a"], ["b"]]).count()) == [(1,), (1,), (2,)]


def test_windows(pairs):
    ordered = Window.partitionBy(F.lit(0)).orderBy(F.desc("b"), "c")
    frame = pairs.select(
        F.sum("b").over(ordered.rowsBetween(-1, 0)), F.nth_value("a", 2, True).over(ordered.rowsBetween(-9, 9))
    )
    assert rows(frame) == [(4, 1), (7, 1), (6, 1), (5, 1)]


def test_subqueries(spark, pairs):
    assert rows(pairs.where(F.col("b") == pairs.select(F.max("b")).scalar()).select("a")) == [(10,)]
    assert unordered(spark.range(4).where(F.col("id").isin(pairs.select("b")))) == [(2,), (3,)]


@pytest.mark.parametrize(
    ("options", "matches"),
    [
        ({}, [(4, 3), (5, 5), (20, 8)]),
        ({"direction": "forward", "allowExactMatches": False}, [(1, 3), (4, 5), (5, 8)]),
        ({"how": "left", "allowExactMatches": False}, [(1, None), (4, 3), (5, 3), (20, 8)]),
    ],
)
def test_as_of_join(spark, options, matches):
    left, right = spark.sql("VALUES 1, 4, 5, 20").toDF("at"), spark.sql("VALUES 3, 5, 8").toDF("at")
    assert sorted(rows(left._joinAsOf(right, "at", "at", **options)), key=lambda row: row[0]) == matches


def test_observe(pairs):
    observation = Observation()
    assert pairs.observe(observation, F.count("a").alias("known"), F.max("c").alias("last")).count() == 4
    assert observation.get == {"known": 3, "last": "y`."}


def test_a_checkpoint_fixes_its_rows(spark):
    fixed = spark.range(5).select(F.expr("uuid()")).localCheckpoint()
    assert rows(fixed) == rows(fixed)


@pytest.mark.parametrize(
    ("text", "kind"), [("1.5", "decimal(10,1)"), ("-123456789012.123", "decimal(15,3)"), ("1E+3", "decimal(10,0)")]
)
def test_decimal_literals(spark, text, kind):
    frame = spark.range(1).select(F.lit(Decimal(text)))
    assert (frame.dtypes[0][1], rows(frame)) == (kind, [(Decimal(text),)])


def test_column_names(spark):
    frame = spark.sql("SELECT 1 AS `a.b`, named_struct('c`d', 2) AS a, 3 AS `x y`")
    assert rows(frame.select("`a.b`", "a.`c``d`", "x y")) == [(1, 2, 3)]
    for name in ("a`b", "a..b", "a.", "`a"):
        with pytest.raises(AnalysisException, match="INVALID_ATTRIBUTE_NAME_SYNTAX"):
            frame.select(name).collect()


def test_product_skips_nulls(spark):
    rows = spark.createDataFrame([(1, 2), (1, 4), (1, None), (2, None)], "k int, x int")
    assert rows.groupBy("k").agg(F.product("x")).sort("k").collect() == [(1, 8.0), (2, None)]


def test_the_first_of_two_fills_for_one_column_counts(spark):
    assert spark.sql("SELECT CAST(NULL AS INT) AS id").fillna({"id": 1, "ID": 2}).first().id == 1
