"""A table holds a sheet's rows under their headings. This module also writes rows as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from grader.errors import SpecError
from grader.limits import MIB
from grader.text import read_decimal
from grader.translation import _, system_language

MAX_SIZE = 64 * MIB
MAX_ROWS = 500_000
MAX_COLUMNS = 20_000
MAX_CELLS = 20_000_000

_NUMBER = re.compile(r"[0-9]{1,9}[.,]?[0-9]{0,20}|[.,][0-9]{1,20}")
_FORMULA = re.compile(r"\s*[=+@-].", re.DOTALL)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def words(text: str) -> list[str]:
    """Split the text into words, in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def squeezed(text: str) -> str:
    """Run the `words` together, so that texts compare equal however they are spaced."""
    return "".join(words(text))


def number(text: str) -> float | None:
    """Read a number with a decimal point or comma. Return None for other text, and for 1,000."""
    return read_decimal(text) if _NUMBER.fullmatch(text) else None


class Row(Struct):
    number: int
    """The row's number as a spreadsheet counts, from 1."""
    cells: list[str]

    @property
    def words(self) -> set[str]:
        """Return the squeezed text of the cells that have any, to compare with known headings."""
        return set(map(squeezed, self.cells)) - {""}

    def text(self, column: int | None) -> str:
        """Return a cell's text, without outer spaces or the signs that mark it as text."""
        cell = self.cells[column].strip() if column is not None and column < len(self.cells) else ""
        if cell.startswith('="') and cell.endswith('"'):
            cell = cell[2:-1]
        return unicodedata.normalize("NFC", cell.removeprefix("'"))


def within_limits(file: Path, rows: Iterable[Row]) -> Iterator[Row]:
    """Pass on the rows that are not empty, and refuse a sheet that is too large."""
    cells = 0
    for row in rows:
        is_filled = bool("".join(row.cells).strip())
        cells += len(row.cells)
        is_too_long = is_filled and row.number > MAX_ROWS
        if is_too_long or len(row.cells) > MAX_COLUMNS or cells > MAX_CELLS:
            raise SpecError(file, row.number, _("the sheet has too many rows or columns"))
        if is_filled:
            yield row


class Table(Struct):
    file: Path
    separator: str
    """This is empty for a workbook."""
    header: Row
    rows: list[Row]
    """The rows below the header that are not empty."""
    length: int
    """The number of the file's last row."""
    tab: str = ""
    """The name of the workbook's tab that holds the table."""

    def column(self, *names: str) -> int | None:
        """Return the index of the first of these squeezed headings that the sheet has."""
        headings = list(map(squeezed, self.header.cells))
        for name in names:
            if headings.count(name) > 1:
                cause = _("two columns are called “{name}”")
                heading = self.header.text(headings.index(name))
                raise self.error(self.header, cause.format(name=heading))
            if name in headings:
                return headings.index(name)
        return None

    def error(self, row: Row, cause: str) -> SpecError:
        return SpecError(self.file, row.number, cause)


def is_formula(text: str) -> bool:
    return bool(_FORMULA.match(text))


def inert(text: str) -> str:
    """Return the text in a form that no spreadsheet takes for a formula."""
    text = _CONTROL.sub(" ", text)
    return f"'{text}" if is_formula(text) else text


def as_csv(rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(map(inert, row) for row in rows)
    return stream.getvalue()


def local_separator(language: str) -> str:
    """Return the separator that Excel expects in this language."""
    return ";" if "sv" in (language, system_language()) else ","


def local_number(digits: str, separator: str) -> str:
    """Write a number for a CSV file, with a decimal comma if the separator is a semicolon."""
    return digits.replace(".", ",") if separator == ";" else digits
