"""This module zips a page for each student, under the name that the LMS takes it back by."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from grader.reports.exports.export import Export
from grader.reports.exports.moodle import upload_order
from grader.reports.files import replacing
from grader.reports.html.pages import student_page
from grader.reports.labels import name_with_id
from grader.reports.redaction import for_student
from grader.results import Origin, Results, StudentResult
from grader.translation import _

_MOODLE_NUMBER = re.compile(r"(?:(?!_assignsubmission_).)+_([0-9]+)_assignsubmission_")
_PAGE = "feedback.html"
_UNSAFE = re.compile(r'[\x00-\x1f/\\:*?"<>|]|^[.~ ]')


def _safe(name: str) -> str:
    return _UNSAFE.sub("-", name)[:100]


def _moodle_entry(name: str, number: str, origin: Origin) -> str:
    folder = "assignsubmission_file_" if origin.entry.endswith("_") else "assignsubmission_file"
    return f"{_safe(name).replace('_', ' ')}_{number}_{folder}/{_PAGE}"


def _entry_in_download(student: StudentResult, origin: Origin) -> str:
    """Return the entry that echoes the download's numbers, or nothing if it has none.

    Moodle's number is a group's in an assignment for groups, and else a participant's. Its import
    reads the number in the same way, so a member's own number would reach another group.
    """
    if origin.system == "canvas":
        upload = re.match(rf".*?_{re.escape(student.id)}_[0-9]+_", origin.entry)
        return upload[0] + _PAGE if upload else ""
    if origin.system == "moodle" and (number := _MOODLE_NUMBER.match(origin.entry)):
        return _moodle_entry(student.name, number[1], origin)
    return ""


class _Naming:
    """Chooses the zip's entries, so that no page reaches anyone but its owners."""

    def __init__(self, results: Results, export: Export) -> None:
        origins = [s.origin or Origin() for s in results.students if not s.is_absent]
        self._export = export
        self._taken: set[str] = set()
        self._hand_ins = Counter(id_ for origin in origins for id_ in origin.people)
        self.is_for_moodle = any("moodle" in (origin.system, origin.roster) for origin in origins)
        self._is_for_lms = self.is_for_moodle or any(o.system == "canvas" for o in origins)

    def pages(self, student: StudentResult) -> Iterator[tuple[str, StudentResult]]:
        """Yield each entry's name, with the result that its page shows."""
        origin = student.origin or Origin()
        entry = _entry_in_download(student, origin)
        if not entry and self._are_participants(origin):
            for id_, name in origin.people.items():
                yield _moodle_entry(name or student.name, id_, origin), student.for_member(id_)
            return
        # With no shared mark, the group's result is one member's, which the others may not see.
        if not student.own_marks or origin.people.keys() - student.own_marks.keys():
            yield entry or self._plain_name(student.id, student.name), student
        for id_, own in student.own_marks.items():
            yield self._plain_name(id_, origin.people.get(id_) or id_), own

    def _are_participants(self, origin: Origin) -> bool:
        """Tell whether work from elsewhere can go to Moodle under its owners' own numbers."""
        if origin.roster != "moodle" or origin.roster_has_groups or origin.system == "moodle":
            return False
        return {self._hand_ins[id_] for id_ in origin.people} == {1}

    def _plain_name(self, id_: str, name: str) -> str:
        """Name a page that the teacher sends. With an underscore, an LMS might read a number."""
        if self._is_for_lms:
            remark = _("The LMS cannot place these pages, so send them yourself")
            self._export.remarks[remark].append(name)
        stem = _safe(name_with_id(name, id_)).replace("_", "-")
        while stem.casefold() in self._taken:
            stem += "+"
        self._taken.add(stem.casefold())
        return f"{stem}.html"


def write_feedback(results: Results, file: Path) -> Export:
    export = Export()
    naming = _Naming(results, export)
    with replacing(file) as stream, ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for student in results.students:
            if student.is_absent:
                continue
            if not all(own.is_final for own in (student, *student.own_marks.values())):
                export.remarks[_("The page says that the score is not final")].append(student.name)
            for name, own in naming.pages(student):
                archive.writestr(name, student_page(for_student(results, own)))
            export.count += 1
    if naming.is_for_moodle:
        export.add_advice(upload_order())
    return export
