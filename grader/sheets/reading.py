"""This module reads a CSV file or an Excel workbook, whatever stands above its headings."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from grader.errors import SpecError
from grader.sheets.faults import Faults
from grader.sheets.table import MAX_SIZE, Row, Table, within_limits
from grader.text import decode
from grader.translation import _
lazy from grader.sheets.roster import Roster, is_roster_header, roster_of
lazy from grader.sheets.workbooks import read_tabs
lazy from grader.sheets.worksheet import find_worksheet, may_be_worksheet_header

_SEPARATORS = ",;\t"
_ROWS_ABOVE_HEADER = 20
_ZIP_START = b"PK\x03\x04"

IsHeader = Callable[[Row], bool]


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_SIZE + 1)
    except OSError as error:
        raise SpecError(file, 1, error.strerror or str(error)) from None
    if len(content) > MAX_SIZE:
        raise SpecError(file, 1, _("the file is larger than 64 MiB"))
    return content


def _csv_rows(file: Path, text: str, separator: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_SIZE)
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, cells)
    except csv.Error:
        cause = _("a quotation mark in this row is not closed, or text follows it")
        raise SpecError(file, number + 1, cause) from None


def _header(rows: Iterable[Row], is_header: IsHeader) -> Row | None:
    """Find the row of headings. A title above it may hold a known word, but is narrower."""
    found = []
    with suppress(SpecError):  # Quotes make no sense with the wrong separator.
        for row in islice(rows, _ROWS_ABOVE_HEADER):
            if is_header(row):
                found.append(row)
    wide = [row for row in found if len(row.words) > 1]
    return next(iter(wide or found), None)


def _below(header: Row, rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.number > header.number and row.cells != header.cells]


def _csv_table(file: Path, text: str, is_header: IsHeader) -> Table | None:
    if "\0" in text:
        cause = _("this is neither CSV nor .xlsx (perhaps UTF-16 or .xls); save it as one of those")
        raise SpecError(file, 1, cause)
    headers = [
        (header, separator)
        for separator in _SEPARATORS
        if (header := _header(within_limits(file, _csv_rows(file, text, separator)), is_header))
    ]
    if not headers:
        return None
    header, separator = max(headers, key=lambda pair: len(pair[0].cells))
    rows = list(within_limits(file, _csv_rows(file, text, separator)))
    length = sum(1 for _row in _csv_rows(file, text, separator))
    return Table(file, separator, header, _below(header, rows), length)


def _workbook_table(file: Path, content: bytes, is_header: IsHeader) -> Table | None:
    tables = [
        Table(file, "", header, _below(header, rows), rows[-1].number, tab)
        for tab, rows in read_tabs(file, content).items()
        if (header := _header(rows, is_header))
    ]
    filled = [table for table in tables if table.rows]
    if len(filled) > 1:
        cause = _("the tabs {tabs} all have such headings; hide or delete all but one")
        raise SpecError(file, 1, cause.format(tabs=", ".join(f"“{t.tab}”" for t in filled)))
    return next(iter(filled or tables), None)


def _find_table(file: Path, is_header: IsHeader) -> Table | None:
    content = _content(file)
    if content.startswith(_ZIP_START):
        return _workbook_table(file, content, is_header)
    return _csv_table(file, decode(content), is_header)


def _checked(file: Path, table: Table | None, expected: str, faults: Faults) -> Table:
    """Return the table without its overfull rows, which become faults. Raise if there is none."""
    if not table:
        cause = _("no row of headings was found; {expected}")
        raise SpecError(file, 1, cause.format(expected=expected))
    cause = _("this row has more cells than there are headings; put quotes around “{sign}”")
    sound = []
    for row in table.rows:
        if table.separator and "".join(row.cells[len(table.header.cells) :]).strip():
            faults.add(table.error(row, cause.format(sign=table.separator)))
        else:
            sound.append(row)
    table.rows = sound
    return table


def read_table(file: Path, is_header: IsHeader, expected: str, faults: Faults) -> Table:
    """Read a sheet. `expected` tells the user which headings `is_header` accepts.

    A faulty row is left out and added to `faults`, which the caller raises along with its own.
    A file that cannot be read at all raises at once.
    """
    return _checked(file, _find_table(file, is_header), expected, faults)


def read_roster(file: Path) -> Roster:
    table = _find_table(file, is_roster_header)
    if not table or table.header.number > 1:
        # A worksheet in another language shows what it is only by its rows. What seemed to be
        # the headings may be one of those, where a cell says “Student”.
        other = _find_table(file, may_be_worksheet_header)
        table = other if other and find_worksheet(other) else table
    expected = _("expected “id” and “name”, a Canvas gradebook, or an unaltered Moodle worksheet")
    faults = Faults()
    roster = roster_of(_checked(file, table, expected, faults), faults)
    faults.raise_if_any()
    return roster
