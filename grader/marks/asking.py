"""Adding a row to the marks file for each new question. What is in the file is never rewritten."""

import os

from msgspec import Struct

from grader.marks.applying import Question
from grader.marks.entries import COLUMNS, ID_SIGN, MarksFile
from grader.marks.resolving import Resolved
from grader.sheets.table import as_csv, local_separator, squeezed
from grader.text import natural_order
from grader.translation import _, current_language


class Asked(Struct):
    rows: list[int]
    """The numbers of those that wait for the teacher."""
    warnings: list[str]


def _row_for(question: Question, resolved: Resolved) -> int | None:
    for entry in reversed(resolved.rows.get((question.student.id, question.exercise), [])):
        if entry.version == question.version or (entry.is_blank and not entry.version):
            return entry.row.number
    return None


def _cells(question: Question, headings: list[str]) -> list[str]:
    cells = {
        "student": ID_SIGN + question.student.id,
        "name": question.student.name,
        "exercise": question.exercise and ID_SIGN + question.exercise,
        "todo": question.text,
        "version": question.version and f"v{question.version}",
    }
    return [cells.get(heading, "") for heading in headings]


def _is_open_in_spreadsheet(marks: MarksFile) -> bool:
    """Saving would undo the new rows, and reloading would undo what the teacher has typed."""
    locks = (f".~lock.{marks.path.name}#", f"~${marks.path.name}")
    return any(marks.path.with_name(name).exists() for name in locks)


def _append(marks: MarksFile, questions: list[Question]) -> None:
    table = marks.table
    headings = table.header.cells if table else list(COLUMNS)
    keys = list(map(squeezed, headings))
    rows = [_cells(question, keys) for question in questions]
    with marks.path.open("a+b") as stream:
        if table:
            stream.seek(-1, os.SEEK_END)
            start = "" if stream.read(1) in b"\r\n" else "\r\n"
            text = start + as_csv(rows, table.separator)
        else:
            # Excel takes the file for UTF-8, and saves it so, only if it has the BOM.
            text = "\ufeff" + as_csv([headings, *rows], local_separator(current_language()))
        stream.write(text.encode())


def _saved_elsewhere(marks: MarksFile) -> list[str]:
    warning = _("{other} is newer than {file}, but is not read. Save your marks as CSV.")
    others = [marks.path.with_suffix(ending) for ending in (".xlsx", ".ods")]
    return [
        warning.format(other=other, file=marks.path)
        for other in others
        if marks.table and other.exists() and other.stat().st_mtime > marks.path.stat().st_mtime
    ]


def ask(marks: MarksFile, resolved: Resolved, questions: list[Question]) -> Asked:
    rows = [_row_for(question, resolved) for question in questions]
    asked = Asked([row for row in rows if row], _saved_elsewhere(marks))
    new = [question for question, row in zip(questions, rows, strict=True) if not row]
    # A written part is quickest to mark for the whole class at once.
    new.sort(key=lambda question: natural_order(question.exercise))
    if marks.table and not new:
        return asked
    try:
        if _is_open_in_spreadsheet(marks):
            raise PermissionError
        _append(marks, new)
    except PermissionError:
        warning = _(
            "{file} is open in a spreadsheet, or read-only, so it lacks {count} new rows. "
            "Save and close it, and run this command again."
        )
        asked.warnings.append(warning.format(file=marks.path, count=len(new)))
    else:
        first = (marks.table.length if marks.table else 1) + 1
        asked.rows += range(first, first + len(new))
    return asked
