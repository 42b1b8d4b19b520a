"""A zip with one page for each student, under the name that the LMS takes it back by."""

import re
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


def _lms_names(student: StudentResult, origin: Origin) -> list[str]:
    if origin.system == "canvas":
        upload = re.match(rf".*?_{re.escape(student.id)}_[0-9]+_", origin.entry)
        return [upload[0] + _PAGE] if upload else []
    if origin.system != "moodle" and origin.roster != "moodle":
        return []
    # Moodle would take a group's number for some participant's.
    people = origin.people if origin.roster == "moodle" else {}
    if origin.system == "moodle" and not origin.is_group:
        people = {student.id: student.name}
    folder = "assignsubmission_file" + "_" * origin.entry.endswith("_")
    names = {id_: _safe(name or student.name).replace("_", " ") for id_, name in people.items()}
    return [f"{name}_{id_}_{folder}/{_PAGE}" for id_, name in names.items() if id_.isdigit()]


def _plain_name(student: StudentResult, taken: set[str]) -> str:
    """With no underscore, so that no LMS reads somebody's number into it."""
    name = student.name if student.name == student.id else f"{student.name} ({student.id})"
    name = _safe(name).replace("_", "-")
    while name.casefold() in taken:
        name += "+"
    taken.add(name.casefold())
    return f"{name}.html"


def write_feedback(results: Results, file: Path, *, individual: bool = False) -> Export:
    export, taken = Export(), set[str]()
    origins = [student.origin or Origin() for student in results.students]
    is_for_lms = any(origin.system in ("canvas", "moodle") for origin in origins)
    has_roster = any(origin.roster == "moodle" for origin in origins)
    if not (has_roster or individual) and any(origin.system == "moodle" for origin in origins):
        raise InputError(
            _(
                "Moodle's download does not tell groups from students, and a group's page would "
                "reach the wrong student. Grade again with Moodle's worksheet as --roster, or add "
                "--individual if the assignment has no groups."
            )
        )
    with replacing(file) as stream, ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for student, origin in zip(results.students, origins, strict=True):
            if student.is_absent:
                continue
            # A number that Moodle's own worksheet does not know may be a group's.
            names = [] if has_roster and not origin.people else _lms_names(student, origin)
            if is_for_lms and not names:
                remark = _("The LMS cannot place these pages, so send them yourself")
                export.remarks[remark].append(student.name)
            if not student.is_final:
                export.remarks[_("The page says that the score is not final")].append(student.name)
            page = student_page(for_student(results, student))
            for name in names or [_plain_name(student, taken)]:
                archive.writestr(name, page)
            export.count += 1
    if any("moodle" in (origin.system, origin.roster) for origin in origins):
        export.add_advice(upload_order())
    return export
