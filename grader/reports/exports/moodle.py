"""Moodle's offline grading worksheet, filled in. Every other cell stays as Moodle wrote it."""

import html
from pathlib import Path

from grader.reports.exports.export import Export, comments, write_text
from grader.reports.exports.gradebook import Scoring, pair_up, score_for
from grader.results import Marking, Results, StudentResult
from grader.sheets.roster import Roster
from grader.sheets.table import Row, Table, as_csv, number
from grader.translation import _

_GRADE = ("grade", "betyg")
_MAXIMUM = ("maximumgrade", "maximaltbetyg")
_SCALE = ("scale", "skala")


def _label(
    table: Table, row: Row, column: int, results: Results, student: StudentResult | None
) -> str:
    grade = student.grade if student else (results.marking or Marking("")).policy.grade(0, 1)
    labels = [label.strip() for label in row.text(column).splitlines()]
    for label in labels:
        if grade and label.casefold() == grade.casefold():
            return label
    cause = _("the assignment's scale is {labels}; give course.yaml the same under grading: grades")
    raise table.error(row, cause.format(labels=", ".join(labels)))


def write_moodle(results: Results, file: Path, worksheet: Roster, scoring: Scoring) -> Export:
    table, export = worksheet.table, Export()
    maximum, scale = table.column(*_MAXIMUM), table.column(*_SCALE)
    limit = scale if maximum is None else maximum
    if worksheet.system != "moodle" or limit is None:
        cause = _("expected a Moodle grading worksheet, with Identifier and Maximum Grade or Scale")
        raise table.error(table.header, cause)
    named = table.column(*_GRADE)
    grade = limit - 1 if named is None else named
    feedback, width = table.column("feedbackcomments"), len(table.header.cells)
    filled = {row.number: (row.cells + [""] * width)[:width] for row in table.rows}
    for person, student in pair_up(results, worksheet, scoring, export):
        row, cells = person.row, filled[person.row.number]
        if maximum is None:
            cells[grade] = _label(table, row, limit, results, student)
        elif worth := number(text := row.text(maximum)):
            score = score_for(student, results, worth, scoring, export)
            if score > worth:
                export.remarks[_("Cut to the maximum, since Moodle takes no more")].append(
                    person.name
                )
            cells[grade] = f"{min(score, worth):.2f}".replace(".", "," if "," in text else ".")
        else:
            raise table.error(row, _("“{text}” is not a number of points").format(text=text))
        if student and feedback is not None and not cells[feedback].strip():
            cells[feedback] = "<br>".join(map(html.escape, comments(student)))
        export.count += 1
    write_text(file, as_csv([table.header.cells, *filled.values()]))
    return export
