import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from pyspark.sql.connect.session import SparkSession

import firesteel

COMMAND = [sys.executable, "-m", "firesteel"]


@pytest.fixture
def spark():
    session = firesteel.session({"spark.sql.session.timeZone": "UTC"})
    yield session
    session.stop()


@pytest.fixture
def run_firesteel(tmp_path):
    """Runs the command line in a folder of its own."""

    def run(*arguments, stdin="", environment=None):
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=stdin,
            cwd=tmp_path,
            env=os.environ | (environment or {}),
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.fixture(scope="session")
def serving():
    """Runs `firesteel serve` on a free port, and gives the address that it prints."""

    @contextmanager
    def serve(*arguments, environment=None):
        command = [*COMMAND, "serve", "--port", "0", *map(str, arguments)]
        with subprocess.Popen(
            command, env=os.environ | (environment or {}), stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                yield server.stdout.readline().strip()
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="session")
def address(serving):
    with serving() as printed:
        yield printed


@pytest.fixture
def connect(address, monkeypatch):
    """Opens sessions on the shared server with the stock client."""
    monkeypatch.setenv("SPARK_CONNECT_MODE_ENABLED", "1")
    sessions = []

    def open_session(url=address):
        sessions.append(SparkSession(url))
        return sessions[-1]

    yield open_session
    for session in sessions:
        session.stop()
