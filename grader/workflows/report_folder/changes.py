"""This module finds whose marks differ from those in the earlier results."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.reports.labels import name_with_id, out_of, points, status_label
from grader.results import Marking, Results, Status
from grader.translation import _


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


def snapshot_of(results: Results) -> Snapshot:
    return msgspec.convert(results, Snapshot, from_attributes=True)


def read_snapshot(file: Path) -> Snapshot:
    """Read results.json. A missing or damaged file counts as empty, as it is to be replaced."""
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(file.read_bytes(), type=Snapshot)
    return Snapshot()


def _score_text(score: ExerciseScore, other: ExerciseScore) -> str:
    if not score.has_score:
        return status_label(score.status)
    if score.max_score != other.max_score:
        return out_of(score.score, score.max_score)
    if other.has_score and score.score == other.score:
        return f"{points(score.score)} ({status_label(score.status)})"
    return points(score.score)


def _differences(before: _Student, after: _Student) -> Iterator[str]:
    earlier = {score.id: score for score in before.exercises}
    for new in after.exercises:
        if (old := earlier.get(new.id)) and old.differs_from(new):
            yield f"{new.id}: {_score_text(old, new)} → {_score_text(new, old)}"
    if before.grade != after.grade:
        yield _("grade: {old} → {new}").format(old=before.grade or "–", new=after.grade or "–")


def changed_marks(before: Snapshot, results: Results) -> Iterator[str]:
    """Yield a line for each student whose scores or grade differ from those before."""
    earlier = {student.id: student for student in before.students}
    for new in snapshot_of(results).students:
        if new.id in earlier and (changes := "; ".join(_differences(earlier[new.id], new))):
            yield f"  {name_with_id(new.name, new.id)}   {changes}"
