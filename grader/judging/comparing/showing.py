"""This module writes a value as text that people can read, and that a spec can hold."""

from collections.abc import Hashable, Iterable
from typing import Any
lazy import cmath
lazy from fractions import Fraction

from grader.course.expected.literals import shape_of
from grader.judging.comparing.differences import Span
from grader.toolkit import Array, DataFrame, Instance, Series, Yielded

Route = tuple[Hashable, ...]
"""A route lists the positions and keys that lead to a part of a value."""

_MARK = "\0"
_PLAIN = (str, float, bool, type(None))
_LONGEST_DECIMAL_INTEGER = 14_000
"""This is in bits. Python refuses to convert a longer one."""


def _step(route: Route | None, key: Hashable) -> Route | None:
    return route[1:] if route and route[0] == key else None


def _items(items: Iterable[Any], route: Route | None) -> list[str]:
    if not route:
        return [_show(item, None) for item in items]
    return [_show(item, _step(route, position)) for position, item in enumerate(items)]


def _one_per_line(rows: list[Any], route: Route | None) -> str:
    return "[\n" + "".join(f"    {row},\n" for row in _items(rows, route)) + "]" if rows else "[]"


def _index(labels: list[Any] | None) -> str:
    if labels is None or labels == list(range(len(labels))):
        return ""
    return f", index={show(labels)}"


def _array(array: Array, route: Route | None) -> str:
    shape = "" if shape_of(array.items) == array.shape else f", shape={show(array.shape)}"
    if len(array.shape) > 1:
        return f"array({_one_per_line(array.items, route)}{shape})"
    return f"array([{', '.join(_items(array.items, route))}]{shape})"


def _instance(instance: Instance, route: Route | None) -> str:
    fields = []
    for key, item in instance.fields.items():
        shown = _show(item, _step(route, key))
        fields.append(f"{key}={shown}" if isinstance(key, str) else shown)
    return f"{instance.name}({', '.join(fields)})"


def _show(value: Any, route: Route | None) -> str:
    if route == ():
        return _MARK + show(value) + _MARK
    if type(value) in _PLAIN:
        return repr(value)
    match value:
        case int():
            return hex(value) if value.bit_length() > _LONGEST_DECIMAL_INTEGER else repr(value)
        case list():
            return f"[{', '.join(_items(value, route))}]"
        case tuple():
            comma = "," if len(value) == 1 else ""
            return f"({', '.join(_items(value, route))}{comma})"
        case dict():
            pairs = (f"{show(k)}: {_show(item, _step(route, k))}" for k, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        case set():
            return "{" + ", ".join(sorted(map(show, value))) + "}" if value else "set()"
        case frozenset():
            return f"frozenset({show(set(value))})" if value else "frozenset()"
        case Array():
            return _array(value, route)
        case Series():
            return f"Series([{', '.join(_items(value.items, route))}]{_index(value.index)})"
        case DataFrame():
            head = f"columns={show(value.columns)}{_index(value.index)}"
            return f"DataFrame({head}, data={_one_per_line(value.rows, route)})"
        case Yielded():
            rest = [] if value.is_finished else ["..."]
            return f"iter([{', '.join([*_items(value.items, route), *rest])}])"
        case Instance():
            return _instance(value, route)
        case complex() if not cmath.isfinite(value):
            return f"complex({value.real}, {value.imag})"
        case Fraction():
            return f"Fraction({show(value.numerator)}, {show(value.denominator)})"
    return repr(value)


def show(value: Any) -> str:
    """Return what repr does, but the same in every process, and for integers of any size."""
    return _show(value, None)


def show_with_span(value: Any, route: Route) -> tuple[str, Span]:
    """Return the value as text, and the span of the part that the route leads to."""
    before, marked, after = _show(value, route).split(_MARK)
    return before + marked + after, (len(before), len(before) + len(marked))
