"""This module reads the people in a Canvas gradebook, a Moodle worksheet or a plain list."""

import re
from collections.abc import Iterator

from msgspec import Struct

from grader.sheets.faults import Faults
from grader.sheets.table import Row, Table, squeezed
from grader.sheets.worksheet import IDENTIFIER_HEADINGS, NAME_HEADINGS, Worksheet, find_worksheet
from grader.translation import _

_ID = ("id", "studentid", "userid", "studentnumber", "idnumber", "idnummer", "personnummer")
_LOGIN = ("login", "sisloginid", "username", "anvandarnamn", "github", "githubusername")
_EMAIL = ("email", "emailaddress", "epost", "epostadress", "mail")
_NAME = ("name", *NAME_HEADINGS, "studentname", "namn", "student")
_FIRST_NAME = ("firstname", "givenname", "fornamn")
_LAST_NAME = ("lastname", "surname", "efternamn")
_GROUP = ("group", "groupname", "team", "grupp")
_KEYS = (*_ID, *_LOGIN, *_EMAIL, "sisuserid")
_KNOWN = {*IDENTIFIER_HEADINGS, *_KEYS, *_NAME, *_LAST_NAME}

_TEST_STUDENT = ("studenttest", "teststudent")
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+", re.IGNORECASE)


class Person(Struct):
    id: str
    name: str
    aliases: list[str]
    """Logins, addresses and other ids."""
    group: str
    row: Row


class Roster(Struct):
    system: str
    """This is “canvas” or “moodle” if the ids are that system's own."""
    people: list[Person]
    table: Table
    worksheet: Worksheet | None = None
    """The columns, if the system is Moodle."""


def is_roster_header(row: Row) -> bool:
    return bool(row.words & _KNOWN)


def _is_canvas(table: Table) -> bool:
    wanted = [("id",), ("section",), ("student", "lastname")]
    return all(table.column(*names) is not None for names in wanted)


def _key_columns(table: Table) -> list[int]:
    return [column for name in _KEYS if (column := table.column(name)) is not None]


def _participants(table: Table, worksheet: Worksheet) -> Iterator[Person]:
    keys = [column for column in _key_columns(table) if column != worksheet.identifier]
    for row in table.rows:
        identifier = row.text(worksheet.identifier)
        if id_ := identifier[len(identifier.rstrip("0123456789")) :]:
            # In an unknown language, an address is the only identity field that can be told.
            fields = [] if worksheet.language else map(row.text, range(worksheet.grade or 0))
            aliases = [*filter(None, map(row.text, keys)), *(f for f in fields if "@" in f)]
            name = " ".join(row.text(worksheet.name).split())
            yield Person(id_, name, aliases, row.text(worksheet.group), row)


def _people(table: Table, system: str, faults: Faults) -> Iterator[Person]:
    id_column = table.column(*_ID, *_LOGIN, *_EMAIL, *IDENTIFIER_HEADINGS)
    keys = _key_columns(table)
    names = [table.column(*_FIRST_NAME), table.column(*_LAST_NAME)]
    whole, group = table.column(*_NAME), table.column(*_GROUP)
    if None in names and whole is not None:
        names = [whole] if names[0] is None else [names[0], whole]
    for row in table.rows:
        id_ = row.text(id_column)
        name = " ".join(word for column in names for word in row.text(column).split())
        if _ROUNDED.fullmatch(id_):
            cause = _("a spreadsheet has rounded the id “{id}”; format that column as text")
            faults.add(table.error(row, cause.format(id=id_)))
            continue
        id_ = re.sub(r"^([0-9]+)[.,]0+$", r"\1", id_)
        if system == "canvas" and (not id_ or squeezed(name) in _TEST_STUDENT):
            continue
        aliases = [alias for alias in map(row.text, keys) if alias]
        if id_ := id_ or next(iter(aliases), name):
            yield Person(id_, name, aliases, row.text(group), row)


def roster_of(table: Table, faults: Faults) -> Roster:
    if worksheet := find_worksheet(table):
        system, people = "moodle", _participants(table, worksheet)
    else:
        system = "canvas" if _is_canvas(table) else ""
        people = _people(table, system, faults)
    by_id: dict[str, Person] = {}
    for person in people:
        first = by_id.setdefault(person.id, person)
        is_repeat = first.row.cells == person.row.cells and person.id != person.name
        if first is not person and not is_repeat:
            cause = _("“{id}” is also in row {row}; each student needs an id of their own")
            faults.add(table.error(person.row, cause.format(id=person.id, row=first.row.number)))
    if not (by_id or faults.found):
        raise table.error(table.header, _("there are no students below the headings"))
    return Roster(system, list(by_id.values()), table, worksheet)
