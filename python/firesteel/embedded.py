"""A Spark Connect session on an engine inside this process."""

import atexit
import os
import tempfile
import time
import uuid
import weakref
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import grpc
from pyspark.sql import DataFrame
from pyspark.sql.connect import client
from pyspark.sql.connect.proto import ExecutePlanRequest
from pyspark.sql.connect.session import SparkSession

from firesteel import _engine
from firesteel.engine import new_token, start_server
from firesteel.settings import Settings
from firesteel.spark_context import SparkContext

# With this, a DataFrame keeps the views that it was made over, as under spark-submit. See src/tables/view_history.h.
_VIEWS_AS_OF = "firesteel.views_as_of"
_DEFAULTS = {"spark.master": "local[*]", "spark.app.name": "firesteel", "spark.firesteel.keepReplacedViews": "true"}

# Spark 4 gave the class that reads an sc:// address a new name.
_AddressChannelBuilder: Any = getattr(client, "DefaultChannelBuilder", client.ChannelBuilder)


class _SocketChannelBuilder(_AddressChannelBuilder):  # type: ignore[misc]
    """An sc:// address cannot name a socket file."""

    def __init__(self, socket: str, token: str) -> None:
        # Parameters that the client does not know become headers, whereas `token` would need TLS.
        super().__init__(f"sc://localhost/;authorization=Bearer%20{token}")
        self._socket = socket

    def toChannel(self) -> grpc.Channel:
        options = [
            ("grpc.max_send_message_length", -1),
            ("grpc.max_receive_message_length", -1),
            # Otherwise gRPC starts a Python thread for each query.
            ("SingleThreadedUnaryStream", 1),
        ]
        return grpc.insecure_channel(self._socket, options=options)


class _OperationNamer:
    """Ctrl-C interrupts a query by its id, which the client itself gives only to reattachable ones."""

    def on_execute_plan(self, request: ExecutePlanRequest) -> ExecutePlanRequest:
        request.operation_id = request.operation_id or str(uuid.uuid4())
        return request


def _skip_recovery(connection: client.SparkConnectClient) -> None:
    """A socket within one process never drops and never comes back, and preparing for that doubles the calls."""
    connection.disable_reattachable_execute()
    connection._session_hooks = [_OperationNamer()]  # type: ignore[list-item]
    connection._retry_policies = []
    # By version, the client calls the server at exit through one of these, which also keeps it from being freed.
    for hook in ("_cleanup_ml_cache", "_on_exit"):
        atexit.unregister(getattr(connection, hook, None))  # type: ignore[arg-type]


def _shut_down(
    connection: client.SparkConnectClient, server: _engine.Server, folder: tempfile.TemporaryDirectory[str]
) -> None:
    connection.close()
    server.stop()
    folder.cleanup()


class EmbeddedSession(SparkSession):
    """Owns its engine, which listens on a socket file in a folder that only this user can enter."""

    def __init__(self, settings: Settings) -> None:
        folder = tempfile.TemporaryDirectory(prefix="firesteel-")
        socket = "unix:" + quote(str(Path(folder.name, "engine")))
        token = new_token()
        server = start_server(socket, token, _DEFAULTS | settings)
        super().__init__(connection=_SocketChannelBuilder(socket, token))
        _skip_recovery(self.client)
        self._shut_down = weakref.finalize(self, _shut_down, self.client, server, folder)
        # This makes `pyspark.sql.functions` and the like build Connect's expressions.
        os.environ["SPARK_CONNECT_MODE_ENABLED"] = "1"
        SparkSession._set_default_and_active_session(self)

    @cached_property
    def sparkContext(self) -> SparkContext:
        return SparkContext(self)

    def sql(self, *arguments: Any, **named: Any) -> DataFrame:
        return super().sql(*arguments, **named).hint(_VIEWS_AS_OF, str(time.monotonic_ns()))

    def table(self, tableName: str) -> DataFrame:
        return self.read.option(_VIEWS_AS_OF, time.monotonic_ns()).table(tableName)

    def stop(self) -> None:
        super().stop()
        self._shut_down()
