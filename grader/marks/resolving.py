"""Tying each row of the marks file to a student and an exercise, or saying what is wrong."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property

from msgspec import Struct

from grader.course.document import nearest
from grader.errors import SpecError
from grader.marks.entries import ID_SIGN, Entry, MarksFile
from grader.reports.labels import points
from grader.results import ExerciseInfo, Marking
from grader.sheets.names import spellings
from grader.sheets.table import number, squeezed
from grader.text import clip, natural_order
from grader.translation import _

Place = tuple[str, str]
"""A student's id and an exercise's, which is empty for all of the student's work."""


class Resolved(Struct):
    rows: dict[Place, list[Entry]]
    warnings: list[str]


def fault(marks: MarksFile, entry: Entry, cause: str) -> SpecError:
    return SpecError(marks.path, entry.row.number, cause)


class Ids:
    """Finds an id as it was typed, or as a spreadsheet has rewritten it."""

    def __init__(self, marks: MarksFile, ids: Collection[str], names: Collection[str] = ()) -> None:
        self._marks, self._ids = marks, ids
        self._alike: dict[object, set[str]] = defaultdict(set)
        for id_, name in (*zip(ids, ids, strict=True), *zip(ids, names, strict=False)):
            self._alike[self._likeness(name)].add(id_)
        self._names = dict(zip(ids, names, strict=False))

    @cached_property
    def _by_spelling(self) -> dict[str, set[str]]:
        """With the surname first or last."""
        found = defaultdict(set)
        for id_, name in self._names.items():
            for spelling in spellings(name):
                found[spelling].add(id_)
        return found

    @staticmethod
    def _likeness(text: str) -> object:
        as_number = number(text)
        return squeezed(text) or text if as_number is None else as_number

    def find(self, entry: Entry, typed: str) -> str | None:
        bare = typed.removeprefix(ID_SIGN).strip()
        if bare in self._ids and (bare != typed or number(bare) is None):
            return bare
        if bare != typed and entry.version:
            return None  # The grader wrote it, so it is not misspelt.
        alike = self._alike.get(self._likeness(bare))
        found = sorted(alike or self._by_spelling.get(squeezed(bare), set()))
        if len(found) > 1:
            choices = _(" or ").join(ID_SIGN + id_ for id_ in found[:5])
            cause = _("“{text}” is ambiguous; write {choices}").format(text=typed, choices=choices)
            raise fault(self._marks, entry, cause)
        return found[0] if found else None

    def require(self, entry: Entry, typed: str) -> str:
        if id_ := self.find(entry, typed):
            return id_
        bare = typed.removeprefix(ID_SIGN)
        advice = self._nearest_names(bare) if self._names else nearest(bare, list(self._ids)[:2000])
        cause = _("“{name}” is not known here; {advice}")
        raise fault(self._marks, entry, cause.format(name=typed[:100], advice=clip(advice, 200)))

    def _nearest_names(self, typed: str) -> str:
        from difflib import get_close_matches

        known = {squeezed(id_): {id_} for id_ in self._ids} | self._by_spelling
        close = get_close_matches(squeezed(typed)[:100], known, 3)
        ids = dict.fromkeys(id_ for spelling in close for id_ in sorted(known[spelling]))
        labels = [
            name if (name := self._names[id_]) == id_ else f"{name} ({ID_SIGN}{id_})"
            for id_ in ids or sorted(self._ids, key=lambda i: natural_order(self._names[i]))
        ]
        if ids:
            return _("the nearest: {names}").format(names="; ".join(labels))
        return _("choose from: {choices}").format(choices="; ".join(labels))


def _objection(entry: Entry, info: ExerciseInfo | None, marking: Marking) -> str:
    if entry.days_late and not marking.policy.late_percent_per_day:
        return _("days late cost nothing until course.yaml has grading: late_percent_per_day")
    if not info:
        is_mark = entry.confirmed or {entry.written, entry.override} != {None}
        return _("a mark needs an exercise") if is_mark else ""
    if entry.written is not None and not info.review:
        return _("{id} has no written part; use “override”").format(id=info.id)
    limits = {"written": info.review.points if info.review else 0, "override": info.max_score}
    for column, most in limits.items():
        if (value := getattr(entry, column) or 0) > round(most, 2):
            cause = _("{column}: {value} is more than the maximum, {most}")
            return cause.format(column=column, value=f"{value:g}", most=points(most))
    return ""


def resolve(
    marks: MarksFile, names: Mapping[str, str], exercises: list[ExerciseInfo], marking: Marking
) -> Resolved:
    """`names` has each student's by id. Rows for exercises that were not graded are passed over."""
    students, course = Ids(marks, names, list(names.values())), Ids(marks, marking.exercises)
    infos = {info.id: info for info in exercises}
    resolved, strays = Resolved(defaultdict(list), []), []
    for entry in marks.entries:
        if entry.case or entry.worth is not None or entry.dropped:
            continue
        if not entry.student:
            if entry.is_blank:
                continue
            raise fault(marks, entry, _("this row names no student"))
        # A row of the grader's own may outlive its student, as when a folder is taken away.
        lenient = entry.version or entry.is_blank
        student = (students.find if lenient else students.require)(entry, entry.student)
        exercise = entry.exercise and (course.find if lenient else course.require)(
            entry, entry.exercise
        )
        if student is None or exercise is None:
            strays += [entry.row.number] * (not entry.is_blank)
        elif not exercise or exercise in infos:
            if cause := _objection(entry, infos.get(exercise), marking):
                raise fault(marks, entry, cause)
            resolved.rows[student, exercise].append(entry)
    if strays:
        warning = _("{file}: these rows are for work that is not here, and do not count: {rows}")
        resolved.warnings.append(warning.format(file=marks.path, rows=spans(strays)))
    for heading in marks.ignored_columns:
        warning = _("{file}: the column “{name}” is your own, and does not count.")
        resolved.warnings.append(warning.format(file=marks.path, name=heading))
    return resolved


def check_agreement(marks: MarksFile, resolved: Resolved) -> None:
    """Two rows about the same version of the same work must not say different things."""
    for entries in resolved.rows.values():
        said: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            for field in ("written", "override", "days_late", "extension"):
                if (value := getattr(entry, field)) is None:
                    continue
                version = entry.version if field in ("written", "override") else ""
                if getattr(first := said.setdefault((field, version), entry), field) != value:
                    cause = _("{column}: row {row} says otherwise; clear one of them")
                    column = field.replace("_", " ")
                    raise fault(marks, entry, cause.format(column=column, row=first.row.number))


def spans(numbers: list[int]) -> str:
    """2–5, 9"""
    runs: list[list[int]] = []
    for value in sorted(set(numbers)):
        if runs and runs[-1][-1] == value - 1:
            runs[-1][1:] = [value]
        else:
            runs.append([value])
    return ", ".join("–".join(map(str, run)) for run in runs[:12]) + " …" * (len(runs) > 12)
