"""The `firesteel` command. Each subcommand imports what it needs, since start-up is most of a small job's time."""

import gc
import signal
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firesteel import __version__
from firesteel.errors import StartError, read_named_file
from firesteel.settings import Settings
from firesteel.spark_flags import add_spark_flags, attach_values, key_and_value, settings_from_flags


@contextmanager
def _long_lived_objects() -> Iterator[None]:
    """Keeps the garbage collector from scanning PySpark's and pandas' modules, while they load and at exit."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


def _submit(flags: Namespace, settings: Settings) -> None:
    if not flags.script:
        raise StartError("Name a script to run.")
    with _long_lived_objects():
        from firesteel.submit import submit
    submit(Path(flags.script[0]), flags.script[1:], settings)


def _sql(flags: Namespace, settings: Settings) -> None:
    with _long_lived_objects():
        from firesteel.sql_shell import SqlShell

    scripts = [read_named_file(path) for path in flags.initial_files]
    if flags.database:
        scripts.insert(0, "USE `{}`".format(flags.database.replace("`", "``")))
    interactive = False
    if flags.statements is not None:
        scripts.append(flags.statements)
    elif flags.file:
        scripts.append(read_named_file(flags.file))
    elif sys.stdin.isatty():
        interactive = True
    else:
        scripts.append(sys.stdin.read())

    shell = SqlShell(settings | dict(flags.variables), flags.silent)
    if not all(map(shell.run_script, scripts)):
        sys.exit(1)
    if interactive:
        shell.interact()


def _serve(flags: Namespace, settings: Settings) -> None:
    from firesteel.serve import serve

    serve(flags.host, flags.port, flags.tls_certificate, flags.tls_key, settings)


def _add_sql_flags(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("-e", dest="statements", metavar="SQL", help="run these statements")
    source.add_argument("-f", dest="file", type=Path, help="run this file")
    parser.add_argument(
        "-i", dest="initial_files", type=Path, action="append", default=[], metavar="FILE", help="run this file first"
    )
    parser.add_argument(
        "-d",
        "--define",
        "--hivevar",
        "--hiveconf",
        dest="variables",
        type=key_and_value,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a value for ${NAME}, or a setting",
    )
    parser.add_argument("--database", help="the database to start in")
    parser.add_argument("-S", "--silent", action="store_true", help="do not report times")


def _add_serve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="localhost", help="any but loopback needs TLS (default: localhost)")
    parser.add_argument("--port", type=int, default=15002, help="0 picks a free one (default: 15002)")
    parser.add_argument("--tls-certificate", type=Path, metavar="FILE", help="a certificate chain in PEM form")
    parser.add_argument("--tls-key", type=Path, metavar="FILE", help="its private key in PEM form")


def _add_submit_flags(parser: ArgumentParser) -> None:
    parser.add_argument("script", nargs=REMAINDER, help="a Python file, then its arguments")


def _make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="firesteel", description="Runs PySpark and Spark SQL programs without a JVM.")
    version = f"firesteel {__version__}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, description, add_flags, run in (
        ("submit", "Run a PySpark script, as spark-submit does.", _add_submit_flags, _submit),
        ("sql", "Run SQL, as spark-sql does.", _add_sql_flags, _sql),
        ("serve", "Run a Spark Connect server, and print its address.", _add_serve_flags, _serve),
    ):
        command = commands.add_parser(name, help=description, description=description, allow_abbrev=False)
        add_flags(command)
        add_spark_flags(command)
        command.add_argument("--version", action="version", version=version)
        command.set_defaults(run=run)
    return parser


def main() -> None:
    flags = _make_parser().parse_args(attach_values(sys.argv[1:]))
    # Leaving by an exception stops the queries, which removes what they have staged.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        settings = settings_from_flags(flags)
        if flags.verbose:
            # Values may be secrets.
            print("Settings given:", *sorted(settings), file=sys.stderr)
        flags.run(flags, settings)
    except StartError as error:
        sys.exit(f"firesteel: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
