"""This module finds out which student, exercise or case a row of a marks file is about."""

from functools import cached_property
from typing import NamedTuple

from grader.errors import InputError
from grader.marking.marks_file.ids import Ids
from grader.marking.marks_file.rows import ID_SIGN, MarksRow
from grader.marking.store.history import History
from grader.marking.store.records import MARKS, DecisionKind, Setup, Subject
from grader.results import ExerciseInfo, Origin, Results
from grader.translation import _

MEMBER_SIGN = "/"
"""This sign stands between a group's id and a member's."""


class Owner(NamedTuple):
    """Names the student or the group that has handed in some work."""

    id: str
    name: str
    origin: Origin | None = None


def owners_of(results: Results) -> list[Owner]:
    return [Owner(student.id, student.name, student.origin) for student in results.students]


class People:
    """Finds a student, a group, or one member of a group."""

    def __init__(self, owners: list[Owner]) -> None:
        self._names = {owner.id: owner.name for owner in owners}
        self._members = {
            owner.id + MEMBER_SIGN + id_: (Subject(owner.id, id_), name or id_)
            for owner in owners
            if owner.origin and owner.origin.is_group
            for id_, name in owner.origin.people.items()
        }
        self._owners = Ids(self._names, list(self._names.values()))
        members = self._members.values()
        self._members_by_name = Ids(self._members, [name for _subject, name in members])
        self._members_by_id = Ids(self._members, [subject.member for subject, _name in members])

    def exactly(self, typed: str) -> Subject | None:
        """Return the one who has exactly this id, if anyone has."""
        bare = typed.removeprefix(ID_SIGN).strip()
        if bare in self._names:
            return Subject(bare)
        return self._members[bare][0] if bare in self._members else None

    def find(self, typed: str) -> Subject | None:
        """Return the one whose id or name fits, trying students and groups before members."""
        if typed.startswith(ID_SIGN) and (subject := self.exactly(typed)):
            return subject
        if id_ := self._owners.find(typed):
            return Subject(id_)
        member = self._members_by_id.find(typed) or self._members_by_name.find(typed)
        return self._members[member][0] if member else None

    def require(self, typed: str) -> Subject:
        return self.find(typed) or Subject(self._owners.require(typed))


def is_about_case(row: MarksRow) -> bool:
    return bool(row.key.case) or DecisionKind.WORTH in row.values


class Resolver:
    """Finds the subject of each row. A faulty row raises InputError."""

    def __init__(
        self, history: History, setup: Setup, owners: list[Owner], exercises: list[ExerciseInfo]
    ) -> None:
        self._history, self._infos = history, {info.id: info for info in exercises}
        # The rows were typed with the last report at hand, which may have had other students.
        shown = history.shown[-1:]
        earlier = [history.hand_ins[v] for report in shown for v in report.hand_ins.values()]
        self._people = People([*(Owner(h.student, h.name) for h in earlier), *owners])
        ids = [*setup.course.modules, *(id_ for report in shown for id_ in report.exercises)]
        self._exercises = Ids(dict.fromkeys(ids))

    def subject(self, row: MarksRow) -> Subject | None:
        """Return what the row is about, or None if it is sound but about nothing here."""
        if is_about_case(row):
            return self._case(row)
        key = row.key
        if not key.student:
            if row.values:
                raise InputError(_("this row names no student"))
            return None
        # A row of the grader's own may outlive its student, as when a folder is taken away.
        if key.version or not row.values:
            who = self._student_of_graders_row(row)
            exercise = key.exercise and self._exercises.find(key.exercise)
        else:
            who = self._people.require(key.student)
            exercise = key.exercise and self._exercises.require(key.exercise)
        if not who or exercise is None:
            return None
        if not exercise and row.values.keys() & MARKS:
            raise InputError(_("a mark needs an exercise"))
        return who._replace(exercise=exercise)

    def _student_of_graders_row(self, row: MarksRow) -> Subject | None:
        typed, version = row.key.student, row.key.version
        if not (version and typed.startswith(ID_SIGN)):
            return self._people.find(typed)
        if subject := self._people.exactly(typed):
            return subject
        student = self._non_ascii_students.get(version)
        return Subject(student) if student and MEMBER_SIGN not in typed else None

    @cached_property
    def _non_ascii_students(self) -> dict[str, str]:
        """Map versions to the ids that Excel's plain CSV may spoil, as in Łukasz → ?ukasz."""
        return {
            version: hand_in.student
            for hand_in in self._history.hand_ins.values()
            if not hand_in.student.isascii()
            for version in (hand_in.version, *(work.version for work in hand_in.works.values()))
        }

    def _case(self, row: MarksRow) -> Subject | None:
        key = row.key
        if not row.values:
            return None
        has_other_cells = row.values.keys() - {DecisionKind.WORTH, DecisionKind.COMMENT}
        if key.student or has_other_cells or not (key.case and key.exercise):
            cause = _("a case is changed for all: fill in only exercise, case, worth and comment")
            raise InputError(cause)
        if DecisionKind.WORTH not in row.values:
            return None
        if not (info := self._infos.get(self._exercises.require(key.exercise))):
            return None
        return Subject(exercise=info.id, case=case_ids(info).require(key.case))


def case_ids(info: ExerciseInfo) -> Ids:
    """Return the names of an exercise's cases and groups."""
    groups = [group.name for group in info.groups if group.name]
    return Ids(dict.fromkeys([*(case.name for case in info.cases), *groups]))
