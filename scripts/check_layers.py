"""Checks that each folder of src/ includes only itself and the folders before it in CMakeLists.txt's list."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from includes import ROOT, SOURCES, included_files, included_names

# The one folder that may include each of these.
CONFINED_HEADERS = {"Python.h": "bindings", "nanobind/": "bindings", "grpcpp/": "connect", "spark/connect/": "connect"}
TYPE_DEFINITION = re.compile(r"^(?:class|struct|enum class) (\w+) [^;\n]*{", re.MULTILINE)


def read_layers() -> list[str]:
    listed = re.search(r"set\(FIRESTEEL_LAYERS([^)]*)\)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))
    return listed[1].split() if listed else []


def layer_of(file: Path) -> str:
    return file.relative_to(SOURCES).parts[0]


def violations(file: Path, layers: list[str]) -> Iterator[str]:
    layer = layer_of(file)
    if layer not in layers:
        yield "is in a folder that FIRESTEEL_LAYERS does not list"
        return
    allowed = layers[: layers.index(layer) + 1]
    for header in included_files(file):
        if layer_of(header) not in allowed:
            yield f"includes {header.relative_to(SOURCES)}, which comes after {layer}/"
    for name in included_names(file):
        for prefix, owner in CONFINED_HEADERS.items():
            if name.startswith(prefix) and layer != owner:
                yield f"includes {name}, which only {owner}/ may"


def repeated_types(headers: list[Path]) -> Iterator[str]:
    """There is one namespace, and the linker would silently merge the members of two types with one name."""
    first_home: dict[str, Path] = {}
    for header in headers:
        for name in TYPE_DEFINITION.findall(header.read_text(encoding="utf-8")):
            if first_home.setdefault(name, header) != header:
                yield f"{header.relative_to(ROOT)} defines {name}, as {first_home[name].relative_to(ROOT)} does"


def main() -> None:
    layers = read_layers()
    files = sorted(file for file in SOURCES.rglob("*") if file.suffix in (".h", ".cpp"))
    problems = [f"{file.relative_to(ROOT)} {problem}" for file in files for problem in violations(file, layers)]
    problems += repeated_types([file for file in files if file.suffix == ".h"])
    if problems:
        sys.exit("\n".join(problems))
    print(f"{len(files)} files keep to their layers")


if __name__ == "__main__":
    main()
