"""This module writes a file that Canvas's gradebook can import."""

import math
import re
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.points import exact, rounded
from grader.reports.exports.export import Export, write_text
from grader.reports.exports.gradebook import Grade, LmsSheet, ScoreOptions
from grader.reports.labels import points
from grader.results import Results, StudentResult
from grader.sheets.names import exactly, in_any_case
from grader.sheets.roster import Roster
from grader.sheets.table import Table, as_csv, number
from grader.translation import _

_ASSIGNMENT = re.compile(r"(.*) \(([0-9]+)\)", re.DOTALL)
_AS_POINTS = re.compile(r"[.,][0-9]{2}$")
_NOT_TO_GRADE = ("EX", "N/A")
_PERCENT_DECIMALS = 6


class _Outcome(NamedTuple):
    student: StudentResult | None
    rank: float | None
    """The rank of the grade that the person is to end with."""
    cell: str
    """The text that is written for the person, if any."""


def _column(table: Table, wanted: list[str]) -> int:
    """Find the assignment with one of these headings, titles or numbers, or else the only one."""
    matches = (_ASSIGNMENT.fullmatch(table.header.text(c)) for c in range(len(table.header.cells)))
    found = {column: match for column, match in enumerate(matches) if match}
    fitting = [] if wanted else list(found)
    for form in (exactly, in_any_case):
        names = set(map(form, wanted))
        if not fitting:
            fitting = [c for c, m in found.items() if names & set(map(form, m.group(0, 1, 2)))]
    if len(fitting) != 1:
        choices = ", ".join(f"“{match[0]}”" for match in found.values()) or "–"
        cause = _("Name one assignment of {file} with --column. It has: {choices}")
        raise InputError(cause.format(file=table.file, choices=choices))
    return fitting[0]


def _points_possible(table: Table, column: int) -> str:
    for row in table.rows:
        if "pointspossible" in row.words:
            if (text := row.text(column)) and number(text) is None:
                raise table.error(row, _("“{text}” is not a number of points").format(text=text))
            return text
    return ""


def _old_grade(text: str, points_possible: str) -> Grade:
    """Read the sheet's grade. Points have two decimals there, so a bare 4 is on a GPA scale."""
    is_label = _AS_POINTS.search(points_possible) and not _AS_POINTS.search(text)
    return Grade(text, None if is_label else number(text))


def _warn_of_uneven_group(members: list[_Outcome], export: Export) -> None:
    """Name a group in which Canvas would put one member's new score over another's own."""
    student = members[0].student
    if not (student and student.origin and student.origin.is_group):
        return
    is_even = len({m.rank for m in members}) == 1 and len(members) >= len(student.origin.people)
    if not is_even and any(member.cell for member in members):
        remark = _(
            "Canvas gives one member's score to the whole group. Before the import, tick “Assign "
            "grades to each student individually”, as these groups' members differ"
        )
        export.remarks[remark].append(f"{student.name} ({', '.join(student.origin.members)})")


def _percentage(share: Fraction) -> str:
    """Write a share as 25%, since Canvas takes a plain 5 for the grade 5 if its scheme has one.

    It is rounded up, so that a score right on a grade's limit does not end below it.
    """
    units = math.ceil(100 * share * 10**_PERCENT_DECIMALS)
    return f"{Decimal(units).scaleb(-_PERCENT_DECIMALS).normalize():f}%"


def write_canvas(
    results: Results, file: Path, gradebook: Roster, titles: list[str], scoring: ScoreOptions
) -> Export:
    """Write only the rows that get a new score: to Canvas, an empty cell takes a grade away.

    `titles` are the names that the assignment may have in Canvas.
    """
    table, sheet = gradebook.table, LmsSheet(results, gradebook, scoring)
    if gradebook.system != "canvas":
        cause = _("expected a Canvas gradebook, with the columns Student, ID and Section")
        raise table.error(table.header, cause)
    column, section = _column(table, titles), table.column("section")
    points_possible = _points_possible(table, column)
    worth = number(points_possible)
    if worth is None and scoring.points != "raw":
        cause = _("the assignment has no Points Possible here; export it anew, or use --points raw")
        raise table.error(table.header, cause)
    if not worth and scoring.points != "pass-fail":
        advice = _(
            "The assignment has no maximum here, so the scores are plain numbers. "
            "If its grades are numbers too, Canvas takes a score of 5 for the grade 5."
        )
        sheet.export.add_advice(advice)
    rows = [["Student", "ID", "Section", table.header.text(column)]]
    by_submission: dict[str, list[_Outcome]] = defaultdict(list)
    for person, student in sheet.pair_up():
        text = person.row.text(column)
        if text.upper() in _NOT_TO_GRADE:
            sheet.remark(_("No score (excused or not assigned in Canvas)"), person)
            continue
        score = sheet.score_for(student, worth)
        if scoring.points == "pass-fail" and worth == 0:
            cell = "complete" if score else "incomplete"
            # Canvas exports both words as 0 points, so the sheet's grade ranks between them.
            old, new = Grade(text, 0.5), Grade(cell, 1 if score else 0)
        else:
            shown = rounded(score, worth)
            cell = _percentage(score / exact(worth)) if worth else points(shown)
            old, new = _old_grade(text, points_possible), Grade(points(shown), shown)
        outcome = _Outcome(student, old.rank, "")
        if old.rank == new.rank:
            sheet.remark(_("Canvas has this score already"), person)
        elif sheet.may_write(person, old, new, is_absent=student is None):
            rows.append([person.name, person.id, person.row.text(section), cell])
            outcome = _Outcome(student, new.rank, cell)
        if student:
            by_submission[student.id].append(outcome)
    for members in by_submission.values():
        _warn_of_uneven_group(members, sheet.export)
    sheet.export.count = len(rows) - 1
    write_text(file, as_csv(rows))
    return sheet.export
