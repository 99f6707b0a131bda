"""Views of DataFrames. Those made in SQL are in tests/sql/session."""

import pyarrow as pa
import pyarrow.parquet as pq


def ids(spark, view):
    return sorted(row.id for row in spark.table(view).collect())


def test_a_view_can_be_replaced_by_a_query_over_itself(spark):
    spark.range(2).createOrReplaceTempView("numbers")
    for _ in range(3):
        spark.sql("SELECT id + 1 AS id FROM numbers").createOrReplaceTempView("numbers")
    assert ids(spark, "numbers") == [3, 4]


def test_a_view_keeps_the_views_that_it_first_found(spark):
    spark.range(1).createOrReplaceTempView("bottom")
    spark.sql("CREATE TEMP VIEW middle AS SELECT * FROM bottom")
    spark.sql("SELECT * FROM middle WHERE id IN (SELECT id FROM bottom)").createOrReplaceTempView("top")
    spark.range(5, 6).createOrReplaceTempView("bottom")
    assert (ids(spark, "middle"), ids(spark, "top")) == ([5], [0])


def test_a_view_sees_our_own_write_to_its_files(spark, tmp_path):
    path = str(tmp_path / "numbers")
    spark.range(1).write.parquet(path)
    spark.read.parquet(path).createOrReplaceTempView("stored")
    assert ids(spark, "stored") == [0]
    spark.range(7, 8).write.mode("overwrite").parquet(path)
    assert ids(spark, "stored") == [7]


def test_a_view_sees_another_programs_files_after_a_refresh(spark, tmp_path):
    pq.write_table(pa.table({"id": [1]}), tmp_path / "first.parquet")
    spark.read.parquet(str(tmp_path)).createOrReplaceTempView("stored")
    pq.write_table(pa.table({"id": [2]}), tmp_path / "second.parquet")
    assert ids(spark, "stored") == [1]
    spark.sql("REFRESH TABLE stored")
    assert ids(spark, "stored") == [1, 2]


def test_only_global_views_are_shared_between_sessions(connect):
    first, second = connect(), connect()
    first.range(1).createOrReplaceTempView("own")
    first.range(2).createOrReplaceGlobalTempView("shared")
    assert second.sql("SHOW VIEWS").collect() == []
    assert ids(second, "global_temp.shared") == [0, 1]
    second.sql("DROP VIEW global_temp.shared")


def test_a_data_frame_keeps_the_views_that_it_was_made_over(spark):
    frames = []
    for rows in (3, 5):
        spark.range(rows).createOrReplaceTempView("staging")
        spark.sql("CREATE OR REPLACE TEMP VIEW doubled AS SELECT id * 2 AS id FROM staging")
        frames += [spark.sql("SELECT * FROM doubled WHERE id / 2 IN (SELECT id FROM staging)"), spark.table("staging")]
    frames[0].union(frames[3]).createOrReplaceTempView("staging")
    assert spark.table("staging").count() == 8
    spark.catalog.dropTempView("staging")
    assert [frame.count() for frame in frames] == [3, 3, 5, 5]
    assert frames[1].select("staging.id").join(frames[2], frames[1].id == frames[2].id).count() == 2


def test_a_commands_result_is_local(spark):
    assert spark.sql("SHOW VIEWS").isLocal()
    assert not spark.sql("SELECT * FROM range(3)").isLocal()
