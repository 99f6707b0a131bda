"""The plans that the optimizer chooses, as EXPLAIN shows them. The SQL tests check their answers."""

import contextlib
import datetime
import decimal
import io
import re

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from pyspark.sql import functions as F

TRIPS = 200_000
RIDERS = 5_000
TOWNS = 50


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("transit")
    first_day = datetime.date(2024, 1, 1)
    tables = {
        "trips": {
            "trip": range(TRIPS),
            "trip_rider": [trip * 7919 % RIDERS for trip in range(TRIPS)],
            "stops": pa.array([trip % 9 for trip in range(TRIPS)], pa.int32()),
            "fare": pa.array([decimal.Decimal(trip % 900) / 100 for trip in range(TRIPS)], pa.decimal128(7, 2)),
            "day": [first_day + datetime.timedelta(trip % 366) for trip in range(TRIPS)],
        },
        "riders": {
            "rider": range(RIDERS),
            "rider_town": [rider % TOWNS for rider in range(RIDERS)],
            "profile": [f'{{"age": {rider % 80}}}' for rider in range(RIDERS)],
        },
        "towns": {"town": range(TOWNS), "name": [f"town {town}" for town in range(TOWNS)]},
    }
    for name, columns in tables.items():
        pq.write_table(pa.table({key: pa.array(values) for key, values in columns.items()}), path / f"{name}.parquet")
    return path


@pytest.fixture
def plan(spark, folder):
    for file in folder.iterdir():
        spark.read.parquet(str(file)).createOrReplaceTempView(file.stem)
    return lambda query, mode="simple": explained(spark.sql(query), mode)


def explained(frame, mode="simple"):
    with contextlib.redirect_stdout(io.StringIO()) as text:
        frame.explain(mode=mode)
    return re.sub(r"#\d+", "", text.getvalue())


def pushed_filters(text, table):
    return re.search(rf"{table}\.parquet.*PushedFilters: \[(.*)\], ReadSchema", text)[1]


def joins(text):
    """Each hash join's keys, type and build side, the lowest in the plan first."""
    return re.findall(r"BroadcastHashJoin \[(.*?)\], \[(.*?)\], (\w+), Build(\w+)", text)[::-1]


@pytest.mark.parametrize(
    ("condition", "pushed"),
    [
        ("stops > 2.5", "(stops > 2)"),
        ("3000000000 - 2999999997 = stops", "(stops = 3)"),
        ("fare <= 0.5 + 0.005", "(fare < 0.51)"),
        ("day < TIMESTAMP '2024-03-01 12:00:00'", "(day <= 2024-03-01)"),
        ("NOT day < DATE '2024-01-31' + INTERVAL 1 MONTH", "(day >= 2024-02-29)"),
    ],
)
def test_a_scan_gets_a_plain_column_against_a_literal(plan, condition, pushed):
    assert pushed_filters(plan(f"SELECT trip FROM trips WHERE {condition}"), "trips") == pushed


def test_only_the_columns_in_use_are_read(plan):
    text = plan("SELECT sum(fare) FROM (SELECT * FROM trips JOIN riders ON trip_rider = rider)")
    assert set(re.findall(r"ReadSchema: (.*)", text)) == {
        "struct<trip_rider:bigint,fare:decimal(7,2)>",
        "struct<rider:bigint>",
    }


def test_a_filter_on_a_key_reaches_both_sides(plan):
    text = plan("SELECT fare FROM trips JOIN (SELECT * FROM riders WHERE rider < 9) ON trip_rider = rider")
    assert pushed_filters(text, "trips") == "(trip_rider < 9)"


def test_an_or_of_ands_gives_a_key_and_a_filter_for_each_table(plan):
    text = plan(
        "SELECT trip FROM trips, riders WHERE trip_rider = rider AND stops = 1 AND rider_town = 2"
        " OR trip_rider = rider AND stops = 3 AND rider_town = 4"
    )
    assert joins(text) == [("trip_rider", "rider", "Inner", "Right")]
    assert pushed_filters(text, "trips") == "((stops = 1) OR (stops = 3))"


def test_an_outer_join_whose_nulls_are_rejected_becomes_inner(plan):
    text = plan("SELECT name FROM trips LEFT JOIN riders ON trip_rider = rider JOIN towns ON rider_town = town")
    assert [kind for _, _, kind, _ in joins(text)] == ["Inner", "Inner"]


def test_small_tables_are_joined_first_and_built(plan):
    text = plan(
        "SELECT trip FROM towns, trips, riders WHERE trip_rider = rider AND rider_town = town AND name = 'town 7'"
    )
    assert joins(text) == [("town", "rider_town", "Inner", "Left"), ("rider", "trip_rider", "Inner", "Left")]


def test_a_small_outer_side_is_built_and_its_subquery_probes(plan):
    text = plan(
        "SELECT rider FROM riders WHERE rider_town = 7 AND NOT EXISTS (SELECT 1 FROM trips WHERE trip_rider = rider)"
    )
    assert joins(text) == [("rider", "trip_rider", "LeftAnti", "Left")]


def test_a_broadcast_hint_picks_the_build_side(plan):
    text = plan("SELECT /*+ BROADCAST(trips) */ trip FROM trips JOIN riders ON trip_rider = rider")
    assert joins(text) == [("trip_rider", "rider", "Inner", "Left")]


def test_rows_are_counted_before_an_outer_join(plan):
    text = plan("SELECT profile, count(trip) FROM riders LEFT JOIN trips ON trip_rider = rider GROUP BY profile")
    assert "HashAggregate(keys=[trip_rider]" in text


def test_an_aggregate_with_two_readers_runs_once(plan):
    text = plan(
        "WITH spent AS (SELECT trip_rider, sum(fare) AS total FROM trips GROUP BY 1)"
        " SELECT * FROM spent WHERE total = (SELECT max(total) FROM spent)"
    )
    assert (text.count("ReusedResult"), text.count("FileScan")) == (2, 1)


def test_a_bare_scan_is_not_held(plan):
    assert "ReusedResult" not in plan("SELECT * FROM trips a JOIN trips b USING (trip)")


def test_one_distinct_set_needs_no_copies_of_rows(plan):
    text = plan("SELECT stops, count(DISTINCT trip_rider), sum(fare) FROM trips GROUP BY 1")
    assert (text.count("HashAggregate"), text.count("Expand")) == (2, 0)


def test_a_limited_sort_keeps_only_the_top(plan):
    assert "TakeOrderedAndProject(limit=7" in plan("SELECT trip + 1 FROM trips ORDER BY fare LIMIT 5 OFFSET 2")


def test_a_costly_column_that_is_filtered_is_computed_once(plan):
    text = plan("SELECT * FROM (SELECT get_json_object(profile, '$.age') AS age FROM riders) WHERE age = '30'")
    assert text.count("get_json_object") == 1


def test_a_chain_that_doubles_a_column_stays_small(spark):
    frame = spark.range(3).withColumn("x", F.col("id") / 2)
    for _ in range(60):
        frame = frame.withColumn("x", F.col("x") + F.col("x"))
    assert len(explained(frame.filter("x > 1"))) < 20_000


def test_nested_unions_become_one(spark):
    frame = spark.range(1)
    for end in range(2, 30):
        frame = frame.union(spark.range(end))
    assert explained(frame).count("Union") == 1


@pytest.mark.parametrize(
    ("mode", "parts"),
    [
        ("extended", ["== Parsed Logical Plan ==", "== Analyzed Logical Plan ==", "== Optimized Logical Plan =="]),
        ("formatted", ["Scan parquet (1)", "(2) HashAggregate", "Output [2]"]),
        ("cost", ["Statistics(sizeInBytes=", "rowCount=9)"]),
        ("codegen", ["generates no code"]),
    ],
)
def test_each_mode_of_explain_has_its_parts(plan, mode, parts):
    text = plan("SELECT stops, count(*) FROM trips GROUP BY 1", mode)
    assert [part for part in [*parts, "== Physical Plan =="] if part not in text] == []


def test_scalar_subqueries_over_the_same_rows_share_a_scan(spark, plan):
    query = (
        "SELECT (SELECT max(trip) FROM trips WHERE stops = 1), (SELECT count(*) FROM trips WHERE stops = 1),"
        " (SELECT min(trip) FROM trips WHERE stops = 2)"
    )
    assert plan(query).count("FileScan") == 2
    one_stop = range(1, TRIPS, 9)
    assert tuple(spark.sql(query).first()) == (one_stop[-1], len(one_stop), 2)


@pytest.mark.parametrize(("chosen", "scans"), [("rider % 500 = 1", 2), ("rider % 2 = 1", 3)])
def test_few_groups_are_compared_with_their_average_in_one_scan(spark, plan, chosen, scans):
    query = (
        f"SELECT count(*), sum(trip) FROM trips, riders WHERE trip_rider = rider AND {chosen} AND stops > 1"
        " AND fare > (SELECT avg(fare) FROM trips WHERE trip_rider = rider)"
    )
    assert plan(query).count("FileScan") == scans
    written_out = (
        "SELECT count(*), sum(trip) FROM (SELECT *, trip_rider AS rider,"
        f" avg(fare) OVER (PARTITION BY trip_rider) AS mean FROM trips) WHERE {chosen} AND stops > 1 AND fare > mean"
    )
    assert spark.sql(query).first() == spark.sql(written_out).first()


def test_a_left_join_that_keeps_only_misses_is_an_anti_join(plan):
    text = plan("SELECT * FROM riders LEFT JOIN trips ON trip_rider = rider WHERE trip_rider IS NULL")
    assert [kind for _, _, kind, _ in joins(text)] == ["LeftAnti"]
