import json
import textwrap

import pytest

from firesteel.settings import read_properties
from firesteel.sql_shell import ends_statement


@pytest.fixture
def script(tmp_path):
    def write(code):
        path = tmp_path / "job.py"
        path.write_text("import json, sys\nfrom pyspark.sql import SparkSession\n" + textwrap.dedent(code))
        return path

    return write


def test_submit_runs_a_classic_script_without_java(run_firesteel, script):
    job = script("""
        from pyspark import SparkConf
        spark = (SparkSession.builder.master("local[1]").appName("nightly").enableHiveSupport()
                 .config(conf=SparkConf().set("spark.executor.memory", "8g"))
                 .config("spark.sql.ansi.enabled", False).getOrCreate())
        spark.sparkContext.setLogLevel("WARN")
        assert SparkSession.builder.config("my.key", "later").getOrCreate() is spark is SparkSession.getActiveSession()
        context = spark.sparkContext
        print(json.dumps([context.appName, context.defaultParallelism, spark.conf.get("my.key"),
                          spark.sql("SELECT 1 / 0").first()[0], sys.argv[1:], __name__]))
        spark.stop()
        print(SparkSession.builder.getOrCreate().range(3).count())
    """)
    result = run_firesteel("submit", job, "--name", "mine", "-e", "-x", environment={"PATH": "", "JAVA_HOME": ""})
    assert result.stderr == ""
    first, second = map(json.loads, result.stdout.splitlines())
    assert first == ["nightly", 1, "later", None, ["--name", "mine", "-e", "-x"], "__main__"]
    assert second == 3


def test_a_later_builder_changes_all_but_the_fixed_settings(run_firesteel, script):
    job = script("""
        SparkSession.builder.config("my.key", "first").config("spark.driver.memory", "1g").getOrCreate()
        later = SparkSession.builder.config("spark.driver.memory", "2g").config("spark.executor.memory", "2g")
        spark = later.config("my.key", "later").getOrCreate()
        print(spark.conf.get("my.key"), spark.conf.get("spark.driver.memory"))
    """)
    assert run_firesteel("submit", job).stdout == "later 1g\n"


def test_the_script_goes_before_flags_and_flags_before_the_defaults_file(run_firesteel, script, tmp_path):
    (tmp_path / "spark-defaults.conf").write_text("spark.a file\nspark.b file\nspark.c file\n")
    job = script("""
        spark = SparkSession.builder.config("spark.c", "script").getOrCreate()
        print(*(spark.conf.get(f"spark.{key}") for key in ("a", "b", "c", "driver.memory", "app.name")))
    """)
    flags = "--conf spark.b=flag -c spark.c=flag --driver-memory 1g --num-executors 9 --driver-java-options -Dx=y"
    result = run_firesteel("submit", *flags.split(), job, environment={"SPARK_CONF_DIR": str(tmp_path)})
    assert result.stdout == "file flag script 1g job.py\n"


def test_submit_imports_neighbours_and_py_files(run_firesteel, script, tmp_path):
    (tmp_path / "neighbour.py").write_text("value = 1")
    (tmp_path / "far").mkdir()
    (tmp_path / "far" / "library.py").write_text("value = 2")
    job = script("import library, neighbour; sys.exit(library.value + neighbour.value)")
    assert run_firesteel("submit", "--py-files", "far/library.py", job).returncode == 3


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--class com.example.Main job.py", "--class"),
        ("--jars driver.jar job.py", "driver.jar"),
        ("--packages io.delta:delta-spark_2.13:4.0.0,com.example:thing:1 job.py", "com.example:thing:1"),
        ("--master yarn job.py", "yarn"),
        ("--deploy-mode cluster job.py", "--deploy-mode"),
        ("--driver-memory lots job.py", "lots"),
        ("--properties-file missing.conf job.py", "missing.conf"),
        ("application.jar", "application.jar"),
        ("missing.py", "missing.py"),
    ],
)
def test_submit_names_what_it_refuses(run_firesteel, script, arguments, named):
    script("SparkSession.builder.getOrCreate()")
    result = run_firesteel("submit", *arguments.split())
    assert result.returncode == 1
    assert named in result.stderr
    assert "Traceback" not in result.stderr


def test_a_spark_context_never_starts_a_jvm(run_firesteel, script):
    result = run_firesteel("submit", script("import pyspark; pyspark.SparkContext()"))
    assert result.returncode == 1
    assert "cannot create a SparkContext" in result.stderr


def test_sql_prints_rows_as_spark_sql_does(run_firesteel):
    query = "SELECT 1e10, NULL, 'a;b', array('x', NULL), map(2, DATE '2024-01-02'), named_struct('n', 1.50); SELECT 2"
    result = run_firesteel("sql", "-S", "-e", query)
    assert (result.stdout, result.stderr) == ('1.0E10\tNULL\ta;b\t["x",null]\t{2:2024-01-02}\t{"n":1.50}\n2\n', "")


def test_sql_reads_files_and_pipes(run_firesteel, tmp_path):
    (tmp_path / "first.sql").write_text("-- set up;\nCREATE TEMP VIEW v AS SELECT ${n} AS n;")
    (tmp_path / "query.sql").write_text("SELECT n + 1 FROM v")
    assert run_firesteel("sql", "--hivevar", "n=4", "-i", "first.sql", "-f", "query.sql").stdout == "5\n"
    assert run_firesteel("sql", stdin="SELECT id\nFROM range(2);").stdout == "0\n1\n"


def test_the_default_time_zone_is_the_machines(run_firesteel):
    result = run_firesteel("sql", "-e", "SELECT timestamp_seconds(0)", environment={"TZ": "Asia/Kolkata"})
    assert result.stdout == "1970-01-01 05:30:00\n"


def test_sql_stops_at_the_first_error(run_firesteel):
    result = run_firesteel("sql", "-e", "SELECT 1; SELECT missing; SELECT 3")
    assert (result.returncode, result.stdout) == (1, "1\n")
    assert "UNRESOLVED_COLUMN" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("text", "ends"), [("SELECT 1", False), ("SELECT 1; ", True), ("SELECT 1 -- note;", False)])
def test_the_prompt_waits_for_a_statements_end(text, ends):
    assert ends_statement(text) == ends


def test_properties_files(tmp_path):
    path = tmp_path / "file.conf"
    path.write_text("# spark.no 1\nspark.a=1\n  spark.b : two words \nspark.c x,\\\n   y\\t\\u00e9\nother 1\nspark.d\n")
    assert read_properties(path) == {"spark.a": "1", "spark.b": "two words", "spark.c": "x,y\té", "spark.d": ""}
