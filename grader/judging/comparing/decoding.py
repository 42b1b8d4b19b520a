"""This module reads a value from the child's JSON, which the student's program may have forged."""

from collections.abc import Callable, Collection
from typing import Any
lazy from decimal import Decimal
lazy from fractions import Fraction

import msgspec

from grader.toolkit import Array, DataFrame, Instance, Series, Yielded

_MAX_DEPTH = 160
_LONGEST_FRACTION = 100_000
"""This is in bits. Reducing a fraction takes quadratic time."""


class Opaque:
    """Stands in for an object that cannot be sent as data. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind if kind.isprintable() else "unreadable"

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _are(kind: type, *values: Any) -> bool:
    return all(type(value) is kind for value in values)


def _fraction(numerator: Any, denominator: Any) -> Fraction:
    _require(_are(int, numerator, denominator))
    _require(min(numerator.bit_length(), denominator.bit_length()) <= _LONGEST_FRACTION)
    return Fraction(numerator, denominator)


def _decimal(text: Any) -> Decimal:
    _require(_are(str, text))
    value = Decimal(text)
    return Decimal("NaN") if value.is_nan() else value  # A signalling NaN cannot be compared.


def _array(items: Any, shape: Any) -> Array:
    _require(_are(list, items) and _are(tuple, shape) and _are(int, *shape))
    return Array(items, shape)


def _series(items: Any, index: Any) -> Series:
    _require(_are(list, items, index) and len(items) == len(index))
    return Series(items, index)


def _table(rows: Any, columns: Any, index: Any) -> DataFrame:
    _require(_are(list, rows, columns, index) and _are(list, *rows) and len(rows) == len(index))
    _require(all(len(row) == len(columns) for row in rows))
    return DataFrame(rows, columns, index)


_BUILDERS: dict[str, Callable[[list[Any]], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "dict": lambda items: dict(zip(items[::2], items[1::2], strict=True)),
    "int": lambda items: int(items[0], 16),
    "float": lambda items: float(items[0]),
    "complex": lambda items: complex(items[0]),
    "bytes": lambda items: bytes.fromhex(items[0]),
    "fraction": lambda items: _fraction(*items),
    "decimal": lambda items: _decimal(*items),
    "array": lambda items: _array(*items),
    "series": lambda items: _series(*items),
    "table": lambda items: _table(*items),
    "iterator": lambda items: Yielded(items[1:], is_finished=items[0] is True),
    "object": lambda items: Opaque(str(items[0])[:100]),
}


def _with_fields(tag: str, items: list[Any], wanted: Collection[str]) -> Any:
    """Build an instance, under the name of its class or of a base class that is wanted."""
    classes, names, parts = items[0], items[1::2], items[2::2]
    _require(_are(str, classes, *names))
    name = next((name for name in classes.split() if name in wanted), None)
    if tag == "namedtuple" and not name:
        return tuple(parts)
    name = name or classes.split()[0]
    _require(all(text.isprintable() for text in (name, *names)))
    return Instance(name[:100], dict(zip(names, parts, strict=True)))


def _build(data: Any, depth: int, classes: Collection[str]) -> Any:
    if type(data) is dict or depth > _MAX_DEPTH:
        raise ValueError
    if type(data) is not list:
        return data
    tag, items = data[0], [_build(item, depth + 1, classes) for item in data[1:]]
    if tag in ("instance", "namedtuple"):
        return _with_fields(tag, items, classes)
    return _BUILDERS[tag](items)


def from_json(encoded: bytes | msgspec.Raw, classes: Collection[str] = ()) -> Any:
    """Decode a value that the child encoded. Anything malformed becomes an Opaque.

    `classes` are those that the expected value names. A named tuple of any other is a plain tuple.
    """
    try:
        return _build(msgspec.json.decode(encoded), 0, classes)
    except ValueError, TypeError, LookupError, ArithmeticError, RecursionError:
        return Opaque("unreadable")
