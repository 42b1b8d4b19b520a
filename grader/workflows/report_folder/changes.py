"""Whose marks differ from those in the earlier results."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.results import Marking, Results, Status


class ExerciseScore(Struct, frozen=True):
    id: str
    status: Status
    score: float
    max_score: float

    @property
    def has_score(self) -> bool:
        return self.status.is_final and self.status is not Status.MISSING

    def differs_from(self, other: ExerciseScore) -> bool:
        is_rescaled = self.has_score and self.max_score != other.max_score
        is_rescored = self.has_score and self.score != other.score
        return is_rescaled or is_rescored or self.status is not other.status


class _Student(Struct):
    id: str
    name: str
    exercises: list[ExerciseScore]
    grade: str = ""


class Snapshot(Struct):
    """The little of results.json that a regrade is compared with."""

    students: list[_Student] = []
    marking: Marking | None = None
    speed_factor: float | None = None


class Change(Struct):
    id: str
    name: str
    exercises: list[tuple[ExerciseScore, ExerciseScore]]
    """Before and after."""
    grades: tuple[str, str]


class Changes(Struct):
    changed: list[Change]
    added: list[str]
    """Names, as in `removed`."""
    removed: list[str]
    left_out: list[str]
    """The ids of exercises."""


def snapshot_of(results: Results) -> Snapshot:
    return msgspec.convert(results, Snapshot, from_attributes=True)


class EarlierResults:
    """results.json as it stands. It may be large, so it is read again only if it is replaced."""

    def __init__(self, file: Path) -> None:
        self._file, self._snapshot = file, Snapshot()
        self._version: tuple[int, ...] = ()

    def snapshot(self) -> Snapshot:
        """Empty if the file is missing or damaged, for it is about to be replaced."""
        with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
            status = self._file.stat()
            if (version := (status.st_ino, status.st_mtime_ns, status.st_size)) != self._version:
                self._snapshot = msgspec.json.decode(self._file.read_bytes(), type=Snapshot)
                self._version = version
            return self._snapshot
        return Snapshot()


def compare(before: Snapshot, after: Snapshot) -> Changes | None:
    """None if there is nothing to compare with."""
    if not before.students:
        return None
    earlier = {student.id: student for student in before.students}
    graded = {standing.id for student in after.students[:1] for standing in student.exercises}
    changes = Changes(
        [], [], [], [e.id for e in before.students[0].exercises if e.id not in graded]
    )
    for student in after.students:
        if not (old := earlier.pop(student.id, None)):
            changes.added.append(student.name)
            continue
        was = {standing.id: standing for standing in old.exercises}
        pairs = [(was[now.id], now) for now in student.exercises if now.id in was]
        pairs = [(a, b) for a, b in pairs if a.differs_from(b)]
        if pairs or old.grade != student.grade:
            changes.changed.append(
                Change(student.id, student.name, pairs, (old.grade, student.grade))
            )
    changes.removed = [student.name for student in earlier.values()]
    return changes
