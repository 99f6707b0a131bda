"""Which of the project's headers a C++ file includes."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "src"

_INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


@cache
def included_names(file: Path) -> list[str]:
    """As they are written, those of libraries too."""
    return _INCLUDE.findall(file.read_text(encoding="utf-8"))


def included_files(file: Path) -> list[Path]:
    candidates = (folder / name for name in included_names(file) for folder in (SOURCES, file.parent))
    return [candidate.resolve() for candidate in candidates if candidate.is_file()]


def reachable_files(file: Path) -> set[Path]:
    """The file and all of the project's headers that it includes, directly or not."""
    reached = {file}
    pending = [file]
    while pending:
        fresh = set(included_files(pending.pop())) - reached
        reached |= fresh
        pending += fresh
    return reached
