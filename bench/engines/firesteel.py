"""Firesteel, with no settings: needing none is part of the claim."""

import firesteel
from bench.engines.session_engine import SessionEngine


def start() -> SessionEngine:
    return SessionEngine(firesteel.session(conf={}), f"{firesteel.__version__}; default settings")
