"""Finds the programs that pip installed with this Python, whether or not its environment is activated."""

import sysconfig
from pathlib import Path


def installed_program(name: str) -> Path:
    path = Path(sysconfig.get_path("scripts")) / name
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing: install the project with its `bench` extra")
    return path
