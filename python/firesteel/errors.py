"""What goes wrong before the engine has started."""

from pathlib import Path


class StartError(Exception):
    """The engine cannot start as it was asked to. The message is meant for the user."""


def read_named_file(path: Path) -> str:
    """Reads a file that a flag names."""
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise StartError(f"Cannot read {path}: {error}") from None
