"""This module finds whose work a submission is.

An exact match comes before a loose one. A name that fits two people or groups fits none.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from grader.results import Origin
from grader.sheets import names
from grader.sheets.roster import Person, Roster
from grader.sheets.table import squeezed, words

_ANONYMOUS = ("participant", "deltagare")
_SHORTEST_NAME, _LONGEST_NAME = 3, 30


class Owners(NamedTuple):
    """Lists the people in the roster whose work a submission is."""

    people: list[Person]
    group: str = ""
    """The group's name, if the work is a group's."""
    has_unknown_members: bool = False


_NOBODY = Owners([])


class _Index:
    """Looks up people or groups by one form of what they are called."""

    def __init__(self, form: Callable[[str], str]) -> None:
        self._form = form
        self._found: dict[str, dict[tuple[str, str], Owners]] = defaultdict(dict)

    def add(self, owners: Owners, *texts: str) -> None:
        for text in texts:
            self._found[self._form(text)][owners.group, owners.people[0].id] = owners

    def find(self, text: str) -> list[Owners]:
        return list(self._found.get(self._form(text), {}).values())


def _closest(text: str, *index_lists: list[_Index]) -> list[Owners]:
    """Return all that the text fits in the most exact form in which it fits any."""
    for tier in zip(*index_lists, strict=True):
        found = {(o.group, o.people[0].id): o for index in tier for o in index.find(text)}
        if found:
            return list(found.values())
    return []


def _only(found: list[Owners]) -> Owners:
    return found[0] if len(found) == 1 else _NOBODY


def _shares_a_word(name: str, person: Person) -> bool:
    return any(word in squeezed(name) for word in words(person.name) if len(word) > 1)


def _may_be(name: str, person: Person) -> bool:
    """Tell whether a name leaves room for a match by number."""
    return not person.name or name.casefold() in _ANONYMOUS or _shares_a_word(name, person)


def _is_spelling_of(name: str, person: Person) -> bool:
    return names.letters(name) in (names.accented_spellings(person.name) or {""})


def _common_length(columns: Iterable[tuple[str, ...]]) -> int:
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, columns)))


def _name_in_download(id_: str, name: str, origin: Origin) -> str:
    """Return what the LMS called the work. A roster may since have given it another name."""
    if origin.system == "moodle":
        pattern = rf"(.*?)(?:_{re.escape(id_)})?_assignsubmission_"
    else:
        pattern = rf"(.*?)_(?:LATE_|late_)?{re.escape(id_)}_"
    found = re.match(pattern, origin.entry)
    return found[1] if found else name


class Matcher:
    """Finds a submission's owners in one roster. `ids` are those of all the submissions."""

    def __init__(self, roster: Roster, ids: Collection[str]) -> None:
        self._roster, self._system = roster, roster.system
        self._by_id = {person.id: person for person in roster.people}
        self._name_words = {word for person in roster.people for word in words(person.name)}
        # Each list runs from the exact form to the loosest.
        self._aliases = list(map(_Index, (names.exactly, names.in_any_case, names.loose_id)))
        self._names = list(map(_Index, (names.exactly, names.letters, squeezed)))
        self._groups = list(map(_Index, (names.exactly, names.unspaced, names.loose_group)))
        self._canvas_groups, self._moodle_groups = _Index(names.letters), _Index(names.exactly)
        groups: dict[str, list[Person]] = defaultdict(list)
        for person in roster.people:
            self._add_person(person)
            if person.group:
                groups[self._group_key(person)].append(person)
        for members in groups.values():
            self._add_group(Owners(members, members[0].group))
        # Repositories are named after the assignment and their owners: “lab-1-asaob”.
        split = [id_.split("-") for id_ in ids] if len(ids) > 1 else []
        self._prefix_length = _common_length(zip(*(parts[:-1] for parts in split), strict=False))
        self._suffix_length = _common_length(zip(*(parts[:0:-1] for parts in split), strict=False))

    def _group_key(self, person: Person) -> str:
        """Return what identifies a group. In a typed list, “grupp 7” and “Grupp7” are one."""
        return person.group if self._system == "moodle" else names.unspaced(person.group)

    def _add_person(self, person: Person) -> None:
        owner = Owners([person])
        # Moodle's participant numbers mean nothing outside its own downloads.
        aliases = person.aliases if self._system == "moodle" else [person.id, *person.aliases]
        self._aliases[0].add(owner, *aliases)
        for index in self._aliases[1:]:
            index.add(owner, *aliases, *(alias.partition("@")[0] for alias in aliases))
        if person.name:
            exact, accented, loose = self._names
            exact.add(owner, person.name)
            accented.add(owner, *names.accented_spellings(person.name))
            loose.add(owner, *names.spellings(person.name))

    def _add_group(self, group: Owners) -> None:
        for index in (*self._groups, self._canvas_groups):
            index.add(group, group.group)
        self._moodle_groups.add(group, group.group, names.as_moodle_file(group.group))

    def owners(self, id_: str, name: str, origin: Origin | None) -> Owners:
        origin = origin or Origin()
        if self._was_settled_by_another_roster(origin):
            known = origin.people.items()
            people = [person for pair in known for person in self.same_person(*pair, origin.roster)]
            return Owners(people, name if origin.is_group else "", origin.has_unknown_members)
        if origin.system == "moodle":
            return self._from_moodle(id_, _name_in_download(id_, name, origin))
        if origin.system == "canvas":
            if re.match(r"(?:LATE_|late_)?anon_[0-9A-Za-z]{5}_", origin.entry):
                return _NOBODY  # Its anonymous id may be all digits, and equal to a student's.
            return self._from_canvas(id_, _name_in_download(id_, name, origin))
        return self._from_folder(id_, name)

    def _was_settled_by_another_roster(self, origin: Origin) -> bool:
        """Tell whether to keep the known owners. The LMS's sheet wins, except on unknown groups."""
        if not origin.people or not origin.system or origin.system != self._system:
            return bool(origin.people)
        return origin.is_group and origin.roster != self._system

    def same_person(self, id_: str, name: str, system: str) -> list[Person]:
        """Find a person from another roster in this one. The list has at most one."""
        if system and system == self._system:
            return [self._by_id[id_]] if id_ in self._by_id else []
        known = [] if system == "moodle" else self._known_as(id_).people
        fitting = [p for p in known if not name or _may_be(name, p)]
        return fitting or _only(self._named(name)).people

    def _known_as(self, alias: str) -> Owners:
        if self._system != "moodle" and alias in self._by_id:
            return Owners([self._by_id[alias]])
        return _only(_closest(alias, self._aliases))

    def _named(self, name: str) -> list[Owners]:
        return _closest(name, self._names)

    def _from_moodle(self, id_: str, name: str) -> Owners:
        """Match by Moodle's number, which is a participant's or, just as well, a group's."""
        person = self._by_id.get(id_) if self._system != "canvas" else None
        groups = self._moodle_groups.find(name)
        if self._system != "moodle":
            found = groups or _closest(name, self._groups, self._names)
            is_open = len(found) != 1 and not any(owners.group for owners in found)
            if person and is_open and _may_be(name, person):
                return Owners([person])
            return _only(found)
        if groups:
            return _only(groups)
        return Owners([person]) if person and self._is_participant(name, person) else _NOBODY

    def _is_participant(self, name: str, person: Person) -> bool:
        """Tell whether the name fits. Sites reorder or extend names, or hide them."""
        assert self._roster.worksheet
        word = squeezed(person.row.text(self._roster.worksheet.identifier)).rstrip("0123456789")
        given = squeezed(name)
        if given in _ANONYMOUS or (word and word in given):
            return True
        if not person.name:
            return not person.group
        if person.group:
            return all(part in given for part in words(person.name))
        return _shares_a_word(name, person) or _is_spelling_of(name, person)

    def _from_canvas(self, id_: str, name: str) -> Owners:
        """Match by Canvas's student number. A group has its own name and one member's number."""
        person = self._by_id.get(id_) if self._system != "moodle" else None
        groups = self._canvas_groups.find(name)
        if own := [group for group in groups if person in group.people]:
            return _only(own)
        if person and _is_spelling_of(name, person):
            return Owners([person])
        if person and self._system == "canvas":
            return Owners([person], name or id_, has_unknown_members=True)
        # The roster's ids may be of another kind, and equal to Canvas's by chance.
        found = groups or self._named(name) or _closest(name, self._groups[-1:])
        if found or not (person and _may_be(name, person)):
            return _only(found)
        if self._names_someone_else(name, person):
            return Owners([person], name, has_unknown_members=True)
        return Owners([person])

    def _names_someone_else(self, name: str, person: Person) -> bool:
        rest = squeezed(name)
        for word in words(person.name):
            rest = rest.replace(word, " ", 1)
        return any(
            rest[start : start + length] in self._name_words
            for length in range(_SHORTEST_NAME, _LONGEST_NAME)
            for start in range(len(rest) - length + 1)
        )

    def _from_folder(self, id_: str, name: str) -> Owners:
        if self._system != "moodle" and id_ in self._by_id:
            return Owners([self._by_id[id_]])
        parts = id_.split("-")
        own_parts = parts[self._prefix_length : len(parts) - self._suffix_length]
        for text in (id_, name, "-".join(own_parts)):
            if found := _closest(text, self._aliases, self._names, self._groups):
                return _only(found)
        team = self._team(parts) or self._team(own_parts)
        return Owners(team, name) if team else _NOBODY

    def _team(self, logins: list[str]) -> list[Person]:
        known = [self._known_as(login) for login in logins if not login.isdigit()]
        people = [person for owners in known for person in owners.people]
        return people if len(people) == len(logins) > 1 else []
