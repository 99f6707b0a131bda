"""What a DataFrame's columns mean, where SQL has no way to say the same."""

import pytest
from pyspark.errors import AnalysisException
from pyspark.sql import functions as F


@pytest.fixture
def staff(spark):
    return spark.sql("SELECT * FROM VALUES (1, 10, 500), (2, 10, 300), (3, 20, 100) AS t(id, team, pay)")


@pytest.fixture
def teams(spark):
    return spark.sql("SELECT * FROM VALUES (10, 'tools'), (40, 'legal') AS t(team, title)")


def rows(frame):
    return [tuple(row) for row in frame.collect()]


def condition_of(frame):
    with pytest.raises(AnalysisException) as caught:
        frame.collect()
    return caught.value.getCondition()


def test_a_column_remembers_its_side_of_a_join(staff, teams):
    joined = staff.join(teams, staff.team == teams.team, "right")
    assert set(rows(joined.select(staff.team, teams.team))) == {(10, 10), (None, 40)}
    assert joined.select(teams["*"]).columns == ["team", "title"]
    assert joined.drop(teams.team).columns == ["id", "team", "pay", "title"]
    assert joined.drop("team").columns == ["id", "pay", "title"]


def test_both_keys_of_a_join_by_name_stay_in_reach(staff, teams):
    joined = staff.join(teams, "team", "full").withColumn("one", F.lit(1))
    assert set(rows(joined.select("team", staff.team, teams.team))) == {(10, 10, 10), (20, 20, None), (40, None, 40)}


def test_a_self_join_condition_prefers_the_frame_that_was_joined(staff):
    rich = staff.filter("pay > 400")
    joined = staff.join(rich, staff.team == rich.team)
    assert rows(joined.select(rich.id)) == [(1,), (1,)]
    assert condition_of(joined.select(staff.id)) == "AMBIGUOUS_COLUMN_REFERENCE"
    assert condition_of(staff.join(staff, staff.id == staff.id)) == "AMBIGUOUS_COLUMN_REFERENCE"


def test_a_column_of_another_frame_is_refused(staff, teams):
    assert condition_of(staff.select(teams.team)) == "CANNOT_RESOLVE_DATAFRAME_COLUMN"
    assert condition_of(staff.union(staff).select(staff.id)) == "CANNOT_RESOLVE_DATAFRAME_COLUMN"
    assert condition_of(staff.withColumn("id", F.lit(0)).select(staff.id)) == "UNRESOLVED_COLUMN.WITH_SUGGESTION"


def test_filters_and_sorts_reach_dropped_columns(staff):
    assert rows(staff.select("id", "team").drop("team").filter("team = 10").orderBy("pay")) == [(2,), (1,)]
    assert rows(staff.withColumn("pay", F.lit(0)).filter(staff.pay == 100)) == [(3, 20, 0)]
    assert rows(staff.toDF("a", "b", "c").withColumnRenamed("a", "z").filter("id = 1 AND a = 1")) == [(1, 10, 500)]
    assert rows(staff.select("id").distinct().orderBy("pay")) == [(3,), (2,), (1,)]
    assert condition_of(staff.select("id").alias("s").filter("pay > 0")) == "UNRESOLVED_COLUMN.WITH_SUGGESTION"


def test_filters_and_sorts_add_aggregates(staff):
    counts = staff.groupBy("team").count()
    assert rows(counts.orderBy(F.max("pay"))) == [(20, 1), (10, 2)]
    assert rows(counts.filter(F.sum("pay") > 100)) == [(10, 2)]


def test_with_columns_reads_the_old_values_and_its_own_new_names(staff):
    changed = staff.limit(1).withColumns({"ID": F.lit(7), "next": F.col("id") + 1, "after": F.col("next") + 1})
    assert changed.columns == ["ID", "team", "pay", "next", "after"]
    assert rows(changed) == [(7, 10, 500, 2, 3)]


def test_metadata_follows_an_alias_but_not_with_column(staff):
    noted = staff.select(F.col("pay").alias("pay", metadata={"unit": "euro"}))
    schema = noted.withColumn("copy", F.col("pay")).select("*", F.col("pay").alias("wage"), F.struct("pay")).schema
    assert [field.metadata for field in schema[:3]] == [{"unit": "euro"}, {}, {"unit": "euro"}]
    assert schema[3].dataType[0].metadata == {"unit": "euro"}


def test_union_by_name_aligns_nested_fields(spark):
    left = spark.sql("SELECT 1 AS id, named_struct('a', 1, 'b', 2) AS s, array(named_struct('x', 1)) AS list")
    right = spark.sql("SELECT array(named_struct('y', 5)) AS list, named_struct('b', 3, 'c', 4) AS S, 'new' AS extra")
    assert rows(left.unionByName(right, allowMissingColumns=True)) == [
        (1, (1, 2, None), [(1, None)], None),
        (None, (None, 3, 4), [(None, 5)], "new"),
    ]
    assert condition_of(left.unionByName(right)) == "_LEGACY_ERROR_TEMP_1201"


def test_drop_duplicates_keeps_whole_rows(staff):
    kept = staff.dropDuplicates(["team"])
    assert kept.schema == staff.schema
    assert sorted(row.team for row in kept.collect()) == [10, 20]
    assert set(rows(kept)) < set(rows(staff))


def test_pivot_reads_its_values_from_the_data(staff):
    pivoted = staff.groupBy((staff.id % 2).alias("odd")).pivot("team").count().orderBy("odd")
    assert pivoted.columns == ["odd", "10", "20"]
    assert rows(pivoted) == [(0, 1, None), (1, 1, 1)]


def test_struct_fields_are_set_and_dropped_at_any_depth(spark):
    frame = spark.sql("SELECT * FROM VALUES (named_struct('a', 1, 'b', named_struct('c', 2, 'd', 3))), (NULL) AS t(s)")
    assert rows(frame.select(frame.s.withField("b.e", F.lit(4)).dropFields("a", "b.c"))) == [(((3, 4),),), (None,)]


def test_a_long_chain_of_columns(spark):
    frame = spark.range(1).withColumnRenamed("id", "c0")
    for index in range(1, 100):
        frame = frame.withColumn(f"c{index}", F.col(f"c{index - 1}") + 1)
    assert rows(frame) == [tuple(range(100))]
