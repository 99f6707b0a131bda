"""The tables that `show` draws, which are Spark's to the character."""

import pytest


@pytest.fixture
def drawn(capsys):
    def draw(frame, *arguments, **options):
        frame.show(*arguments, **options)
        return capsys.readouterr().out.splitlines()

    return draw


def test_values_are_written_for_people(spark, drawn):
    frame = spark.sql(
        "SELECT x'0aff' b, array(1, NULL) a, map('k', x'01') m, struct(NULL, 'x\\ny') s, 1e10 d, 0.00000001 e"
    )
    assert drawn(frame)[3] == "|[0A FF]|[1, NULL]|{k -> [01]}|{NULL, x\\ny}|1.0E10|0.00000001|"


@pytest.mark.parametrize(
    ("style", "text"), [("UTF-8", "hi"), ("BASIC", "[104, 105]"), ("BASE64", "aGk"), ("HEX", "6869")]
)
def test_binaries_follow_the_setting(spark, drawn, style, text):
    spark.conf.set("spark.sql.binaryOutputStyle", style)
    assert drawn(spark.sql("SELECT binary('hi')"))[3].strip("| ") == text


def test_wide_characters_count_twice(spark, drawn):
    assert drawn(spark.sql("SELECT * FROM VALUES ('漢字a'), ('é') t(`a\tb`)")) == [
        "+-----+",
        "| a\\tb|",
        "+-----+",
        "|漢字a|",
        "|    é|",
        "+-----+",
        "",
    ]


@pytest.mark.parametrize(
    ("truncate", "line"),
    [(False, "|abcdefg|😀😀😀😀    |"), (6, "| abc...|      😀?...|"), (2, "|     ab|          😀|")],
)
def test_long_values_are_cut(spark, drawn, truncate, line):
    frame = spark.sql("SELECT 'abcdefg' AS letters, '😀😀😀😀' AS smiling_face")
    assert drawn(frame, truncate=truncate)[3] == line


def test_rows_that_are_left_out_are_noted(spark, drawn):
    assert drawn(spark.range(3), 1) == ["+---+", "| id|", "+---+", "|  0|", "+---+", "only showing top 1 row"]
    assert drawn(spark.range(3), 3)[-1] == ""
    assert drawn(spark.range(1).select()) == ["++", "||", "++", "||", "++", ""]


def test_vertical(spark, drawn):
    assert drawn(spark.range(3).selectExpr("id", "'word' AS second"), 1, vertical=True) == [
        "-RECORD 0------",
        " id     | 0    ",
        " second | word ",
        "only showing top 1 row",
    ]
    assert drawn(spark.range(0), vertical=True) == ["(0 rows)"]


def test_html_keeps_text_as_text(spark):
    spark.conf.set("spark.sql.repl.eagerEval.enabled", "true")
    assert spark.sql("""SELECT '<b>&"é' AS `<i>`""")._repr_html_() == (
        "<table border='1'>\n<tr><th>&lt;i&gt;</th></tr>\n<tr><td>&lt;b&gt;&amp;&quot;&eacute;</td></tr>\n</table>\n"
    )
