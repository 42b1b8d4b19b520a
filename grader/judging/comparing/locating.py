"""This module finds the innermost part where a value differs from the expected one."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from grader.judging.comparing.equality import ValueComparer, field_names
from grader.judging.comparing.showing import Route, show
from grader.toolkit import Array, DataFrame, Instance, Series, Yielded


class DifferingPart(NamedTuple):
    """Holds the two parts that differ, and says where each lies in its value."""

    actual: Any
    expected: Any
    path: str = ""
    """This is the way there as Python writes it, such as “[2].x”."""
    actual_route: Route = ()
    expected_route: Route = ()


def _part(actual: Any, expected: Any, path: str, *keys: Hashable) -> DifferingPart:
    return DifferingPart(actual, expected, path, keys, keys)


def _by_position(actual: list[Any], expected: list[Any]) -> Iterator[DifferingPart]:
    for position, pair in enumerate(zip(actual, expected, strict=False)):
        yield _part(*pair, f"[{position}]", position)


def _pairs(comparer: ValueComparer, actual: Any, expected: Any) -> Iterator[DifferingPart]:
    """Yield the parts that belong together, if the two values are built alike."""
    if type(actual) is not type(expected):
        return
    match expected:
        case list() | tuple() if len(actual) == len(expected):
            yield from _by_position(actual, list(expected))
        case dict() if actual.keys() == expected.keys():
            yield from (_part(actual[k], expected[k], f"[{show(k)}]", k) for k in expected)
        case Yielded():
            yield from _by_position(actual.items, expected.items)
        case Array() if actual.shape == expected.shape:
            yield from _by_position(actual.items, expected.items)
        case Series() if comparer.have_same_labels(actual, expected):
            for row, label in enumerate(actual.index):
                yield _part(actual.items[row], expected.items[row], f".loc[{show(label)}]", row)
        case DataFrame() if comparer.have_same_labels(actual, expected):
            for row, label in enumerate(actual.index):
                for column, name in enumerate(actual.columns):
                    cells = actual.rows[row][column], expected.rows[row][column]
                    yield _part(*cells, f".loc[{show(label)}, {show(name)}]", row, column)
        case Instance() if names := field_names(actual, expected):
            for key, name in names.items():
                pair = actual.fields[name], expected.fields[key]
                yield DifferingPart(*pair, f".{name}", (name,), (key,))


def locate(comparer: ValueComparer, actual: Any, expected: Any) -> DifferingPart:
    """Return the first and innermost part that disagrees, of two values that disagree."""
    found = DifferingPart(actual, expected)
    while True:
        if isinstance(found.expected, Array | Series | DataFrame):
            comparer = comparer.for_cells()
        pairs = _pairs(comparer, found.actual, found.expected)
        inner = next((p for p in pairs if not comparer.agree(p.actual, p.expected)), None)
        if inner is None:
            return found
        found = inner._replace(
            path=found.path + inner.path,
            actual_route=found.actual_route + inner.actual_route,
            expected_route=found.expected_route + inner.expected_route,
        )
