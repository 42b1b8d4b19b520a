"""Encode Python values as JSON, so that no object of the student's takes part in a comparison.

None, booleans, text and small integers stand as themselves. All else is a list that begins with
its type. judging/comparing/decoding.py reads them back.
"""

import sys
lazy from collections.abc import Iterable, Iterator
lazy from typing import Any

from .report import Encoded, quote

MAX_DEPTH = 150
MAX_PARTS = 200_000
"""Arrays, tables and dataclasses that hold more are not sent. They may not even be judged."""

_END = object()


class _TooLarge(Exception):
    """The value holds more than MAX_PARTS."""


def _opaque(kind: type, remark: str = "") -> str:
    return f'["object",{quote(remark + ascii(kind.__name__)[1:-1])}]'


def _is_from(kind: type, module: str, name: str) -> bool:
    """Tell whether `kind` is a library's class, without importing that library."""
    known = getattr(sys.modules.get(module), name, None)
    return isinstance(known, type) and known in kind.__mro__


def _class_names(kind: type) -> str:
    return " ".join(base.__name__ for base in kind.__mro__[:-1])


def _cell(value: object) -> object:
    """Return nan for any missing value of a table, and text for its dates and intervals."""
    kind = type(value)
    if value is None or kind.__name__ in ("NAType", "NaTType"):
        return float("nan")
    return str(value) if kind.__module__.startswith(("pandas", "datetime")) else value


def _cells(values: Any) -> list[object]:
    if len(values) > MAX_PARTS:
        raise _TooLarge
    return [_cell(value) for value in values.tolist()]


def _dataclass_parts(value: Any) -> list[object]:
    parts: list[object] = [_class_names(type(value))]
    for field in sys.modules["dataclasses"].fields(value):
        if field.repr:
            parts += [field.name, getattr(value, field.name)]
    return parts


def _taken_apart(value: Any) -> tuple[str, list[object]] | None:
    """Return the tag and the parts of a value from a library that the parent knows."""
    kind = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        return "instance", _dataclass_parts(value)
    if _is_from(kind, "fractions", "Fraction") and _is_from(kind, "numbers", "Rational"):
        return "fraction", [value.numerator, value.denominator]
    if _is_from(kind, "decimal", "Decimal"):
        return "decimal", [sys.modules["decimal"].Decimal.__str__(value)]
    is_array, is_table = _is_from(kind, "numpy", "ndarray"), _is_from(kind, "pandas", "DataFrame")
    if (is_array or is_table) and max((value.size, *value.shape)) > MAX_PARTS:
        raise _TooLarge
    if is_array:
        return "array", [value.tolist(), value.shape]
    if is_table:
        columns = [_cells(column) for _name, column in value.items()]
        rows = [[column[row] for column in columns] for row in range(len(value))]
        return "table", [rows, _cells(value.columns), _cells(value.index)]
    if _is_from(kind, "pandas", "Series"):
        return "series", [_cells(value), _cells(value.index)]
    return None


class _Encoder:
    def __init__(self, draws: int) -> None:
        self._draws = draws
        self._open: list[int] = []
        """These are the ids of the objects that are being taken apart, outermost first."""
        self._parts_left = MAX_PARTS

    def _tagged(self, tag: str, items: Iterable[object], depth: int) -> str:
        parts = [self.encode(item, depth + 1) for item in items]
        return "[" + ",".join([f'"{tag}"', *parts]) + "]"

    def _drawn(self, iterator: Iterator[object], depth: int) -> str:
        # Each item is encoded at once, as a loop would see it, since the next draw may change it.
        items: list[str] = []
        while len(items) < self._draws and (item := next(iterator, _END)) is not _END:
            items.append(self.encode(item, depth + 1))
        is_finished = "true" if len(items) < self._draws else "false"
        return "[" + ",".join(['"iterator"', is_finished, *items]) + "]"

    def _object(self, value: Any, depth: int) -> str:
        kind = type(value)
        if id(value) in self._open:
            return _opaque(kind)
        try:
            found = _taken_apart(value)
        except _TooLarge:
            return _opaque(kind, "very large ")
        except Exception:  # A dataclass may lack a field, for example.
            return _opaque(kind)
        if not found:
            is_drawn = self._draws and hasattr(kind, "__next__")
            return self._drawn(value, depth) if is_drawn else _opaque(kind)
        self._open.append(id(value))
        try:
            return self._tagged(*found, depth)
        except _TooLarge:
            if len(self._open) > 1:
                raise
            return _opaque(kind, "very large ")
        finally:
            self._open.pop()

    def encode(self, value: Any, depth: int) -> str:
        if self._open:
            self._parts_left -= 1
            if self._parts_left < 0:
                raise _TooLarge
        # Subclasses are read through their base, whatever they override.
        kind = type(value)
        if kind is int and -(2**62) < value < 2**62:
            return repr(value)
        if value is None or kind is bool:
            return "null" if value is None else "true" if value else "false"
        if issubclass(kind, str):
            text = str.__str__(value)
            is_valid = text.isascii() or text.encode("utf-8", "replace").decode() == text
            return quote(text) if is_valid else _opaque(kind)
        if issubclass(kind, int):
            return f'["int","{int.__format__(value, "x")}"]'
        if depth >= MAX_DEPTH:
            return _opaque(kind)
        if issubclass(kind, float):
            return f'["float","{float.__repr__(value)}"]'
        if kind is not tuple and issubclass(kind, tuple) and _has_field_names(value):
            pairs = zip(value._fields, tuple.__iter__(value), strict=True)
            parts = [_class_names(kind), *[part for pair in pairs for part in pair]]
            return self._tagged("namedtuple", parts, depth)
        base: Any
        for base in (list, tuple, set, frozenset):
            if issubclass(kind, base):
                return self._tagged(base.__name__, base.__iter__(value), depth)
        for base in (dict, frozendict):
            if issubclass(kind, base):
                parts = [part for pair in base.items(value) for part in pair]
                return self._tagged("dict", parts, depth)
        if issubclass(kind, complex):
            return self._tagged("complex", [complex.__repr__(value)], depth)
        if issubclass(kind, bytes):
            return self._tagged("bytes", [bytes.hex(value)], depth)
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return self.encode(value.item(), depth + 1)
        return self._object(value, depth)


def _has_field_names(value: tuple[object, ...]) -> bool:
    names = getattr(type(value), "_fields", None)
    return type(names) is tuple and len(names) == tuple.__len__(value)


def encode(value: object, draws: int = 0) -> Encoded:
    """Encode the value, with at most `draws` items from each iterator in it."""
    return Encoded(_Encoder(draws).encode(value, 0))
