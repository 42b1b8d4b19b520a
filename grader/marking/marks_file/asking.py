"""Adding rows to a marks file: one for each new question, and those that have been lost."""

import os
import shutil
from collections import Counter, defaultdict

from msgspec import Struct

from grader.marking.marks_file.importing import ImportedFile
from grader.marking.marks_file.resolving import typed_id
from grader.marking.marks_file.rows import COLUMNS, ID_SIGN, MarksFile
from grader.marking.scores.scoring import Question
from grader.marking.store.records import Decision, Subject
from grader.reports.files import replacing
from grader.sheets.table import as_csv, local_separator, squeezed
from grader.text import decode, natural_order
from grader.translation import _, current_language

RowCells = dict[str, str]
"""By the name of the column."""


class Asked(Struct):
    rows: list[int]
    """The numbers of those that wait for the teacher."""
    warnings: list[str]


def _separator(marks: MarksFile) -> str:
    return marks.table.separator if marks.table else local_separator(current_language())


def _can_be_written(marks: MarksFile) -> bool:
    # Saving from an open spreadsheet would undo the new rows, and reloading what has been typed.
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
    return {
        "student": typed_id(subject.student, subject.member),
        "exercise": subject.exercise and ID_SIGN + subject.exercise,
        "case": subject.case and ID_SIGN + subject.case,
        "version": version and f"v{version}",
    }


def put_back(marks: MarksFile, lost: list[Decision], names: dict[str, str]) -> bool:
    """Write the rows of these decisions anew, and tell whether that could be done."""
    rows: dict[object, RowCells] = {}
    count = Counter[object]()
    decimal = "," if _separator(marks) == ";" else "."
    for decision in lost:
        subject, version, column = decision.subject, decision.row_key.version, decision.kind.column
        row = subject, version, decision.row, decision.by
        count[row, column] += 1
        cells = rows.setdefault((row, count[row, column]), _subject_cells(subject, version))
        is_number = not isinstance(decision.value, str)
        cells[column] = decision.text.replace(".", decimal) if is_number else decision.text
        cells |= {
            "name": "" if subject.member else names.get(subject.student, ""),
            "by": decision.by,
        }
    return _append(marks, list(rows.values()))


def _rows_for(questions: list[Question], imported: ImportedFile) -> list[int | None]:
    """Return the row in which each question can be answered, if there is one."""
    entries = defaultdict(list)
    for entry in reversed(imported.marks.entries):
        entries[imported.subjects.get(entry.row)].append(entry)
    return [
        next(
            (
                entry.row
                for entry in entries[question.subject]
                if entry.key.version == question.version or not (entry.values or entry.key.version)
                if all(kind.column != question.column for kind in entry.values)
            ),
            None,
        )
        for question in questions
    ]


def ask(imported: ImportedFile, questions: list[Question]) -> Asked:
    marks = imported.marks
    rows = _rows_for(questions, imported)
    asked = Asked([row for row in rows if row], [])
    new = [question for question, row in zip(questions, rows, strict=True) if not row]
    # A written part is quickest to mark for the whole class at once.
    new.sort(key=lambda question: natural_order(question.subject.exercise))
    if marks.table and not new:
        return asked
    cells = [_subject_cells(q.subject, q.version) | {"name": q.name, "to do": q.text} for q in new]
    if _append(marks, cells):
        first = (marks.table.length if marks.table else 1) + 1
        asked.rows += range(first, first + len(new))
    else:
        warning = _(
            "{file} is open in a spreadsheet, or read-only, so it lacks {count} new rows. "
            "Save and close it, and run this command again."
        )
        asked.warnings.append(warning.format(file=marks.path, count=len(new)))
    return asked
