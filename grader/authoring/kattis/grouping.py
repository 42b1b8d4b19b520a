"""This module turns awards into groups that give the same score for every outcome of the cases."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from grader.authoring.kattis.awards import (
    Award,
    CaseSet,
    case_set,
    modern_awards,
    union,
    unsupported_scoring,
)
from grader.authoring.kattis.legacy_awards import legacy_awards
from grader.authoring.kattis.testdata import SAMPLE, SECRET, DataCase, DataTree, Folder
from grader.course.spec import GroupSpec

_Stretch = tuple[str, list[DataCase]]


class ScoredGroup(NamedTuple):
    spec: GroupSpec
    """It lacks only its cases."""
    cases: list[DataCase]
    to_pass: CaseSet
    """These are its own cases, and those of every group that it requires, directly or not."""


def _stretches(folder: Folder, every_folder: bool) -> Iterator[_Stretch]:
    """Yield each stretch of cases that follow one another in a test data group, with a name."""
    if folder.name and not every_folder:
        inner = [item for item in folder.items if isinstance(item, Folder) and item.group]
        if not inner:
            yield folder.name, list(folder.cases())
            return
    for is_case, stretch in groupby(folder.items, lambda item: isinstance(item, DataCase)):
        items = list(stretch)
        if is_case:
            name = folder.name if len(items) == len(folder.items) else items[0].name
            yield name, [item for item in items if isinstance(item, DataCase)]
        for item in items:
            if isinstance(item, Folder):
                yield from _stretches(item, every_folder)


class _Grouping:
    def __init__(self, awards: list[Award]) -> None:
        self.groups: list[ScoredGroup] = []
        self._by_last_case: dict[int, dict[CaseSet, float]] = defaultdict(lambda: defaultdict(int))
        for points, needs in awards:
            self._by_last_case[needs.bit_length() - 1][needs] += points

    def _requirements(self, needs: CaseSet, name: str) -> list[str]:
        names = []
        left = needs
        for group in reversed(self.groups):
            if left >> group.cases[-1].number and not group.to_pass & ~needs:
                names.append(group.spec.name)
                left &= ~group.to_pass
            if not left:
                break
        if left:
            raise unsupported_scoring(name)
        return names[::-1]

    def add(self, name: str, cases: list[DataCase]) -> None:
        own = case_set(cases)
        awards = {n: p for case in cases for n, p in self._by_last_case[case.number].items()}
        before = union(awards) & ~own
        is_whole = awards.keys() == {before | own}
        singles = {before | case_set([case]) for case in cases}
        is_even = awards.keys() == singles and len(set(awards.values())) == 1
        if is_whole or is_even or not awards:
            spec = GroupSpec(
                name=name,
                points=round(sum(awards.values()), 6),
                all_or_nothing=is_whole,
                requires=self._requirements(before, name),
                hidden=not cases[0].is_sample,
            )
            self.groups.append(ScoredGroup(spec, cases, before | own))
        elif len(cases) == 1:
            raise unsupported_scoring(name)
        else:
            for case in cases:
                self.add(case.name, [case])


def scored_groups(tree: DataTree, is_scoring: bool) -> list[ScoredGroup]:
    if is_scoring:
        awards = legacy_awards(tree.root) if tree.has_legacy_scores else modern_awards(tree.root)
        stretches = list(_stretches(tree.root, tree.has_legacy_scores))
    else:
        cases = list(tree.root.cases())
        awards = [Award(1, case_set(cases))]
        by_kind = groupby(cases, lambda case: SAMPLE if case.is_sample else SECRET)
        stretches = [(name, list(stretch)) for name, stretch in by_kind]
    grouping = _Grouping(awards)
    for name, cases in stretches:
        grouping.add(name, cases)
    return grouping.groups
