"""The flags of `spark-submit`, which `spark-sql` and the Connect server take too."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from firesteel.errors import StartError
from firesteel.settings import Settings, default_settings, read_properties

# Each is another way to give a setting. Those without help only tune the JVM or a cluster.
_SETTING_FLAGS = {
    "--master": ("spark.master", "local[N] for N threads; by default, every core"),
    "--name": ("spark.app.name", "the application's name"),
    "--driver-memory": ("spark.driver.memory", "the memory budget, such as 8g; by default, 70%% of the machine's"),
    "--py-files": ("spark.submit.pyFiles", "modules and archives to import from, separated by commas"),
    "--deploy-mode": ("spark.submit.deployMode", SUPPRESS),
    "--driver-class-path": ("spark.driver.extraClassPath", SUPPRESS),
    "--driver-cores": ("spark.driver.cores", SUPPRESS),
    "--driver-java-options": ("spark.driver.extraJavaOptions", SUPPRESS),
    "--driver-library-path": ("spark.driver.extraLibraryPath", SUPPRESS),
    "--exclude-packages": ("spark.jars.excludes", SUPPRESS),
    "--executor-cores": ("spark.executor.cores", SUPPRESS),
    "--executor-memory": ("spark.executor.memory", SUPPRESS),
    "--jars": ("spark.jars", SUPPRESS),
    "--num-executors": ("spark.executor.instances", SUPPRESS),
    "--packages": ("spark.jars.packages", SUPPRESS),
    "--queue": ("spark.yarn.queue", SUPPRESS),
    "--repositories": ("spark.jars.repositories", SUPPRESS),
    "--total-executor-cores": ("spark.cores.max", SUPPRESS),
}

_REFUSED_FLAGS = {
    "--class": "Firesteel has no JVM to run a class",
    "--archives": "archives are not unpacked; unpack it beside the script",
    "--files": "SparkFiles is not supported; open the file by its own path",
    "--keytab": "Kerberos is not supported",
    "--principal": "Kerberos is not supported",
    "--proxy-user": "a job runs as the user who starts it",
    "--remote": "run the script with python and SPARK_REMOTE instead",
    "--kill": "there is no cluster to ask",
    "--status": "there is no cluster to ask",
}


def key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text} is not of the form KEY=VALUE")
    return key, value


def add_spark_flags(parser: ArgumentParser) -> None:
    for flag, (setting, description) in _SETTING_FLAGS.items():
        parser.add_argument(flag, dest=setting, metavar="VALUE", help=description)
    for flag in _REFUSED_FLAGS:
        parser.add_argument(flag, dest=flag, help=SUPPRESS)
    parser.add_argument(
        "-c", "--conf", type=key_and_value, action="append", default=[], metavar="KEY=VALUE", help="any setting"
    )
    parser.add_argument("--properties-file", type=Path, metavar="FILE", help="read in place of spark-defaults.conf")
    parser.add_argument("--load-spark-defaults", action="store_true", help="read spark-defaults.conf as well")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the settings that were given")
    parser.add_argument("--supervise", action="store_true", help=SUPPRESS)


def attach_values(arguments: list[str]) -> list[str]:
    """Joins each leading flag to a value such as `-Dname=value`, which argparse would take for another flag."""
    joined: list[str] = []
    for index, argument in enumerate(arguments):
        if joined and joined[-1] in ("--driver-java-options", "-e") and argument.startswith("-"):
            joined[-1] += "=" + argument
        elif argument.endswith(".py") and not (joined and joined[-1].startswith("-")):
            return joined + arguments[index:]
        else:
            joined.append(argument)
    return joined


def settings_from_flags(flags: Namespace) -> Settings:
    """A setting's own flag goes before `--conf`, and that before the files."""
    given = {name: value for name, value in vars(flags).items() if value is not None}
    for flag, reason in _REFUSED_FLAGS.items():
        if flag in given:
            raise StartError(f"{flag} is refused: {reason}.")
    settings = default_settings() if flags.load_spark_defaults or not flags.properties_file else {}
    if flags.properties_file:
        settings |= read_properties(flags.properties_file)
    settings |= dict(flags.conf)
    settings |= {setting: given[setting] for setting, _ in _SETTING_FLAGS.values() if setting in given}
    if settings.get("spark.submit.deployMode", "client") != "client":
        raise StartError("Only --deploy-mode client is supported.")
    return settings
