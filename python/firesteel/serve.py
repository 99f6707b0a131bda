"""`firesteel serve`: a Spark Connect server."""

import ipaddress
import os
import threading
from pathlib import Path
from urllib.parse import quote

from firesteel.engine import new_token, start_server
from firesteel.errors import StartError, read_named_file
from firesteel.settings import Settings

_IDLE_SESSION_SECONDS = 3600


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _read_tls(host: str, certificate: Path | None, key: Path | None) -> tuple[str, str]:
    if certificate and key:
        tls = read_named_file(certificate), read_named_file(key)
        if not all(tls):
            raise StartError(f"{key if tls[0] else certificate} is empty.")
        return tls
    if certificate or key:
        raise StartError("--tls-certificate and --tls-key go together.")
    if not _is_loopback(host):
        raise StartError(f"Other machines can reach {host}, so it needs --tls-certificate and --tls-key.")
    return "", ""


def serve(host: str, port: int, certificate: Path | None, key: Path | None, settings: Settings) -> None:
    """Prints the address for clients, then serves until it is interrupted."""
    tls = _read_tls(host, certificate, key)
    token = os.environ.get("SPARK_CONNECT_AUTHENTICATE_TOKEN") or new_token()
    authority = f"[{host}]" if ":" in host else host
    server = start_server(f"{authority}:{port}", token, settings, tls=tls, idle_seconds=_IDLE_SESSION_SECONDS)
    try:
        # Without TLS, clients send a token only to a host that is spelled "localhost".
        place = f"{authority}:{server.port}/;use_ssl=true" if certificate else f"localhost:{server.port}/"
        print(f"sc://{place};token={quote(token, safe='')}", flush=True)
        threading.Event().wait()
    finally:
        server.stop()
