"""A zip with one page for each student, under the name that the LMS takes it back by."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from grader.errors import InputError
from grader.reports.exports.export import Export
from grader.reports.exports.moodle import upload_order
from grader.reports.files import replacing
from grader.reports.html.pages import student_page
from grader.reports.redaction import for_student
from grader.results import Origin, Results, StudentResult
from grader.translation import _

_PAGE = "feedback.html"
_UNSAFE = re.compile(r'[\x00-\x1f/\\:*?"<>|]|^[.~ ]')


def _safe(name: str) -> str:
    return _UNSAFE.sub("-", name)[:100]


def _moodle_participants(student: StudentResult, origin: Origin) -> dict[str, str]:
    """Return names by participant number. Moodle would take a group's number for somebody's."""
    if origin.system == "canvas":
        return {}
    if origin.system == "moodle" and not origin.is_group:
        people = {student.id: student.name}
    else:
        people = origin.people if origin.roster == "moodle" else {}
    return {id_: name or student.name for id_, name in people.items() if id_.isdigit()}


class _Naming:
    """Chooses the zip's entries, so that no page reaches anyone but its owners."""

    def __init__(self, results: Results, export: Export) -> None:
        origins = [s.origin or Origin() for s in results.students if not s.is_absent]
        self._export, self._taken = export, set[str]()
        self._hand_ins = Counter(id_ for origin in origins for id_ in origin.people)
        self.systems = {origin.system for origin in origins}
        self.has_worksheet = any(origin.roster == "moodle" for origin in origins)

    def pages(self, student: StudentResult) -> Iterator[tuple[str, StudentResult]]:
        """Yield each entry's name, with the result that its page shows."""
        origin = student.origin or Origin()
        # A number that Moodle's own worksheet does not know may be a group's.
        is_unknown = self.has_worksheet and not origin.people
        is_disputed = any(self._hand_ins[id_] > 1 for id_ in origin.people)
        if not (is_unknown or is_disputed) and (people := _moodle_participants(student, origin)):
            folder = "assignsubmission_file" + "_" * origin.entry.endswith("_")
            for id_, name in people.items():
                name = _safe(name).replace("_", " ")
                yield f"{name}_{id_}_{folder}/{_PAGE}", student.for_member(id_)
            return
        upload = re.match(rf".*?_{re.escape(student.id)}_[0-9]+_", origin.entry)
        if origin.system == "canvas" and upload:
            yield upload[0] + _PAGE, student
        else:
            yield self._plain_name(student.id, student.name), student
        for id_, own in student.own_marks.items():
            yield self._plain_name(id_, origin.people.get(id_) or id_), own

    def _plain_name(self, id_: str, name: str) -> str:
        """Name a page that the teacher sends. With an underscore, an LMS might read a number."""
        if self.systems & {"canvas", "moodle"} or self.has_worksheet:
            remark = _("The LMS cannot place these pages, so send them yourself")
            self._export.remarks[remark].append(name)
        stem = _safe(name if name == id_ else f"{name} ({id_})").replace("_", "-")
        while stem.casefold() in self._taken:
            stem += "+"
        self._taken.add(stem.casefold())
        return f"{stem}.html"


def write_feedback(results: Results, file: Path, *, individual: bool = False) -> Export:
    export = Export()
    naming = _Naming(results, export)
    if "moodle" in naming.systems and not (naming.has_worksheet or individual):
        raise InputError(
            _(
                "Moodle's download does not tell groups from students, and a group's page would "
                "reach the wrong student. Grade again with Moodle's worksheet as --roster, or add "
                "--individual if the assignment has no groups."
            )
        )
    with replacing(file) as stream, ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for student in results.students:
            if student.is_absent:
                continue
            if not all(own.is_final for own in (student, *student.own_marks.values())):
                export.remarks[_("The page says that the score is not final")].append(student.name)
            for name, own in naming.pages(student):
                archive.writestr(name, student_page(for_student(results, own)))
            export.count += 1
    if "moodle" in naming.systems or naming.has_worksheet:
        export.add_advice(upload_order())
    return export
