"""Whose work a submission is. A name that fits two people fits nobody."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from grader.results import Origin
from grader.sheets.roster import Person, Roster
from grader.sheets.table import squeezed, words

_NUMBERED = ("canvas", "moodle")
_ANONYMOUS = ("participant", "deltagare")
_MOST_WORDS = 12


class Owners(NamedTuple):
    people: list[Person]
    is_group: bool = False


def _key(text: str) -> str:
    """A spreadsheet drops the zeros before a number."""
    return squeezed(text).lstrip("0") or text


def spellings(name: str) -> set[str]:
    """Run together, with the surname first or last."""
    parts = words(name)[:_MOST_WORDS]
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def _resembles(name: str, person: Person) -> bool:
    if not person.name or name.casefold() in _ANONYMOUS:
        return True
    return any(word in squeezed(name) for word in words(person.name) if len(word) > 1)


def _shared(columns: Iterable[tuple[str, ...]]) -> int:
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, columns)))


class Matcher:
    def __init__(self, roster: Roster, ids: Collection[str]) -> None:
        """`ids` are those of all the submissions."""
        self._system = roster.system
        self._by_id = {person.id: person for person in roster.people}
        self._by_alias: dict[str, dict[str, Person]] = defaultdict(dict)
        self._by_name: dict[str, dict[str, Person]] = defaultdict(dict)
        self._groups: dict[str, list[Person]] = defaultdict(list)
        for person in roster.people:
            # Moodle's participant numbers mean nothing outside its own downloads.
            own = [] if roster.system == "moodle" else [person.id]
            for alias in (*own, *person.aliases):
                for form in (alias, alias.partition("@")[0]):
                    self._by_alias[_key(form)][person.id] = person
            for spelling in spellings(person.name):
                self._by_name[spelling][person.id] = person
            if group := squeezed(person.group):
                self._groups[group].append(person)
        # Repositories are named after the assignment and their owners: “lab-1-asaob”.
        split = [id_.split("-") for id_ in ids] if len(ids) > 1 else []
        self._start = _shared(zip(*(parts[:-1] for parts in split), strict=False))
        self._end = _shared(zip(*(parts[:0:-1] for parts in split), strict=False))

    def owners(self, id_: str, name: str, origin: Origin | None) -> Owners:
        origin = origin or Origin()
        is_native = origin.system == self._system and not origin.is_group
        if origin.people and not (origin.system and is_native):
            found = [self._again(*person, origin.roster) for person in origin.people.items()]
            return Owners([person for people in found for person in people], origin.is_group)
        if origin.system in _NUMBERED:
            return self._by_number(id_, name, origin.system)
        if people := self._known_as(id_) or self._named(name):
            return Owners(people)
        parts = id_.split("-")
        return (
            self._by_parts(parts)
            or self._by_parts(parts[self._start : len(parts) - self._end])
            or Owners([])
        )

    def _known_as(self, alias: str) -> list[Person]:
        if self._system != "moodle" and alias in self._by_id:
            return [self._by_id[alias]]
        return _only(self._by_alias.get(_key(alias), {}))

    def _named(self, name: str) -> list[Person]:
        return _only(self._by_name.get(squeezed(name), {}))

    def _again(self, id_: str, name: str, system: str) -> list[Person]:
        """Find a person from another roster in this one."""
        if system and system == self._system:
            return [self._by_id[id_]] if id_ in self._by_id else []
        known = [] if system == "moodle" else self._known_as(id_)
        return [person for person in known if not name or _resembles(name, person)] or self._named(
            name
        )

    def _by_number(self, id_: str, name: str, system: str) -> Owners:
        if members := self._groups.get(squeezed(name)):
            return Owners(members, is_group=True)
        # Canvas's anonymous ids may be all digits.
        person = None if name == f"anon_{id_}" else self._by_id.get(id_)
        if system != self._system:
            # The roster's ids may be of another kind, and equal by chance.
            fits = person and not self._system and _resembles(name, person)
            return Owners(self._named(name) or ([person] if person and fits else []))
        if person and _resembles(name, person):
            return Owners([person])
        # For a group, Canvas gives one member's number and Moodle a number of another kind.
        return Owners([person], is_group=True) if person and system == "canvas" else Owners([])

    def _by_parts(self, parts: list[str]) -> Owners | None:
        whole = "-".join(parts)
        if people := self._known_as(whole) or self._named(whole):
            return Owners(people)
        if members := self._groups.get(squeezed(whole)):
            return Owners(members, is_group=True)
        team = [person for part in parts if not part.isdigit() for person in self._known_as(part)]
        return Owners(team, is_group=True) if len(team) == len(parts) > 1 else None


def _only(people: dict[str, Person]) -> list[Person]:
    return list(people.values()) if len(people) == 1 else []
