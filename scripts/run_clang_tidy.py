"""Runs clang-tidy on C++ sources, skipping those that passed before with the same headers and settings."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from includes import ROOT, reachable_files

CLANG_TIDY = Path(sys.executable).with_name("clang-tidy")
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "firesteel", "clang-tidy-1")
# The build's other flags, and its precompiled headers, are for g++ alone.
SHARED_FLAG = re.compile(r"-isystem \S+|(?<!\S)-(?:I|D|std=|march=)\S+")


def read_flags(build: Path) -> dict[Path, list[str]]:
    """The flags of each source of ours that the build knows."""
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {
        Path(entry["file"]): shlex.split(" ".join(SHARED_FLAG.findall(entry["command"])))
        for entry in commands
        if any(Path(entry["file"]).is_relative_to(ROOT / folder) for folder in ("src", "tests"))
    }


def fingerprint(source: Path, settings: bytes) -> str:
    digest = hashlib.sha256(settings)
    for file in sorted(reachable_files(source)):
        digest.update(bytes(file.relative_to(ROOT)) + b"\0" + file.read_bytes())
    return digest.hexdigest()


def check(settings: bytes, flags: dict[Path, list[str]], source: Path) -> bool:
    mark = PASSED / fingerprint(source, settings)
    if mark.exists():
        return True
    run = subprocess.run([CLANG_TIDY, "--quiet", source, "--", "-w", *flags[source]], capture_output=True, text=True)
    if run.returncode == 0:
        mark.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build" / "make", help="a configured build folder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT], help="files or folders; by default, all")
    arguments = parser.parse_args()

    flags = read_flags(arguments.build)
    sources = [source for source in flags if any(source.is_relative_to(path.resolve()) for path in arguments.paths)]
    settings = (
        subprocess.check_output([CLANG_TIDY, "--version"]).split(b"Host CPU")[0] + (ROOT / ".clang-tidy").read_bytes()
    )
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = list(pool.map(partial(check, settings, flags), sources)).count(False)
    print(f"clang-tidy found faults in {failures} of {len(sources)} files")
    sys.exit(failures > 0 or not sources)


if __name__ == "__main__":
    main()
