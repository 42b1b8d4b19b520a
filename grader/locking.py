"""Taking turns, so that two runs at once never mix their outputs."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from grader.errors import GraderError
from grader.translation import _

_PATIENCE = 600


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    lock = file.with_name(f".{file.name}.lock")
    lock.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            database = sqlite3.connect(lock, timeout=_PATIENCE, isolation_level=None)
            held.callback(database.close)
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            cause = _("{file} cannot be locked: {why}. If no other grader is running, delete it.")
            raise GraderError(cause.format(file=lock, why=error)) from None
        yield
