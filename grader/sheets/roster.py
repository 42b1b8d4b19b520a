"""The people in a Canvas gradebook, a Moodle worksheet or a plain list."""

import re

from msgspec import Struct

from grader.sheets.faults import Faults
from grader.sheets.table import Row, Table, squeezed
from grader.translation import _

_MOODLE_ID = ("identifier", "identifierare")
_ID = ("id", "studentid", "userid", "studentnumber", "idnumber", "idnummer", "personnummer")
_LOGIN = ("login", "sisloginid", "username", "anvandarnamn", "github", "githubusername")
_EMAIL = ("email", "emailaddress", "epost", "epostadress", "mail")
_NAME = ("name", "fullname", "studentname", "namn", "helanamnet", "fullstandigtnamn", "student")
_FIRST_NAME = ("firstname", "givenname", "fornamn")
_LAST_NAME = ("lastname", "surname", "efternamn")
_GROUP = ("group", "groupname", "team", "grupp")
_KEYS = (*_ID, *_LOGIN, *_EMAIL, "sisuserid")
_KNOWN = {*_MOODLE_ID, *_KEYS, *_NAME, *_LAST_NAME}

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
    """canvas or moodle, if the ids are that system's own."""
    people: list[Person]
    table: Table


def is_roster_header(row: Row) -> bool:
    return bool(row.words & _KNOWN)


def _system(table: Table) -> str:
    if table.column(*_MOODLE_ID) is not None and table.column("status") is not None:
        return "moodle"
    wanted = [("id",), ("section",), ("student", "lastname")]
    return "canvas" if all(table.column(*names) is not None for names in wanted) else ""


def _people(table: Table, system: str, faults: Faults) -> list[Person]:
    id_column = table.column(
        *_MOODLE_ID * (system == "moodle"), *_ID, *_LOGIN, *_EMAIL, *_MOODLE_ID
    )
    keys = [column for name in _KEYS if (column := table.column(name)) is not None]
    names = [table.column(*_FIRST_NAME), table.column(*_LAST_NAME)]
    whole, group = table.column(*_NAME), table.column(*_GROUP)
    if None in names and whole is not None:
        names = [whole] if names[0] is None else [names[0], whole]
    people = []
    for row in table.rows:
        id_, name = row.text(id_column), " ".join(" ".join(map(row.text, names)).split())
        if _ROUNDED.fullmatch(id_):
            cause = _("a spreadsheet has rounded the id “{id}”; format that column as text")
            faults.add(table.error(row, cause.format(id=id_)))
            continue
        id_ = re.sub(r"^([0-9]+)[.,]0+$", r"\1", id_)
        if system == "moodle":
            id_ = id_[len(id_.rstrip("0123456789")) :]
        if system and (not id_ or squeezed(name) in _TEST_STUDENT):
            continue
        aliases = [alias for alias in map(row.text, keys) if alias]
        if id_ := id_ or next(iter(aliases), name):
            people.append(Person(id_, name, aliases, row.text(group), row))
    return people


def roster_of(table: Table, faults: Faults) -> Roster:
    system = _system(table)
    by_id: dict[str, Person] = {}
    for person in _people(table, system, faults):
        first = by_id.setdefault(person.id, person)
        is_repeat = first.row.cells == person.row.cells and person.id != person.name
        if first is not person and not is_repeat:
            cause = _("“{id}” is also in row {row}; each student needs an id of their own")
            faults.add(table.error(person.row, cause.format(id=person.id, row=first.row.number)))
    if not (by_id or faults.found):
        raise table.error(table.header, _("there are no students below the headings"))
    return Roster(system, list(by_id.values()), table)
