"""This module decides whether a returned value agrees with the expected one."""

from collections import Counter
from collections.abc import Collection, Hashable
from decimal import Decimal
from fractions import Fraction
from itertools import starmap
from typing import Any
from unicodedata import normalize

from grader.course.model import Checker
from grader.judging.comparing.pairing import Item, Pairing, Unpaired
from grader.judging.comparing.tolerance import Tolerance, to_decimal
from grader.toolkit import Array, DataFrame, Instance, Series, Yielded

_REAL = (int, float)
_EXACT = (Fraction, Decimal)
_HOLDERS = (Array, DataFrame, Series, Yielded)
_SETS = (set, frozenset)


def _key(value: Any) -> Hashable:
    """Return a key that two values share only if they are equal and have the same types."""
    kind: type = type(value)
    if kind in (list, tuple):
        return kind, tuple(map(_key, value))
    if kind in _SETS:
        return set, frozenset(map(_key, value))
    if kind is dict:
        return dict, frozenset(map(_key, value.items()))
    if kind is Instance:
        return kind, value.name, _key(value.fields)
    if kind in _HOLDERS:
        return kind, id(value)
    return kind, value


def _are_both_nan(one: Any, other: Any) -> bool:
    return bool(one != one and other != other)


def field_names(actual: Instance, expected: Instance) -> dict[str | int, str | int] | None:
    """Map each expected field to the actual one. Return None if the classes or fields differ."""
    if actual.name != expected.name or len(actual.fields) != len(expected.fields):
        return None
    order = list(actual.fields)
    names = {key: order[key] if isinstance(key, int) else key for key in expected.fields}
    return names if set(names.values()) == set(order) else None


class ValueComparer:
    """Compares values with one checker's tolerance and its rule for letter case."""

    def __init__(self, checker: Checker, *, is_for_cells: bool = False) -> None:
        self._checker, self._is_for_cells = checker, is_for_cells
        self._ignores_case = checker.ignore_case
        self._has_tolerance = checker.tolerance is not None
        self._tolerance = Tolerance.of(checker)

    def _text(self, text: str) -> str:
        return normalize("NFC", text.casefold() if self._ignores_case else text)

    def for_cells(self) -> ValueComparer:
        """Return a comparer for which 2.0 is 2, since arrays and tables convert freely."""
        return ValueComparer(self._checker, is_for_cells=True)

    def _numbers_agree(self, actual: Any, expected: Any) -> bool:
        is_count = type(expected) is int
        if not self._has_tolerance:
            if is_count and type(actual) is float and not self._is_for_cells:
                return False
            if float not in (type(actual), type(expected)):
                return bool(actual == expected) or _are_both_nan(actual, expected)
        if actual == expected or _are_both_nan(actual, expected):
            return True
        got, wanted = to_decimal(actual), to_decimal(expected)
        are_finite = got.is_finite() and wanted.is_finite()
        return are_finite and self._tolerance.accepts(got, wanted, is_count=is_count)

    def _complex_agree(self, actual: complex, expected: complex) -> bool:
        # The error is measured against the magnitude, since one of the parts may be zero.
        try:
            size, error = to_decimal(abs(expected)), to_decimal(abs(actual - expected))
        except OverflowError:
            return actual == expected
        return actual == expected or self._tolerance.accepts(size + error, size)

    def have_same_labels(self, actual: Any, expected: Series | DataFrame) -> bool:
        """Tell whether two tables or series have the same columns and rows, whatever they hold."""
        if isinstance(expected, Series):
            count = len(expected.items)
        elif self.agree(actual.columns, expected.columns):
            count = len(expected.rows)
        else:
            return False
        if expected.index is None:
            return len(actual.index) == count
        return self.agree(actual.index, expected.index)

    def _holders_agree(self, actual: Any, expected: Array | DataFrame | Series | Yielded) -> bool:
        if isinstance(expected, Yielded):
            if expected.is_finished:
                return actual.is_finished and self.agree(actual.items, expected.items)
            return self.agree(actual.items[: len(expected.items)], expected.items)
        cells = self.for_cells()
        if isinstance(expected, Array):
            return actual.shape == expected.shape and cells.agree(actual.items, expected.items)
        if not cells.have_same_labels(actual, expected):
            return False
        if isinstance(expected, Series):
            return cells.agree(actual.items, expected.items)
        return cells.agree(actual.rows, expected.rows)

    def _instances_agree(self, actual: Instance, expected: Instance) -> bool:
        names = field_names(actual, expected)
        return names is not None and all(
            self.agree(actual.fields[name], expected.fields[key]) for key, name in names.items()
        )

    def agree(self, actual: Any, expected: Any) -> bool:
        kind, actual_kind = type(expected), type(actual)
        if kind in _REAL and actual_kind in _REAL:
            return self._numbers_agree(actual, expected)
        if kind in _EXACT and actual_kind in (kind, int):
            return self._numbers_agree(actual, expected)
        if kind in _SETS and actual_kind in _SETS:
            return len(actual) == len(expected) and not self.unpaired(actual, expected)
        if actual_kind is not kind:
            return False
        if kind in (list, tuple):
            pairs = zip(actual, expected, strict=True)
            return len(actual) == len(expected) and all(starmap(self.agree, pairs))
        if kind is dict:
            entries = actual.items(), expected.items()
            return len(actual) == len(expected) and not self.unpaired(*entries)
        if kind is Instance:
            return self._instances_agree(actual, expected)
        if kind in _HOLDERS:
            return self._holders_agree(actual, expected)
        if kind is complex:
            return self._complex_agree(actual, expected)
        if actual == expected:
            return True
        return kind is str and self._text(actual) == self._text(expected)

    def _shape(self, value: Any, numbers: list[Decimal]) -> Hashable:
        """Return all of a value but its real numbers, which are added to `numbers`."""
        kind: type = type(value)
        if kind in _REAL or kind in _EXACT:
            number = to_decimal(value)
            numbers.append(Decimal("inf") if number.is_nan() else number)  # NaN cannot be sorted.
            return float
        if kind in (list, tuple):
            return kind, tuple(self._shape(part, numbers) for part in value)
        if kind in _SETS:
            return set, self._unordered_shape(value, numbers)
        if kind is dict:
            return dict, self._unordered_shape(value.items(), numbers)
        if kind is Instance:
            return Instance, value.name, self._unordered_shape(value.fields.values(), numbers)
        if kind in (Array, Series, DataFrame):
            return kind, self._shape(value.rows if kind is DataFrame else value.items, numbers)
        if kind in (complex, Yielded):
            return kind
        return kind, self._text(value) if kind is str else value

    def _unordered_shape(self, parts: Collection[Any], numbers: list[Decimal]) -> Hashable:
        inner: list[Decimal] = []
        shapes = Counter(self._shape(part, inner) for part in parts)
        numbers += sorted(inner)
        return frozenset(shapes.items())

    def _item(self, value: Any) -> Item:
        numbers: list[Decimal] = []
        shape = self._shape(value, numbers)
        return Item(_key(value), shape, tuple(numbers))

    def unpaired(self, actual: Collection[Any], expected: Collection[Any]) -> Unpaired | None:
        """Return the first item that has no partner, where the order does not matter."""
        if Counter(map(_key, actual)) == Counter(map(_key, expected)):
            return None
        got, wanted = list(actual), list(expected)
        return Pairing(
            list(map(self._item, got)),
            list(map(self._item, wanted)),
            lambda one, other: self.agree(got[one], wanted[other]),
            self._tolerance,
        ).first_unpaired()
