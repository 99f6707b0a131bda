"""Sail, as a Spark Connect server inside this process."""

import atexit
import os
from importlib.metadata import version

from pysail.spark import SparkConnectServer
from pyspark.sql import SparkSession

from bench.engines import describe
from bench.engines.session_engine import SessionEngine

SETTINGS = {"SAIL_OPTIMIZER__ENABLE_JOIN_REORDER": "true"}


def start() -> SessionEngine:
    os.environ.update(SETTINGS, RUST_LOG="off")
    server = SparkConnectServer()
    server.start()
    atexit.register(server.stop)
    assert server.listening_address is not None
    host, port = server.listening_address
    session = SparkSession.builder.remote(f"sc://{host}:{port}").create()
    return SessionEngine(session, describe(version("pysail"), SETTINGS))
