"""Apache Spark in local mode, through its classic client, which is the faster one."""

import socket

from pyspark.sql import SparkSession
from pyspark.sql.connect.session import SparkSession as ConnectSession

from bench import machine
from bench.engines import describe
from bench.engines.session_engine import SessionEngine

SILENT = {"spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false", "spark.log.level": "OFF"}


def tuned_settings() -> dict[str, str]:
    return {
        "spark.driver.memory": f"{machine.memory_bytes() // 2 >> 20}m",
        "spark.driver.extraJavaOptions": "-XX:+UseParallelGC",
        "spark.sql.shuffle.partitions": str(8 * machine.cores()),
        "spark.sql.autoBroadcastJoinThreshold": "64m",
        "spark.sql.join.preferSortMergeJoin": "false",
    }


def local_session(extra_settings: dict[str, str] | None = None) -> SparkSession:
    builder = SparkSession.builder.master(f"local[{machine.cores()}]")
    return builder.config(map={**tuned_settings(), **SILENT, **(extra_settings or {})}).getOrCreate()


def start() -> SessionEngine:
    session = local_session()
    return SessionEngine(session, describe(session.version, tuned_settings()))


def start_connect() -> ConnectSession:
    """A Spark Connect client on a local Spark. `remote("local")` would insist on port 15002, taken or not."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    local_session(
        {
            "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
            "spark.connect.grpc.binding.address": "127.0.0.1",
            "spark.connect.grpc.binding.port": str(port),
        }
    )
    return ConnectSession(f"sc://127.0.0.1:{port}")
