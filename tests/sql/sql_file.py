"""Reads and writes the test files that README.md describes."""

import re
from dataclasses import dataclass, field
from pathlib import Path

ANSWER_MARK = "----"
CELL_SEPARATOR = " | "
MAX_PADDED_WIDTH = 40

HEADER_START = re.compile(r"(setup|query|error)( |$)")
HEADER = re.compile(
    r"(?:(?P<setup>setup)|(?:query|error (?P<condition>[A-Z_][\w.]*))(?P<unordered> unordered)?)"
    r"(?P<tag> known_failure(?:\([\w, ]+\))?)?"
    r"(?: with (?P<settings>[\w.]+=.*))?"
)
SETTING_SEPARATOR = re.compile(r",\s*(?=[\w.]+=)")


class SqlFileError(Exception):
    """The file does not follow the format."""


@dataclass(frozen=True)
class Rows:
    schema: str
    rows: list[list[str]]

    def __str__(self) -> str:
        widths = [min(max(map(len, column)), MAX_PADDED_WIDTH) for column in zip(*self.rows, strict=False)]
        lines = [CELL_SEPARATOR.join(map(str.ljust, row, widths)).rstrip() for row in self.rows]
        return "\n".join([f"{ANSWER_MARK} {self.schema}".rstrip(), *lines])


@dataclass(frozen=True)
class Failure:
    condition: str
    message: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"error {self.condition} {self.message}".rstrip()


Outcome = Rows | Failure


@dataclass(frozen=True)
class Block:
    line: int
    sql: str
    is_setup: bool
    unordered: bool
    tag: str
    """Empty, `known_failure` or `known_failure(mode, ...)`."""
    settings: dict[str, str]
    expected: Outcome | None
    """None for a setup, and for a query that is not recorded yet."""
    comments_after: list[str]

    def is_known_failure(self, mode: str) -> bool:
        return self.tag == "known_failure" or mode in re.findall(r"\w+", self.tag)

    @property
    def header(self) -> str:
        kind = "setup" if self.is_setup else "query"
        words = [f"error {self.expected.condition}" if isinstance(self.expected, Failure) else kind]
        words += ["unordered" if self.unordered else "", self.tag]
        if self.settings:
            words += [
                "with",
                ", ".join(f"{key}={value}" for key, value in self.settings.items()),
            ]
        return " ".join(filter(None, words))

    def __str__(self) -> str:
        answer = [str(self.expected)] if isinstance(self.expected, Rows) else []
        return "\n".join([self.header, self.sql, *answer, "", *self.comments_after])


@dataclass(frozen=True)
class SqlFile:
    comments: list[str]
    blocks: list[Block]

    def __str__(self) -> str:
        return "\n".join([*self.comments, *map(str, self.blocks)]).rstrip() + "\n"


def read_sql_file(path: Path) -> SqlFile:
    lines = [line.rstrip() for line in path.read_text(encoding="utf-8").split("\n")]
    starts = [index for index, line in enumerate(lines) if HEADER_START.match(line)]
    if not starts or not all(map(_is_comment_or_blank, lines[: starts[0]])):
        raise SqlFileError(f"{path}: expected `setup`, `query` or `error` before any SQL")
    ends = [*starts[1:], len(lines)]
    blocks = [_parse_block(lines[start:end], path, start + 1) for start, end in zip(starts, ends, strict=True)]
    return SqlFile(lines[: starts[0]], blocks)


def _is_comment_or_blank(line: str) -> bool:
    return not line or line == "--" or line.startswith("-- ")


def _parse_block(lines: list[str], path: Path, line: int) -> Block:
    header = HEADER.fullmatch(lines[0])
    if not header:
        raise SqlFileError(f"{path}:{line}: cannot read the header `{lines[0]}`")
    end = max(index for index, text in enumerate(lines) if not _is_comment_or_blank(text)) + 1
    answer_start = next(
        (index for index, text in enumerate(lines) if text.split(" ")[0] == ANSWER_MARK),
        end,
    )
    sql, answer, comments = lines[1:answer_start], lines[answer_start:end], lines[end:]
    if not sql or "" in answer:
        raise SqlFileError(f"{path}:{line}: the block has no SQL, or the one after it has no header")
    while comments and not comments[0]:
        del comments[0]
    settings = SETTING_SEPARATOR.split(header["settings"]) if header["settings"] else []
    return Block(
        line=line,
        sql="\n".join(sql),
        is_setup=bool(header["setup"]),
        unordered=bool(header["unordered"]),
        tag=(header["tag"] or "").strip(),
        settings=dict(setting.split("=", 1) for setting in settings),
        expected=Failure(header["condition"]) if header["condition"] else _parse_rows(answer),
        comments_after=comments,
    )


def _parse_rows(lines: list[str]) -> Rows | None:
    if not lines:
        return None
    rows = [[cell.strip() for cell in line.split(CELL_SEPARATOR)] for line in lines[1:]]
    return Rows(lines[0].removeprefix(ANSWER_MARK).strip(), rows)
