"""What the rows of the marks file say. docs/marks.md describes the columns."""

from pathlib import Path

from msgspec import Struct

from grader.sheets.faults import Faults
from grader.sheets.reading import read_table
from grader.sheets.table import Row, Table, number, squeezed
from grader.translation import _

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
    "version",
)
ID_SIGN = "#"
"""Before an id, it keeps a spreadsheet from making 8.1 of 8.10, or 7 of 007."""

_NUMERIC = ("written", "override", "days late", "extension", "worth")


class Entry(Struct, kw_only=True):
    row: Row
    student: str
    exercise: str
    version: str
    """The fingerprint of the work that the row is about; empty in a row that the teacher added."""
    written: float | None
    override: float | None
    confirmed: bool
    comment: str
    days_late: float | None
    extension: float | None
    case: str
    worth: float | None
    dropped: bool

    @property
    def is_blank(self) -> bool:
        numbers = self.written, self.override, self.days_late, self.extension, self.worth
        return set(numbers) == {None} and not (self.confirmed or self.comment or self.dropped)


class MarksFile(Struct):
    path: Path
    table: Table | None = None
    """None until there is a file."""
    entries: list[Entry] = []
    ignored_columns: list[str] = []


class _Reader:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._columns = {name: table.column(squeezed(name)) for name in COLUMNS}

    def ignored_columns(self) -> list[str]:
        """The teacher's own, unless one looks like a slip of the finger."""
        table, known = self._table, set(self._columns.values())
        lacking = [name for name, column in self._columns.items() if column is None]
        own = [
            table.header.text(column)
            for column in range(len(table.header.cells))
            if column not in known and any(row.text(column) for row in table.rows)
        ]
        for heading in own:
            from difflib import get_close_matches

            if close := get_close_matches(heading.lower()[:100], lacking, 1, 0.75):
                cause = _("unknown column “{name}”; did you mean “{word}”?")
                raise table.error(table.header, cause.format(name=heading, word=close[0]))
        return own

    def entry(self, row: Row) -> Entry:
        self._check_commas(row)
        text = {name: row.text(column) for name, column in self._columns.items()}
        confirmed, dropped = text["override"].lower() == "ok", text["worth"].lower() == "drop"
        if text["version"] and not text["version"].isalnum():
            cause = _("text follows the version; was the file opened with the separator “{sign}”?")
            raise self._table.error(row, cause.format(sign=self._table.separator))
        return Entry(
            row=row,
            student=text["student"] or text["name"],
            exercise=text["exercise"],
            version=text["version"].lower().removeprefix("v"),
            written=self._number(row, "written"),
            override=None if confirmed else self._number(row, "override"),
            confirmed=confirmed,
            comment=text["comment"],
            days_late=self._number(row, "days late"),
            extension=self._number(row, "extension"),
            case=text["case"],
            worth=None if dropped else self._number(row, "worth"),
            dropped=dropped,
        )

    def _number(self, row: Row, column: str) -> float | None:
        text = row.text(self._columns[column])
        if text and number(text) is None:
            words = {"override": _("a number or “ok”"), "worth": _("a number or “drop”")}
            cause = _("{column}: expected {wanted}, such as 2.5 or 2,5, not “{text}”")
            wanted = words.get(column, _("a number"))
            raise self._table.error(
                row, cause.format(column=column, wanted=wanted, text=text[:100])
            )
        return number(text)

    def _check_commas(self, row: Row) -> None:
        """Typed in a text editor, 7,5 would be 7 in one column and 5 in the next."""
        table = self._table
        if table.separator != "," or len(row.cells) == len(table.header.cells):
            return
        for column in (self._columns[name] for name in _NUMERIC):
            if column is not None and row.text(column).isdigit() and row.text(column + 1).isdigit():
                cause = _("“{whole},{part}” may be one number or two; write it with a point")
                raise table.error(
                    row, cause.format(whole=row.text(column), part=row.text(column + 1))
                )


def read_marks(path: Path) -> MarksFile:
    if not path.exists() or not path.stat().st_size:
        return MarksFile(path)
    expected = _("expected “student” and “exercise”")
    faults = Faults()
    table = read_table(path, lambda row: {"student", "exercise"} <= row.words, expected, faults)
    faults.raise_if_any()
    reader = _Reader(table)
    return MarksFile(path, table, list(map(reader.entry, table.rows)), reader.ignored_columns())
