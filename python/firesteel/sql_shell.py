"""`firesteel sql`: runs SQL from arguments, files, a pipe or a prompt."""

import sys
import time
from pathlib import Path
from typing import Any

from pyspark.errors import PySparkException

from firesteel import _engine, hive_text
from firesteel.embedded import EmbeddedSession
from firesteel.settings import Settings

_HISTORY = Path("~/.firesteel_history")
_KEYWORDS = (
    "AND AS BETWEEN CASE CAST CREATE CROSS DESC DESCRIBE DISTINCT DROP ELSE END EXCEPT EXISTS EXPLAIN FROM FULL GROUP "
    "HAVING INNER INTERSECT JOIN LATERAL LEFT LIKE LIMIT NOT NULL ORDER OUTER OVER PARTITION REPLACE RIGHT SELECT SET "
    "SHOW TABLE TEMPORARY THEN UNION USING VALUES VIEW WHEN WHERE WINDOW WITH"
)


def ends_statement(text: str) -> bool:
    """Whether the text ends in a semicolon that is outside any comment."""
    return text.rstrip().endswith(";") and _engine.split_statements(text + "x")[-1].strip() == "x"


def _is_farewell(text: str) -> bool:
    return text.strip(" \n;").lower() in ("quit", "exit")


def _is_complete(text: str) -> bool:
    return not text.strip() or _is_farewell(text) or ends_statement(text)


class SqlShell:
    def __init__(self, settings: Settings, silent: bool) -> None:
        self._session = EmbeddedSession({"spark.app.name": "firesteel sql"} | settings)
        self._silent = silent
        self._column_names: set[str] = set()

    def run_script(self, script: str) -> bool:
        """Stops at the first statement that fails, and says whether none did."""
        try:
            for statement in _engine.split_statements(script):
                self._run_statement(statement)
        except PySparkException as error:
            print(error, file=sys.stderr)
            return False
        return True

    def interact(self) -> None:
        prompt = self._make_prompt()
        while True:
            try:
                script = prompt.prompt("firesteel> ")
                if _is_farewell(script):
                    return
                self.run_script(script)
            except KeyboardInterrupt:
                continue
            except EOFError:
                return

    def _run_statement(self, statement: str) -> None:
        start = time.perf_counter()
        frame: Any = self._session.sql(statement)
        self._column_names.update(frame.columns)
        if frame.columns and str(self._session.conf.get("spark.sql.cli.print.header", None)).lower() == "true":
            print("\t".join(frame.columns))
        rows = 0
        for line in hive_text.lines(frame):
            print(line)
            rows += 1
        if not self._silent:
            sys.stdout.flush()
            print(f"{rows} row{'' if rows == 1 else 's'} in {time.perf_counter() - start:.3f} s", file=sys.stderr)

    def _make_prompt(self) -> Any:
        # Scripts need not pay for these imports.
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.filters import Condition
        from prompt_toolkit.history import FileHistory

        history = _HISTORY.expanduser()
        # Statements may hold secrets.
        history.touch(mode=0o600)
        words = _KEYWORDS.split() + [name for name in _engine.function_names() if name.isidentifier()]
        prompt: PromptSession[str] = PromptSession(
            history=FileHistory(history),
            completer=WordCompleter(lambda: sorted(self._column_names) + words, ignore_case=True),
            complete_while_typing=False,
            multiline=Condition(lambda: not _is_complete(prompt.default_buffer.text)),
            prompt_continuation="         > ",
        )
        return prompt
