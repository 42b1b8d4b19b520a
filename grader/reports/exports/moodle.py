"""This module fills in Moodle's grading worksheet. Moodle reads back only grades and comments."""

import html
import re
from pathlib import Path

from grader.points import exact, rounded
from grader.reports.exports.export import Export, comments, write_text
from grader.reports.exports.gradebook import Grade, LmsSheet, ScoreOptions, label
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
    """Reduce a comment to what survives Moodle's download, which drops breaks and entities."""
    return "".join(html.unescape(comment.replace("<br>", "")).split())


class _WorksheetFiller(LmsSheet):
    def __init__(self, results: Results, roster: Roster, scoring: ScoreOptions) -> None:
        super().__init__(results, roster, scoring)
        table, columns = roster.table, roster.worksheet
        if not columns or columns.grade is None or (columns.maximum, columns.scale) == (None, None):
            cause = _(
                "expected a Moodle grading worksheet, with Identifier and Maximum Grade or Scale"
            )
            raise table.error(table.header, cause)
        self._table, self._columns, self._grade = table, columns, columns.grade
        self.rows: list[list[str]] = []

    def _with_decimal_sign(self, row: Row, digits: str) -> str:
        """Use a comma only where a Swedish sheet does. In English, Moodle reads 7,5 as 7."""
        has_comma = "," in row.text(self._columns.maximum) and self._columns.language == "sv"
        return digits.replace(".", ",") if has_comma else digits.replace(",", ".")

    def _on_scale(self, row: Row, student: StudentResult | None) -> tuple[Grade, Grade]:
        """Return the sheet's grade and the new one. A Moodle scale runs from worst to best."""
        labels = [text.strip() for text in row.text(self._columns.scale).splitlines()]
        grade = student.grade if student else self._rules.grade(0, 1)
        fitting = [text for text in labels if text == grade]
        fitting = fitting or [text for text in labels if text.casefold() == grade.casefold()]
        if not grade or len(fitting) != 1:
            cause = _(
                "the assignment's scale is {labels}; "
                "give course.yaml the same under grading: grades"
            )
            raise self._table.error(self._table.header, cause.format(labels=", ".join(labels)))
        old, new = row.text(self._grade), fitting[0]
        old_rank = labels.index(old) if old in labels else None
        return Grade(old, old_rank), Grade(new, labels.index(new))

    def _in_points(self, person: Person, student: StudentResult | None) -> tuple[Grade, Grade]:
        """Return the sheet's grade and the new one."""
        row = person.row
        text = row.text(self._columns.maximum)
        if not (worth := number(text)):
            raise self._table.error(row, _("“{text}” is not a number of points").format(text=text))
        score = self.score_for(student, worth)
        if score > exact(worth):
            self.remark(_("Cut to the maximum, since Moodle takes no more"), person)
        old, new = row.text(self._grade), min(rounded(score, worth), worth)
        return Grade(old, number(old)), Grade(self._with_decimal_sign(row, f"{new:.2f}"), new)

    def _own_comment(self, person: Person, student: StudentResult | None) -> str:
        """Return the teacher's comments as HTML, or nothing if they cannot go into the sheet."""
        lines = "\n".join(comments(student) if student else ()).splitlines()
        if not (text := "<br>".join(map(html.escape, lines))):
            return ""
        column = self._columns.feedback
        ours, moodles = _without_markup(text), _without_markup(person.row.text(column))
        if column is None:
            self.remark(_("Your comments are left out, as the sheet has no such column"), person)
        elif moodles in ("", ours):
            return text
        elif ours not in moodles:
            self.remark(_("Your comments are left out, as Moodle has a comment already"), person)
        return ""

    def _warn_of_skips(self, person: Person, grade: str) -> None:
        """Name those whose row Moodle may pass over without a word."""
        columns = self._columns
        if columns.maximum is not None and number(grade) == 0:
            self.remark(_("Some versions of Moodle skip a grade of 0, so check these"), person)
        if columns.was_graded(person.row) and columns.language != "en":
            remark = _(
                "Moodle reads dates in English only, so at the upload tick the box that allows "
                "updating newer records, or it skips these"
            )
            self.remark(remark, person)

    def fill(self, person: Person, student: StudentResult | None) -> None:
        row, columns = person.row, self._columns
        if columns.is_locked(row):
            self.export.add_no_score(label(person), _("locked in Moodle"))
            return
        is_scale = columns.maximum is None
        old, new = self._on_scale(row, student) if is_scale else self._in_points(person, student)
        if not self.may_write(person, old, new, is_absent=student is None):
            return
        if student and columns.is_draft(row):
            self.remark(_("Graded, but Moodle has the work as a draft"), person)
        comment, had_comment = self._own_comment(person, student), row.text(columns.feedback)
        if old.rank != new.rank:
            self._add_row(person, new.text, comment)
            if had_comment and not comment:
                remark = _("The upload takes links and formatting out of Moodle's comment")
                self.remark(remark, person)
            return
        self.remark(_("Moodle has this grade already"), person)
        if comment and not had_comment:
            self._add_row(person, "", comment)

    def _add_row(self, person: Person, grade: str, comment: str) -> None:
        """Add the person's row. It repeats Moodle's comment, which an empty cell would remove."""
        width = len(self._table.header.cells)
        cells = (person.row.cells + [""] * width)[:width]
        cells[self._grade] = grade
        if (feedback := self._columns.feedback) is not None:
            cells[feedback] = _inert_html(comment or cells[feedback])
        self.rows.append([_ESCAPING_BACKSLASH.sub("&#92;", cell) for cell in cells])
        self._warn_of_skips(person, grade)


def write_moodle(results: Results, file: Path, roster: Roster, scoring: ScoreOptions) -> Export:
    """Write only the rows that get a new grade or comment.

    Moodle stores every row that it is given. The sheet has its grades rounded and its comments as
    plain text, and a colleague may have changed either since the download.
    """
    filler, faults = _WorksheetFiller(results, roster, scoring), Faults()
    export = filler.export
    for person, student in filler.pair_up():
        with faults.collecting():
            filler.fill(person, student)
    faults.raise_if_any()
    if roster.worksheet and not roster.worksheet.language:
        export.add_advice(_("Drafts cannot be told in this sheet's language. Check its statuses."))
    export.add_advice(upload_order())
    export.count = len(filler.rows)
    write_text(file, as_csv([roster.table.header.cells, *filler.rows]))
    return export
