"""This module migrates a report folder that was written before there was a store.

What such a folder knows lies in results.json and in two hidden files beside the marks file. They
are read, and left as they are.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.marking.hand_ins import add_hand_in
from grader.marking.marks_file.numbered_cases import CaseDigests, case_digests
from grader.marking.marks_file.rows import MarksFile, MarksRow, name_of, read_marks
from grader.marking.store.history import History
from grader.marking.store.records import (
    MARKS,
    CourseSigns,
    DecisionKind,
    HandIn,
    Setup,
    Shown,
    StrangeVersions,
    Subject,
    WorkVersion,
)
from grader.results import ExerciseResult, Marking, Origin, Results
from grader.sheets.faults import Faults

_Versions = dict[str, dict[str, dict[str, str]]]
"""The version of the work, by student, by exercise, and by what the row says."""


def _side_file[T](marks: Path, ending: str, shape: type[T]) -> T:
    with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        content = marks.with_name(f".{marks.name}.{ending}").read_bytes()
        return msgspec.json.decode(content, type=shape)
    return shape()


class SideFiles:
    """Reads from the hidden files what the teacher's own rows were about, at a first import."""

    def __init__(self, marks: MarksFile, subjects: dict[int, Subject], is_first: bool) -> None:
        self._cases = _side_file(marks.path, "cases", CaseDigests) if is_first else {}
        noted = _side_file(marks.path, "versions", _Versions) if is_first else {}
        self._versions: dict[int, str] = {}
        count = Counter[tuple[Subject, str]]()
        for row in marks.rows if noted else ():
            if (subject := subjects.get(row.number)) and row.values and not row.key.version:
                written, override = map(row.values.get, MARKS)
                says = repr((written, override, DecisionKind.OK in row.values))
                count[subject, says] += 1
                own = noted.get(subject.student, {}).get(subject.exercise, {})
                self._versions[row.number] = own.get(f"{says} {count[subject, says]}", "")

    def version_of(self, row: MarksRow) -> str:
        return self._versions.get(row.number, "")

    def content_of(self, subject: Subject) -> str:
        return self._cases.get(subject.exercise, {}).get(subject.case, "")


def predates_store(results: Results) -> bool:
    return not any(student.hand_in for student in results.students)


def _work(result: ExerciseResult) -> WorkVersion:
    score = result.mark.automatic if result.mark else result.score
    return WorkVersion(version=result.fingerprint, fingerprint=result.fingerprint, score=score)


def _signs(results: Results, marking: Marking) -> CourseSigns:
    return CourseSigns(
        titles=[results.title],
        folder="",
        modules=dict.fromkeys(marking.exercises, "") | {e.id: e.module for e in results.exercises},
        exercise_titles={info.id: [info.title] for info in results.exercises},
    )


def migrate(history: History, results: Results, folder: Path, marking: Marking) -> None:
    """Record what `results` showed, and make them refer to those records."""
    ids = [info.id for info in results.exercises]
    signs, file = _signs(results, marking), name_of(folder, folder / marking.file)
    setup = Setup(scope="", course=signs, exercises=ids, marks_files=[file])
    if not history.setups:
        history.add(setup)
    elif history.setups[-1].course != signs:
        return  # The store has gone on to later results.
    for student in results.students:
        origin = student.origin or Origin()
        hand_in = HandIn(
            version="",
            scope="",
            student=student.id,
            name=student.name,
            late=origin.late,
            submitted_at=origin.submitted_at,
            files=None,
            works={result.id: _work(result) for result in student.exercises},
        )
        add_hand_in(history, hand_in, student)
    if history.shown:
        return
    # Its rows may be about work that an older report showed. That makes it no stranger's file.
    rows = read_marks(folder, file, Faults()).rows
    history.add(StrangeVersions(versions=sorted({row.key.version for row in rows})))
    history.add(
        Shown(
            scope="",
            exercises=ids,
            hand_ins={student.id: student.hand_in for student in results.students},
            cases=case_digests(results.exercises),
            files_read=[file],
        )
    )
