"""This module writes the class as a CSV or XLSX table. A score that is not final is left empty."""

import io
from pathlib import Path

lazy from xlsxwriter import Workbook

from grader.reports.exports.export import Export, comments, why_not_final, write_text
from grader.reports.files import replacing
from grader.reports.labels import points
from grader.results import Origin, Results, StudentResult
from grader.sheets.table import as_csv, local_number
from grader.translation import _

Cells = list[str | float]


def _marks(student: StudentResult) -> Cells:
    reason = why_not_final(student)
    withheld = student.is_absent or student.doubt
    return [
        *(r.score if r.status.is_final and not withheld else "" for r in student.exercises),
        "" if reason else student.score,
        student.max_score,
        student.grade,
        reason,
        " | ".join(comments(student)),
    ]


def score_table(results: Results) -> tuple[list[Cells], Export]:
    """Return the headings and a row for each person, and the remarks on them."""
    # An id alone, such as 8.10, would become a number or a date.
    titles = [f"{info.id} {info.title}" for info in results.exercises]
    totals = [_("Score"), _("Maximum"), _("Grade"), _("Status"), _("Comments")]
    table: list[Cells] = [["ID", _("Name"), _("Group"), *titles, *totals]]
    export = Export()
    for student in results.students:
        # A group has a row for each member that the roster names.
        origin = student.origin or Origin()
        group = student.name if origin.is_group else ""
        for id_, name in (origin.people or {student.id: student.name}).items():
            own = student.for_member(id_)
            table.append([id_, name or student.name, group, *_marks(own)])
            if reason := why_not_final(own):
                export.add_no_score(name or id_, reason)
            else:
                export.count += 1
    return table, export


def write_csv(table: list[Cells], file: Path, separator: str) -> None:
    """Write a table as CSV. A semicolon brings decimal commas."""
    texts = (
        [cell if isinstance(cell, str) else local_number(points(cell), separator) for cell in row]
        for row in table
    )
    write_text(file, as_csv(texts, separator))


def write_xlsx(table: list[Cells], file: Path) -> None:
    """Write a table, whose first row holds the headings, as a workbook."""
    packed = io.BytesIO()
    book = Workbook(packed, {"in_memory": True})
    sheet, bold = book.add_worksheet(_("Grades")), book.add_format({"bold": True})
    for row, cells in enumerate(table):
        for column, cell in enumerate(cells):
            if not isinstance(cell, str):
                sheet.write_number(row, column, cell)
            elif cell:
                sheet.write_string(row, column, cell, None if row else bold)
    for column, values in enumerate(zip(*table, strict=True)):
        sheet.set_column(column, column, 4 + min(40, max(len(str(value)) for value in values)))
    sheet.freeze_panes(1, 2)
    sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    book.close()
    with replacing(file) as stream:
        stream.write(packed.getvalue())
