"""Moodle's offline grading worksheet, filled in. It reads back only grades and comments."""

import html
import re
from pathlib import Path

from grader.points import exact, rounded
from grader.reports.exports.export import Export, comments, write_text
from grader.reports.exports.gradebook import (
    Grade,
    Scoring,
    label,
    may_write,
    pair_up,
    policy_of,
    score_for,
)
from grader.results import Results, StudentResult
from grader.sheets.faults import Faults
from grader.sheets.roster import Person, Roster
from grader.sheets.table import Row, as_csv, is_formula, number
from grader.translation import _

# To Moodle's CSV reader, a backslash escapes a quotation mark, also the one that ends a cell.
_ESCAPING_BACKSLASH = re.compile(r'\\(?="|\Z)')


def upload_order() -> str:
    return _(
        "Upload the worksheet first and the feedback zip after it. In the other order, Moodle "
        "skips the grades of those who got feedback."
    )


def _inert_html(text: str) -> str:
    """Keep a comment such as “- good” from being a formula, without changing what it shows."""
    start = text.removeprefix("'").lstrip()  # Moodle's download guards a formula with a quote.
    return f"&#{ord(start[0])};{start[1:]}" if is_formula(start) else text


def _without_markup(comment: str) -> str:
    """Moodle's download drops a comment's line breaks and decodes its entities."""
    return "".join(html.unescape(comment.replace("<br>", "")).split())


class _Filler:
    def __init__(self, results: Results, roster: Roster, scoring: Scoring) -> None:
        table, columns = roster.table, roster.worksheet
        if not columns or columns.grade is None or columns.maximum is columns.scale is None:
            cause = _(
                "expected a Moodle grading worksheet, with Identifier and Maximum Grade or Scale"
            )
            raise table.error(table.header, cause)
        self._results, self._table, self._scoring = results, table, scoring
        self._columns, self._grade = columns, columns.grade
        self._filled = {row.number: self._as_it_was(row) for row in table.rows}
        # The numbers of the rows that get a new grade, and of those that get our comments.
        self._changed, self._commented = set[int](), set[int]()
        self.export = Export()

    def _as_it_was(self, row: Row) -> list[str]:
        """Return cells that change nothing in Moodle, which reads grades and comments back."""
        width = len(self._table.header.cells)
        cells = (row.cells + [""] * width)[:width]
        if self._columns.maximum is not None and number(row.text(self._grade)) is not None:
            cells[self._grade] = self._with_decimal_sign(row, row.text(self._grade))
        if (feedback := self._columns.feedback) is not None:
            cells[feedback] = _inert_html(cells[feedback])
        return cells

    def _with_decimal_sign(self, row: Row, digits: str) -> str:
        """Moodle takes a point in every language. In English it reads 7,5 as 7."""
        has_comma = "," in row.text(self._columns.maximum) and self._columns.language == "sv"
        return digits.replace(".", ",") if has_comma else digits.replace(",", ".")

    def _on_scale(self, row: Row, student: StudentResult | None) -> tuple[Grade, Grade]:
        """Return the sheet's grade and the new one. A Moodle scale runs from worst to best."""
        labels = [text.strip() for text in row.text(self._columns.scale).splitlines()]
        grade = student.grade if student else policy_of(self._results).grade(0, 1)
        fitting = [text for text in labels if text == grade]
        fitting = fitting or [text for text in labels if text.casefold() == grade.casefold()]
        if not grade or len(fitting) != 1:
            cause = _(
                "the assignment's scale is {labels}; "
                "give course.yaml the same under grading: grades"
            )
            raise self._table.error(self._table.header, cause.format(labels=", ".join(labels)))
        old, new = row.text(self._grade), fitting[0]
        return Grade(old, labels.index(old) if old in labels else None), Grade(
            new, labels.index(new)
        )

    def _in_points(self, person: Person, student: StudentResult | None) -> tuple[Grade, Grade]:
        """Return the sheet's grade and the new one."""
        row = person.row
        if not (worth := number(text := row.text(self._columns.maximum))):
            raise self._table.error(row, _("“{text}” is not a number of points").format(text=text))
        score = score_for(student, self._results, worth, self._scoring, self.export)
        if score > exact(worth):
            self._remark(_("Cut to the maximum, since Moodle takes no more"), person)
        old, new = row.text(self._grade), min(rounded(score, worth), worth)
        return Grade(old, number(old)), Grade(self._with_decimal_sign(row, f"{new:.2f}"), new)

    def _remark(self, remark: str, person: Person) -> None:
        self.export.remarks[remark].append(label(person))

    def _add_comments(self, person: Person, student: StudentResult) -> None:
        lines = "\n".join(comments(student)).splitlines()
        if not (text := _inert_html("<br>".join(map(html.escape, lines)))):
            return
        cells, column = self._filled[person.row.number], self._columns.feedback
        if column is None:
            self._remark(_("Your comments are left out, as the sheet has no such column"), person)
        elif _without_markup(cells[column]) in ("", _without_markup(text)):
            cells[column] = text
            self._commented.add(person.row.number)
        elif _without_markup(text) not in _without_markup(cells[column]):
            self._remark(_("Your comments are left out, as Moodle has a comment already"), person)

    def _warn_of_skips(self, person: Person, new: Grade) -> None:
        """Name those whose grade Moodle may pass over without a word."""
        columns = self._columns
        if columns.maximum is not None and new.rank == 0:
            self._remark(_("Some versions of Moodle skip a grade of 0, so check these"), person)
        if columns.was_graded(person.row) and columns.language != "en":
            remark = _(
                "Moodle reads dates in English only, so at the upload tick the box that allows "
                "updating newer records, or it skips these"
            )
            self._remark(remark, person)

    def fill(self, person: Person, student: StudentResult | None) -> None:
        row, columns = person.row, self._columns
        if columns.is_locked(row):
            self._remark(_("No score ({why})").format(why=_("locked in Moodle")), person)
            return
        is_scale = columns.maximum is None
        old, new = self._on_scale(row, student) if is_scale else self._in_points(person, student)
        if not may_write(person, old, new, student is None, self._scoring, self.export):
            return
        self._filled[row.number][self._grade] = new.text
        self.export.count += 1
        if student:
            self._add_comments(person, student)
            if columns.is_draft(row):
                self._remark(_("Graded, but Moodle has the work as a draft"), person)
        if old.rank != new.rank:
            self._changed.add(row.number)
            self._warn_of_skips(person, new)
            if self._has_others_comment(row):
                remark = _("The upload takes links and formatting out of Moodle's comment")
                self._remark(remark, person)

    def _has_others_comment(self, row: Row) -> bool:
        return bool(row.text(self._columns.feedback)) and row.number not in self._commented

    def text(self) -> str:
        """Leave out a row that could only do harm: Moodle would store its comment as plain text."""
        rows = [
            [_ESCAPING_BACKSLASH.sub("&#92;", cell) for cell in self._filled[row.number]]
            for row in self._table.rows
            if row.number in self._changed or not self._has_others_comment(row)
        ]
        return as_csv([self._table.header.cells, *rows])


def write_moodle(results: Results, file: Path, roster: Roster, scoring: Scoring) -> Export:
    filler, faults = _Filler(results, roster, scoring), Faults()
    export = filler.export
    for person, student in pair_up(results, roster, scoring, export):
        with faults.collecting():
            filler.fill(person, student)
    faults.raise_if_any()
    if roster.worksheet and not roster.worksheet.language:
        export.add_advice(_("Drafts cannot be told in this sheet's language. Check its statuses."))
    export.add_advice(upload_order())
    write_text(file, filler.text())
    return export
