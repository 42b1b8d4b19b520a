"""This module parses the rows of a marks file. docs/marks.md describes the columns."""

from pathlib import Path
lazy from difflib import get_close_matches

from msgspec import Struct

from grader.marking.store.records import MARKS, DecisionKind, RowKey
from grader.sheets.faults import Faults
from grader.sheets.table import Row, Table, number, squeezed
from grader.translation import _
lazy from grader.sheets.reading import read_table

COLUMNS = (
    "student",
    "name",
    "exercise",
    "to do",
    "written",
    "override",
    "comment",
    "days late",
    "extension",
    "case",
    "worth",
    "by",
    "version",
)
ID_SIGN = "#"
"""Put before an id, this keeps a spreadsheet from making 8.1 of 8.10, or 7 of 007."""
DROP = "drop"

_NUMERIC = (*MARKS, DecisionKind.DAYS_LATE, DecisionKind.EXTENSION, DecisionKind.WORTH)


class MarksRow(Struct, kw_only=True):
    """Holds what one row of a marks file says."""

    number: int
    key: RowKey
    """Its version is empty in a row that the teacher added."""
    values: dict[DecisionKind, float | str]
    """The cells that are filled in."""
    by: str = ""


class MarksFile(Struct):
    """Holds a marks file as it was read, or stands for one that is yet to be written."""

    name: str
    """The path that the store knows it by: absolute, or from the report folder."""
    path: Path
    table: Table | None = None
    """This is None until the file exists."""
    rows: list[MarksRow] = []
    ignored_columns: list[str] = []

    def has_column(self, name: str) -> bool:
        return bool(self.table) and squeezed(name) in self.headings

    @property
    def headings(self) -> list[str]:
        """Return the squeezed headings, which a file that is yet to be written has too."""
        return list(map(squeezed, self.table.header.cells if self.table else COLUMNS))

    @property
    def is_workbook(self) -> bool:
        return self.table is not None and not self.table.separator

    @property
    def is_open_in_spreadsheet(self) -> bool:
        locks = (f".~lock.{self.path.name}#", f"~${self.path.name}")
        return any(self.path.with_name(name).exists() for name in locks)


class _RowParser:
    def __init__(self, table: Table, faults: Faults) -> None:
        self._table, self._faults = table, faults
        self._columns = {name: table.column(squeezed(name)) for name in COLUMNS}

    def ignored_columns(self) -> list[str]:
        """Return the teacher's own headings. One that looks like a misspelling is a fault."""
        table, known = self._table, set(self._columns.values())
        lacking = [name for name in COLUMNS if self._columns[name] is None and name != "by"]
        own = [
            table.header.text(column)
            for column in range(len(table.header.cells))
            if column not in known and any(row.text(column) for row in table.rows)
        ]
        for heading in own:
            if close := get_close_matches(heading.lower()[:100], lacking, 1, 0.75):
                cause = _("unknown column “{name}”; did you mean “{word}”?")
                cause = cause.format(name=heading, word=close[0])
                self._faults.add(table.error(table.header, cause))
        return own

    def parse(self, row: Row) -> MarksRow:
        self._check_commas(row)
        text = {name: row.text(column) for name, column in self._columns.items()}
        if text["version"] and not text["version"].isalnum():
            cause = _("text follows the version; was the file opened with the separator “{sign}”?")
            raise self._table.error(row, cause.format(sign=self._table.separator))
        values: dict[DecisionKind, float | str] = {}
        if text["comment"]:
            values[DecisionKind.COMMENT] = text["comment"]
        for kind in _NUMERIC:
            if kind is DecisionKind.OVERRIDE and text[kind].lower() == DecisionKind.OK:
                values[DecisionKind.OK] = DecisionKind.OK.value
            elif kind is DecisionKind.WORTH and text[kind].lower() == DROP:
                values[kind] = DROP
            elif text[kind]:
                with self._faults.collecting():
                    values[kind] = self._number(row, kind, text[kind])
        version = text["version"].lower().removeprefix("v")
        key = RowKey(text["student"] or text["name"], text["exercise"], text["case"], version)
        return MarksRow(number=row.number, key=key, values=values, by=text["by"])

    def _number(self, row: Row, column: str, text: str) -> float:
        if (value := number(text)) is not None:
            return value
        words = {"override": _("a number or “ok”"), "worth": _("a number or “drop”")}
        cause = _("{column}: expected {wanted}, such as 2.5 or 2,5, not “{text}”")
        wanted = words.get(column, _("a number"))
        raise self._table.error(row, cause.format(column=column, wanted=wanted, text=text[:100]))

    def _check_commas(self, row: Row) -> None:
        """Refuse an unquoted 7,5, which would be read as 7 in one column and 5 in the next."""
        table = self._table
        if table.separator != "," or len(row.cells) == len(table.header.cells):
            return
        for column in (self._columns[name] for name in _NUMERIC):
            if column is None:
                continue
            whole, part = row.text(column), row.text(column + 1)
            if whole.isdigit() and part.isdigit():
                cause = _("“{whole},{part}” may be one number or two; write it with a point")
                raise table.error(row, cause.format(whole=whole, part=part))


def name_of(folder: Path, file: Path) -> str:
    """Return the file's path from the report folder if it is inside, so the folder can be moved."""
    file, folder = file.parent.resolve() / file.name, folder.resolve()
    return file.relative_to(folder).as_posix() if file.is_relative_to(folder) else str(file)


def read_marks(folder: Path, name: str, faults: Faults) -> MarksFile:
    """Read a marks file as far as it can be read, and add what is wrong with it to `faults`."""
    marks = MarksFile(name, folder / name)
    if not marks.path.exists() or not marks.path.stat().st_size:
        return marks
    expected = _("expected “student” and “exercise”")
    with faults.collecting():
        marks.table = read_table(marks.path, _is_header, expected, faults)
        parser = _RowParser(marks.table, faults)
        marks.ignored_columns = parser.ignored_columns()
        for row in marks.table.rows:
            with faults.collecting():
                marks.rows.append(parser.parse(row))
    return marks


def _is_header(row: Row) -> bool:
    return {"student", "exercise"} <= row.words
