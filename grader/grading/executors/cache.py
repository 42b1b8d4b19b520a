"""This module keeps observations in SQLite, with one row for all the runs of each source."""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from zlib import crc32

KEPT_DAYS = 180

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS runs (key BLOB PRIMARY KEY, day INT, checksum INT, observations BLOB);
CREATE INDEX IF NOT EXISTS runs_by_day ON runs (day);
"""


class Cache:
    """The cache never raises. What it cannot read is run again, and a damaged file is replaced."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._today = int(time.time() // 86_400)
        self._database: sqlite3.Connection | None = None
        self._rebuilt = False
        self._open()

    def _open(self) -> None:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._file, isolation_level=None)
            self._database.executescript(_SCHEMA)
            self._database.execute("DELETE FROM runs WHERE day < ?", [self._today - KEPT_DAYS])
        except (OSError, sqlite3.Error) as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE) and not self._rebuilt:
            self._rebuilt = True
            self.close()
            for ending in ("", "-wal", "-shm"):
                with suppress(OSError):
                    os.unlink(f"{self._file}{ending}")
            self._open()

    def _execute(self, statement: str, *parameters: object) -> tuple[int, bytes] | None:
        if not self._database:
            return None
        try:
            row: tuple[int, bytes] | None = self._database.execute(statement, parameters).fetchone()
        except sqlite3.Error as error:
            self._recover(error)
            return None
        return row

    def get(self, key: bytes) -> bytes:
        row = self._execute("SELECT checksum, observations FROM runs WHERE key = ?", key)
        return row[1] if row and isinstance(row[1], bytes) and crc32(row[1]) == row[0] else b""

    def put(self, key: bytes, observations: bytes) -> None:
        if observations:
            row = key, self._today, crc32(observations), observations
            self._execute("INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?)", *row)

    def close(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None
