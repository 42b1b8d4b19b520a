"""Which version of the work a row is about, when the teacher added the row and it does not say.

It is the version that the report showed when the row was first read. That is noted in a file
beside the marks, since the teacher's rows are never written to.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.marks.resolving import Place, Resolved
from grader.reports.files import replacing

Noted = dict[str, dict[str, dict[str, str]]]
"""By student, by exercise, and by what the row says."""


class Versions:
    def __init__(self, marks: Path) -> None:
        self._file = marks.with_name(f".{marks.name}.versions")
        self._noted: Noted = {}
        with suppress(FileNotFoundError, msgspec.DecodeError):
            self._noted = msgspec.json.decode(self._file.read_bytes(), type=Noted)

    def fill_in(self, resolved: Resolved, shown: Mapping[Place, str]) -> None:
        """`shown` has the fingerprints of the work as the teacher last saw it."""
        for (student, exercise), version in shown.items():
            earlier, now = self._noted.get(student, {}).pop(exercise, {}), {}
            seen: Counter[str] = Counter()
            for entry in resolved.rows.get((student, exercise), []):
                if not (entry.version or entry.is_blank):
                    said = repr((entry.written, entry.override, entry.confirmed))
                    seen[said] += 1
                    key = f"{said} {seen[said]}"
                    entry.version = now[key] = earlier.get(key, version)
            if now:
                self._noted.setdefault(student, {})[exercise] = now

    def save(self) -> None:
        if self._noted:
            with replacing(self._file) as stream:
                stream.write(msgspec.json.encode(self._noted))
