"""This module finds the same person in each of a term's assignments."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from grader.results import Origin, Results, StudentResult


class Participant(Struct):
    """Holds one person's results over a term."""

    id: str
    name: str
    results: dict[str, list[StudentResult]]
    """The results by assignment. If there are several, it is not known which is this person's."""


class _Appearance(NamedTuple):
    assignment: str
    id: str
    name: str
    result: StudentResult
    keys: list[tuple[str, str]]
    """Appearances that share a key are of the same person."""


def _appearances(assignment: str, student: StudentResult) -> Iterator[_Appearance]:
    origin = student.origin or Origin()
    for id_, name in (origin.people or {student.id: student.name}).items():
        name = name or student.name
        by_name = ("name", unicodedata.normalize("NFC", name).casefold())
        # Moodle numbers the participants anew for each assignment.
        has_own_ids = origin.roster != "moodle" if origin.people else origin.system != "moodle"
        keys = [("id", id_)] if has_own_ids else [by_name]
        if origin.people and not (origin.is_group or origin.absent or origin.roster == "moodle"):
            keys.append(by_name if origin.system == "moodle" else ("id", student.id))
        lasting_id = id_ if has_own_ids else ""
        yield _Appearance(assignment, lasting_id, name, student.for_member(id_), keys)


def participants(term: dict[str, Results]) -> list[Participant]:
    """Return everyone who has a result in any of these assignments."""
    everyone = [
        appearance
        for assignment, results in term.items()
        for student in results.students
        for appearance in _appearances(assignment, student)
    ]
    by_key: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, appearance in enumerate(everyone):
        for key in appearance.keys:
            by_key[key].append(index)
    found, taken = [], set[int]()
    for first in range(len(everyone)):
        same, waiting = [], [first]
        while waiting:
            if (index := waiting.pop()) not in taken:
                taken.add(index)
                same.append(everyone[index])
                waiting += (other for key in everyone[index].keys for other in by_key[key])
        if same:
            found += _people(same)
    return found


def _people(same: list[_Appearance]) -> list[Participant]:
    """Return one person, or one for each of the roster's ids if namesakes have been joined."""
    enrolled: dict[str, list[_Appearance]] = defaultdict(list)
    for appearance in same:
        if appearance.id and appearance.result.origin and appearance.result.origin.people:
            enrolled[appearance.id].append(appearance)
    groups = [same]
    if any(_are_two(one, other) for one in enrolled.values() for other in enrolled.values()):
        rest = [[a] for a in same if not any(a in own for own in enrolled.values())]
        groups = [*enrolled.values(), *rest]
    people = []
    for group in groups:
        named = next((a for own in enrolled.values() for a in own if a in group), group[0])
        results = defaultdict(list)
        for appearance in group:
            results[appearance.assignment].append(appearance.result)
        people.append(Participant(named.id, named.name, dict(results)))
    return people


def _are_two(one: list[_Appearance], other: list[_Appearance]) -> bool:
    """Tell whether two ids are on one assignment's roster, and so belong to two people."""
    return one is not other and bool({a.assignment for a in one} & {a.assignment for a in other})
