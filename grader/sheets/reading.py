"""Reading a CSV file, whichever separator it has and whatever stands above its headings."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from grader.course.document import MAX_FILE_SIZE, read_text
from grader.errors import SpecError
from grader.sheets.roster import Roster, is_roster_header, roster_of
from grader.sheets.table import Row, Table, squeezed
from grader.translation import _

MAX_ROWS = 500_000
MAX_COLUMNS = 20_000

_SEPARATORS = ",;\t"
_ROWS_ABOVE_HEADER = 20


def _rows(file: Path, text: str, separator: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_SIZE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
                raise SpecError(file, number, _("the sheet has too many rows or columns"))
            yield Row(number, cells)
    except csv.Error:
        cause = _("a quotation mark in this row is not closed, or text follows it")
        raise SpecError(file, number + 1, cause) from None


def read_table(file: Path, is_header: Callable[[set[str]], bool], expected: str) -> Table:
    """`is_header` is given a row's squeezed cells. `expected` tells the user what it accepts."""
    if file.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise SpecError(file, 1, _("save this sheet as “CSV UTF-8”, and name that file"))
    text = read_text(file)
    headers: list[tuple[Row, str]] = []
    for separator in _SEPARATORS:
        with suppress(SpecError):  # Quotes make no sense with the wrong separator.
            first = islice(_rows(file, text, separator), _ROWS_ABOVE_HEADER)
            found = (row for row in first if is_header(set(map(squeezed, row.cells))))
            headers += ((row, separator) for row in islice(found, 1))
    if not headers:
        raise SpecError(
            file, 1, _("no row of headings was found; {expected}").format(expected=expected)
        )
    header, separator = max(headers, key=lambda pair: len(pair[0].cells))
    rows = list(_rows(file, text, separator))
    body = [
        r for r in rows[header.number :] if "".join(r.cells).strip() and r.cells != header.cells
    ]
    table = Table(file, separator, header, body, len(rows))
    for row in body:
        if "".join(row.cells[len(header.cells) :]).strip():
            cause = _("this row has more cells than there are headings; put quotes around “{sign}”")
            raise table.error(row, cause.format(sign=separator))
    return table


def read_roster(file: Path) -> Roster:
    expected = _(
        "expected “id” and “name”, a Canvas gradebook, or a Moodle worksheet in English or Swedish"
    )
    return roster_of(read_table(file, is_roster_header, expected))
