"""This module reduces scoring rules to awards: points that each need a set of cases to pass."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from grader.authoring.kattis import settings
from grader.authoring.kattis.package import Unsupported
from grader.authoring.kattis.testdata import SAMPLE, SECRET, DataCase, Folder
from grader.errors import InputError
from grader.translation import _

CaseSet = int
"""A set of cases has one bit for each case, by its number."""


class Award(NamedTuple):
    """An award gives its points if every case in `needs` passes."""

    points: float
    needs: CaseSet


def case_set(cases: Iterable[DataCase]) -> CaseSet:
    return sum(1 << case.number for case in cases)


def union(sets: Iterable[CaseSet]) -> CaseSet:
    return reduce(or_, sets, 0)


def unsupported_scoring(folder: str) -> Unsupported:
    feature = _("the scoring of {name}, which is no sum of points for passed cases and groups")
    return Unsupported(feature.format(name=f"data/{folder}"))


def lowest(parts: list[list[Award]], folder: str) -> list[Award]:
    """Return the awards for the least of several scores, each of which must be all or nothing."""
    if len(parts) == 1 or not all(parts):
        return min(parts, key=len)
    if any(len({award.needs for award in part}) > 1 for part in parts):
        raise unsupported_scoring(folder)
    points = min(sum(award.points for award in part) for part in parts)
    return [Award(points, union(part[0].needs for part in parts))]


def _aggregate(folder: Folder, mode: str, points: float) -> list[Award]:
    cases = list(folder.cases())
    if mode == "sum":
        return [Award(points / len(cases), case_set([case])) for case in cases if points]
    return [Award(points, case_set(cases))] if points else []


def _max_score(folder: Folder, default: str) -> float:
    text = (folder.group.max_score if folder.group else None) or default
    if text == "unbounded":
        feature = _("scores from the output validator ({name} has no max_score)")
        raise Unsupported(feature.format(name=f"data/{folder.name}"))
    return float(text)


def _required(folder: Folder, earlier: dict[str, CaseSet]) -> CaseSet:
    names = settings.as_list(folder.group.require_pass) if folder.group else []
    if unknown := [name for name in names if name not in earlier]:
        cause = _("{folder} requires “{name}”, which is no earlier group.")
        raise InputError(cause.format(folder=f"data/{folder.name}", name=unknown[0]))
    return union(earlier[name] for name in names)


def modern_awards(root: Folder) -> list[Award]:
    """Return the awards that the rules of test_group.yaml give."""
    secret = next(item for item in root.items if item.name == SECRET)
    assert isinstance(secret, Folder)
    to_pass = {SAMPLE: case_set(case for case in root.cases() if case.is_sample)}
    first = _required(secret, to_pass)
    mode = (secret.group.score_aggregation if secret.group else None) or "sum"
    most = _max_score(secret, "100")
    groups = [item for item in secret.items if isinstance(item, Folder) and item.group]
    if groups and len(groups) < len(secret.items):
        raise InputError(_("data/secret must hold either test data groups or cases, not both."))
    parts = []
    for group in groups:
        assert group.group
        required = _required(group, to_pass)
        to_pass[group.name] = case_set(group.cases()) | required
        if mode == "pass-fail":
            first |= required
            continue
        own_mode = group.group.score_aggregation or "pass-fail"
        awards = _aggregate(group, own_mode, _max_score(group, "unbounded"))
        parts.append([Award(points, needs | required) for points, needs in awards])
    parts = parts or [_aggregate(secret, mode, most)]
    awards = lowest(parts, SECRET) if mode == "min" else [a for part in parts for a in part]
    if round(sum(award.points for award in awards), 6) > most:
        raise InputError(_("The groups are worth more than the max_score of data/secret."))
    return [Award(points, needs | first) for points, needs in awards]
