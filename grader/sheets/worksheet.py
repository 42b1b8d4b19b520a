"""This module finds the columns of Moodle's grading worksheet, in any language.

English and Swedish headings are known by name, so their columns may have been moved. The others
are found by what the cells hold, and by the order that Moodle writes them in:

    identifier, [name, identity fields], status, [dates], [group], [markers], grade,
    maximum or scale, [workflow state], can be changed, [submitted at, [online text]],
    graded at, [feedback comments]
"""

import re
from collections import defaultdict

from msgspec import Struct, structs

from grader.sheets.table import Row, Table, number, squeezed

IDENTIFIER_HEADINGS = ("identifier", "identifierare")
NAME_HEADINGS = ("fullname", "helanamnet", "fullstandigtnamn")

_HEADINGS = {
    "identifier": IDENTIFIER_HEADINGS,
    "name": NAME_HEADINGS,
    "status": ("status",),
    "group": ("group", "grupp"),
    "grade": ("grade", "betyg"),
    "maximum": ("maximumgrade", "maxbetyg", "maximaltbetyg"),
    "scale": ("scale", "skala"),
    "can_be_changed": ("gradecanbechanged", "betygkanandras"),
    "submitted_at": ("lastmodifiedsubmission", "senastmodifieratinlamning"),
    "graded_at": ("lastmodifiedgrade", "senastmodifieratbetyg"),
    "feedback": ("feedbackcomments", "aterkopplingskommentarer"),
}
_FEWEST_COLUMNS = 6
_IDENTIFIER = re.compile(r"([^0-9]+)[0-9]+")
_YEAR = re.compile(r"\d{4}")
_DATE_OR_MARK = re.compile(r"\d{4}.*\d[:.]\d\d|^\d+[.,]\d\d$")
_BETWEEN_STATUSES = " - "
# How a status begins in English and in Swedish, squeezed.
_NOTHING = ("nosubmission", "noattempt", "ingen")
_DRAFT = ("draft", "utkast")
_LOCKED = ("no", "nej")


class Worksheet(Struct, kw_only=True):
    """Holds each column's index, or None where the sheet lacks that column."""

    identifier: int | None = None
    name: int | None = None
    status: int | None = None
    group: int | None = None
    grade: int | None = None
    maximum: int | None = None
    scale: int | None = None
    can_be_changed: int | None = None
    submitted_at: int | None = None
    graded_at: int | None = None
    feedback: int | None = None
    language: str = ""
    """en or sv; empty for a language whose words are not known."""

    def shows_hand_in(self, row: Row) -> bool:
        """Tell whether Moodle may have work from this student, be it only a draft."""
        if _YEAR.search(row.text(self.submitted_at)):
            return True
        status = squeezed(row.text(self.status)) if self.language else ""
        return bool(status) and not status.startswith(_NOTHING)

    def is_draft(self, row: Row) -> bool:
        return squeezed(row.text(self.status)).startswith(_DRAFT)

    def is_locked(self, row: Row) -> bool:
        return squeezed(row.text(self.can_be_changed)) in _LOCKED

    def was_graded(self, row: Row) -> bool:
        return bool(_YEAR.search(row.text(self.graded_at)))


def may_be_worksheet_header(row: Row) -> bool:
    return sum(not word.isdigit() for word in row.words) >= _FEWEST_COLUMNS


def _values(table: Table, column: int) -> set[str]:
    return {row.text(column) for row in table.rows}


def _holds_times(table: Table, column: int) -> bool:
    return all(value == "-" or _YEAR.search(value) for value in _values(table, column))


def _holds_limit(table: Table, column: int) -> bool:
    """Tell whether every row has the same number, or the same lines: a maximum or a scale."""
    values = _values(table, column)
    return len(values) == 1 and all(number(value) or "\n" in value for value in values)


def _holds_statuses(table: Table, column: int) -> bool:
    return any(_BETWEEN_STATUSES in f"{value} " for value in _values(table, column))


def _holds_addresses(table: Table, column: int) -> bool:
    return all("@" in value for value in _values(table, column))


def _may_hold_groups(table: Table, column: int) -> bool:
    """Tell whether the column is filled in every row, and not just with dates or marks."""
    values = _values(table, column)
    return "" not in values and not all(map(_DATE_OR_MARK.search, values))


def _holds_names(table: Table, column: int) -> bool:
    are_distinct = 2 * len(_values(table, column)) > len(table.rows)
    return are_distinct and not (_holds_addresses(table, column) or _holds_statuses(table, column))


def _participants_only(table: Table) -> Table | None:
    """Leave out rows that a teacher has added, such as a total. Most must share Moodle's word."""
    by_word: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        if found := _IDENTIFIER.fullmatch(row.text(0)):
            by_word[found[1]].append(row)
    rows = max(by_word.values(), key=len, default=[])
    return structs.replace(table, rows=rows) if 2 * len(rows) > len(table.rows) else None


def _by_position(whole: Table) -> Worksheet | None:
    if not (table := _participants_only(whole)):
        return None
    width = len(table.header.cells)
    for limit in range(3, width - 1):
        # The grades too may all be alike, but then the maximum follows them.
        if not _holds_limit(table, limit) or _holds_limit(table, limit + 1):
            continue
        times = [column for column in range(limit + 1, width) if _holds_times(table, column)]
        if times and times[0] <= limit + 3:
            return _around(table, limit, times)
    return None


def _group_column(table: Table, last_identity: int, grade: int) -> int | None:
    """Find the group's column. It follows the status and any dates, and markers may follow it."""
    between = range(last_identity + 1, grade)
    status = next((column for column in between if _holds_statuses(table, column)), None)
    # Before 4.5, a status may have no dash to know it by. Then only the last column is tried.
    candidates = between[1:][-1:] if status is None else range(status + 1, grade)
    return next((column for column in candidates if _may_hold_groups(table, column)), None)


def _around(table: Table, limit: int, times: list[int]) -> Worksheet:
    """Place the other columns, given those of the maximum or scale and of the times."""
    is_scale = "\n" in table.rows[0].text(limit)
    name = 1 if limit > 3 and _holds_names(table, 1) else None
    addresses = [column for column in range(1, limit) if _holds_addresses(table, column)]
    return Worksheet(
        identifier=0,
        name=name,
        group=_group_column(table, max([name or 0, *addresses]), limit - 1),
        grade=limit - 1,
        maximum=None if is_scale else limit,
        scale=limit if is_scale else None,
        can_be_changed=times[0] - 1,
        submitted_at=times[0] if len(times) > 1 else None,
        graded_at=times[-1],
        feedback=times[-1] + 1 if times[-1] + 1 < len(table.header.cells) else None,
    )


def find_worksheet(table: Table) -> Worksheet | None:
    """Return the columns, if the table is a Moodle worksheet."""
    placed = _by_position(table)
    if table.column(*IDENTIFIER_HEADINGS) is None or table.column("status") is None:
        return placed
    named = {field: table.column(*headings) for field, headings in _HEADINGS.items()}
    language = "en" if "identifier" in table.header.words else "sv"
    # Sites and versions word some headings in their own way.
    guessed = structs.asdict(placed or Worksheet())
    for field in named.keys() - {"group", "feedback"}:
        if named[field] is None:
            named[field] = guessed[field]
    if named["feedback"] is None and language == "sv":
        named["feedback"] = guessed["feedback"]
    return Worksheet(**named, language=language)
