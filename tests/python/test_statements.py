"""Statements whose answers are our own, and so cannot be recorded from Spark."""

import pytest
from pyspark.errors import PySparkException

import firesteel


def test_explain_gives_the_plan_or_the_reason_for_none(spark):
    assert spark.sql("EXPLAIN SELECT 1").first().plan.startswith("== Physical Plan ==")
    assert "UNRESOLVED_COLUMN" in spark.sql("EXPLAIN SELECT missing").collect()[1].plan


def test_explain_does_not_carry_a_command_out(spark):
    spark.sql("EXPLAIN SET my.key=1")
    assert spark.conf.get("my.key", None) is None


def test_a_statement_that_executes_itself_is_stopped(spark):
    spark.sql("DECLARE again = 'EXECUTE IMMEDIATE again'")
    with pytest.raises(PySparkException, match="NESTED_EXECUTE_IMMEDIATE"):
        spark.sql("EXECUTE IMMEDIATE again")


def test_a_permanent_view_is_refused(spark):
    with pytest.raises(PySparkException, match="not temporary"):
        spark.sql("CREATE VIEW lasting AS SELECT 1")


def test_the_profile_is_printed_on_request(spark, capfd):
    spark.range(10).collect()
    assert "Range" not in capfd.readouterr().err
    spark.conf.set("spark.firesteel.profile", "true")
    spark.range(10).collect()
    assert "Range" in capfd.readouterr().err


@pytest.mark.parametrize("master", ["local[0]", "local[many]", "local[2"])
def test_a_malformed_master_is_named(master):
    with pytest.raises(Exception, match=r"should be local\[\*\]"):
        firesteel.session({"spark.master": master})
