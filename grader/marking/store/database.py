"""decisions.sqlite holds a log that only grows, and the contents of the files that it refers to."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path

import msgspec

from grader.errors import GraderError, InputError
from grader.marking.store.history import History
from grader.marking.store.records import AnyRecord
from grader.translation import _

STORE = "decisions.sqlite"

_FORMAT = 1
_PATIENCE = 600
_TABLES = {
    "log": "number INTEGER PRIMARY KEY, record TEXT NOT NULL",
    "contents": "digest TEXT PRIMARY KEY, content BLOB NOT NULL",
}
_DECODER = msgspec.json.Decoder(AnyRecord)


def content_digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()


def _create(database: sqlite3.Connection) -> None:
    for table, columns in _TABLES.items():
        database.execute(f"CREATE TABLE {table} ({columns})")
        for change in ("UPDATE", "DELETE"):
            database.execute(
                f"CREATE TRIGGER no_{change}_in_{table} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'records are never changed'); END"
            )
    database.execute(f"PRAGMA user_version = {_FORMAT}")


def _caught_up(history: History, database: sqlite3.Connection) -> History:
    query = "SELECT record FROM log WHERE number > ? ORDER BY number"
    history.load(_DECODER.decode(text) for (text,) in database.execute(query, [history.length]))
    return history


class Store:
    """Reads and writes the log. Processes may share it. A write is saved whole or not at all."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / STORE

    def read(self) -> History:
        """Return all that is recorded. No store is created."""
        if not self.file.exists():
            return History()
        with self._transaction() as database:
            return _caught_up(History(), database)

    @contextmanager
    def writing(self, known: History | None = None) -> Iterator[History]:
        """Yield the history, and save what the block adds. Other writers wait meanwhile.

        If a history is `known` from before, only the records that it lacks are read into it.
        """
        with self._transaction() as database:
            history = _caught_up(known or History(), database)
            yield history
            rows = ((r.number, msgspec.json.encode(r).decode()) for r in history.unsaved)
            database.executemany("INSERT INTO log VALUES (?, ?)", rows)
        history.unsaved = []

    def keep(self, contents: Iterable[bytes]) -> None:
        """Save the contents of files, each under its `content_digest`."""
        with self._transaction() as database:
            rows = ((content_digest(content), content) for content in contents)
            database.executemany("INSERT OR IGNORE INTO contents VALUES (?, ?)", rows)

    def contents(self, digests: Iterable[str]) -> dict[str, bytes]:
        query = "SELECT content FROM contents WHERE digest = ?"
        with self._transaction() as database:
            return {d: database.execute(query, [d]).fetchone()[0] for d in set(digests)}

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        try:
            # The default journal leaves all in one file, which a teacher can copy or back up.
            database = sqlite3.connect(self.file, timeout=_PATIENCE, autocommit=True)
            with closing(database):
                database.execute("BEGIN IMMEDIATE")
                [format_] = database.execute("PRAGMA user_version").fetchone()
                if format_ > _FORMAT:
                    cause = _("{file} was written by a newer grader.")
                    raise InputError(cause.format(file=self.file))
                if not format_:
                    _create(database)
                yield database
                database.execute("COMMIT")
        except sqlite3.OperationalError as error:
            cause = _("{file} could not be used: {why}. It keeps all that it held.")
            raise GraderError(cause.format(file=self.file, why=error)) from None
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            cause = _(
                "{file} is damaged: {why}. Put back a copy, or move it away and grade again "
                "to start from the marks files."
            )
            raise InputError(cause.format(file=self.file, why=error)) from None
