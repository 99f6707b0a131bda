"""The C++ engine, as the rest of the package starts it."""

import secrets

# Loaded first, Arrow binds to its own copies of simdjson and OpenSSL, and not to the system's that the engine uses.
import pyarrow  # noqa: F401

from firesteel import _engine
from firesteel.errors import StartError
from firesteel.settings import Settings, refuse_jvm_code


def new_token() -> str:
    return secrets.token_hex(24)


def start_server(
    address: str, token: str, settings: Settings, *, tls: tuple[str, str] = ("", ""), idle_seconds: int | None = None
) -> _engine.Server:
    """`address` is `host:port` or `unix:path`, and `tls` a certificate and its key in PEM form."""
    refuse_jvm_code(settings)
    try:
        return _engine.Server(address, token, settings, *tls, idle_seconds)
    except RuntimeError as error:
        raise StartError(str(error)) from None
