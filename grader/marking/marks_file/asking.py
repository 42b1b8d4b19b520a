"""The grader adds rows to a marks file, for its new questions and for marks that were lost."""

import os
import shutil
from collections import Counter, defaultdict

from grader.errors import InputError
from grader.marking.marks_file.importing import ImportedFile
from grader.marking.marks_file.resolving import MEMBER_SIGN
from grader.marking.marks_file.rows import COLUMNS, ID_SIGN, MarksFile, MarksRow
from grader.marking.scores.scoring import Question
from grader.marking.store.records import Subject
from grader.reports.files import replacing
from grader.sheets.table import as_csv, local_number, local_separator, squeezed
from grader.text import decode, natural_order
from grader.translation import _, current_language

RowCells = dict[str, str]
"""A row's texts, by the name of the column."""


def _separator(marks: MarksFile) -> str:
    return marks.table.separator if marks.table else local_separator(current_language())


def _can_be_written(marks: MarksFile) -> bool:
    # An open spreadsheet would lose our new rows if saved, and the teacher's if reloaded.
    is_read_only = marks.path.exists() and not os.access(marks.path, os.W_OK)
    return not (marks.is_workbook or marks.is_open_in_spreadsheet or is_read_only)


def _append(marks: MarksFile, rows: list[RowCells]) -> bool:
    """Add the rows, all or none, and tell whether that could be done."""
    if not _can_be_written(marks):
        return False
    file, separator = marks.path.resolve(), _separator(marks)
    by_heading = ({squeezed(name): text for name, text in row.items()} for row in rows)
    headings = marks.headings
    new = as_csv(([row.get(h, "") for h in headings] for row in by_heading), separator)
    try:
        if marks.table:
            with file.open("r+b") as original:  # On Windows, this fails while Excel has the file.
                content = original.read()
            old = decode(content)
        else:
            content, old = b"", as_csv([COLUMNS], separator)
    except PermissionError:
        return False
    text = old + ("" if old.endswith(("\r", "\n")) else "\r\n") + new
    # Excel takes the file for UTF-8, and saves it so, only if it has the BOM.
    is_plain_utf_8 = content == old.encode() and (new.isascii() or not old.isascii())
    with replacing(file) as stream:
        stream.write(text.encode("utf-8" if is_plain_utf_8 else "utf-8-sig"))
        if content:
            shutil.copymode(file, stream.name)
    return True


def _subject_cells(subject: Subject, version: str) -> RowCells:
    who = MEMBER_SIGN.join(filter(None, [subject.student, subject.member]))
    return {
        "student": who and ID_SIGN + who,
        "exercise": subject.exercise and ID_SIGN + subject.exercise,
        "case": subject.case and ID_SIGN + subject.case,
        "version": version and f"v{version}",
    }


def put_back(imported: ImportedFile, names: dict[str, str]) -> str:
    """Write the file's lost rows anew if that can be done, and return a warning about them."""
    marks, lost = imported.marks, imported.lost
    rows: dict[object, RowCells] = {}
    count = Counter[object]()
    for decision in lost:
        subject, version, column = decision.subject, decision.row_key.version, decision.kind.column
        row = subject, version, decision.row, decision.by
        count[row, column] += 1
        cells = rows.setdefault((row, count[row, column]), _subject_cells(subject, version))
        is_text = isinstance(decision.value, str)
        cells[column] = decision.text if is_text else local_number(decision.text, _separator(marks))
        cells["name"] = "" if subject.member else names.get(subject.student, "")
        cells["by"] = decision.by
    if _append(marks, list(rows.values())):
        warning = _(
            "{file} had lost marks, which have been put back: {count}. To take back a mark, "
            "clear its cell."
        )
    elif all(decision.row_key.version for decision in lost):
        warning = _("{file} has lost marks, which still count: {count}.")
    else:
        cause = _("{file} is open in a spreadsheet, or read-only. Close it, and try again.")
        raise InputError(cause.format(file=marks.path))
    return warning.format(file=marks.path, count=len(lost))


def _row_for(question: Question, rows: list[MarksRow]) -> int | None:
    """Return the number of the last of these rows in which the question can be answered."""
    for row in reversed(rows):
        fits = row.key.version == question.version or not (row.values or row.key.version)
        if fits and all(kind.column != question.column for kind in row.values):
            return row.number
    return None


def ask(imported: ImportedFile, questions: list[Question]) -> tuple[list[int], list[str]]:
    """Give each question a row. Return the rows that await an answer, and any warnings."""
    marks, rows_about = imported.marks, defaultdict(list)
    for row in marks.rows:
        rows_about[imported.subjects.get(row.number)].append(row)
    waiting, new = [], []
    for question in questions:
        if number := _row_for(question, rows_about[question.subject]):
            waiting.append(number)
        else:
            new.append(question)
    # A written part is quickest to mark for the whole class at once.
    new.sort(key=lambda question: natural_order(question.subject.exercise))
    if marks.table and not new:
        return waiting, []
    cells = [_subject_cells(q.subject, q.version) | {"name": q.name, "to do": q.text} for q in new]
    if _append(marks, cells):
        first = (marks.table.length if marks.table else 1) + 1
        return [*waiting, *range(first, first + len(new))], []
    warning = _(
        "{file} is open in a spreadsheet, or read-only, so it lacks {count} new rows. "
        "Save and close it, and run this command again."
    )
    return waiting, [warning.format(file=marks.path, count=len(new))]
