"""This module finds whose marks differ from those in the earlier results."""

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
    """Holds the few fields of results.json that a regrade is compared with."""

    students: list[_Student] = []
    marking: Marking | None = None
    speed_factor: float | None = None


class Change(Struct):
    """Holds one student's changed scores and grade, each as a pair of before and after."""

    id: str
    name: str
    exercises: list[tuple[ExerciseScore, ExerciseScore]]
    grades: tuple[str, str]


class Changes(Struct):
    """Lists the changed marks, the names of added and removed students, and exercises left out."""

    changed: list[Change] = []
    added: list[str] = []
    removed: list[str] = []
    left_out: list[str] = []


def snapshot_of(results: Results) -> Snapshot:
    return msgspec.convert(results, Snapshot, from_attributes=True)


def read_snapshot(file: Path) -> Snapshot:
    """Read results.json. A missing or damaged file counts as empty, as it is to be replaced."""
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(file.read_bytes(), type=Snapshot)
    return Snapshot()


def compare(before: Snapshot, after: Snapshot) -> Changes | None:
    """Return what has changed, or None if there were no earlier results."""
    if not before.students:
        return None
    earlier = {student.id: student for student in before.students}
    graded = {score.id for student in after.students[:1] for score in student.exercises}
    changes = Changes(left_out=[e.id for e in before.students[0].exercises if e.id not in graded])
    for student in after.students:
        if not (old := earlier.pop(student.id, None)):
            changes.added.append(student.name)
            continue
        was = {score.id: score for score in old.exercises}
        pairs = [(was[now.id], now) for now in student.exercises if now.id in was]
        pairs = [(a, b) for a, b in pairs if a.differs_from(b)]
        if pairs or old.grade != student.grade:
            grades = old.grade, student.grade
            changes.changed.append(Change(student.id, student.name, pairs, grades))
    changes.removed = [student.name for student in earlier.values()]
    return changes
