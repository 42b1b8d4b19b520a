"""A file for the import of Canvas's gradebook."""

import re
from pathlib import Path

from grader.errors import InputError
from grader.reports.exports.export import Export, write_text
from grader.reports.exports.gradebook import Scoring, pair_up, score_for
from grader.reports.labels import points
from grader.results import Results
from grader.sheets.roster import Roster
from grader.sheets.table import Table, as_csv, number, squeezed
from grader.translation import _

_ASSIGNMENT = re.compile(r"(.*) \(([0-9]+)\)", re.DOTALL)
_NOT_TO_GRADE = ("EX", "N/A")


def _assignment(table: Table, wanted: str) -> int:
    """The column with this heading, title or number; the only assignment, if none is named."""
    headings = map(table.header.text, range(len(table.header.cells)))
    found = {
        column: m for column, text in enumerate(headings) if (m := _ASSIGNMENT.fullmatch(text))
    }
    fitting = [
        column
        for column, match in found.items()
        if not wanted or wanted.casefold() in (text.casefold() for text in match.group(0, 1, 2))
    ]
    if len(fitting) != 1:
        choices = ", ".join(f"“{match[0]}”" for match in found.values()) or "–"
        cause = _("Name one assignment of {file} with --assignment. It has: {choices}")
        raise InputError(cause.format(file=table.file, choices=choices))
    return fitting[0]


def _worth(table: Table, column: int) -> float | None:
    for row in table.rows:
        if "pointspossible" in map(squeezed, row.cells):
            if (text := row.text(column)) and number(text) is None:
                raise table.error(row, _("“{text}” is not a number of points").format(text=text))
            return number(text)
    return None


def write_canvas(
    results: Results, file: Path, gradebook: Roster, assignment: str, scoring: Scoring
) -> Export:
    """Only the rows that get a score: to Canvas, an empty cell takes a grade away."""
    table, export = gradebook.table, Export()
    if gradebook.system != "canvas":
        cause = _("expected a Canvas gradebook, with the columns Student, ID and Section")
        raise table.error(table.header, cause)
    column = _assignment(table, assignment)
    worth = _worth(table, column)
    if worth is None and scoring.points != "raw":
        cause = _("the assignment has no Points Possible here; export it anew, or use --points raw")
        raise table.error(table.header, cause)
    rows = [["Student", "ID", "Section", table.header.text(column)]]
    for person, student in pair_up(results, gradebook, scoring, export):
        if person.row.text(column).upper() in _NOT_TO_GRADE:
            export.remarks[_("No score (excused or not assigned in Canvas)")].append(person.name)
            continue
        score = score_for(student, results, worth, scoring, export)
        is_word = scoring.points == "pass-fail" and worth == 0
        cell = ("complete" if score else "incomplete") if is_word else points(score)
        rows.append([person.name, person.id, person.row.text(table.column("section")), cell])
    export.count = len(rows) - 1
    write_text(file, as_csv(rows))
    return export
