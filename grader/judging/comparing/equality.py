"""This module decides whether a returned value agrees with the expected one."""

from collections import Counter
from collections.abc import Collection, Hashable
from decimal import Decimal
from itertools import starmap
from typing import Any
from unicodedata import normalize

from grader.course.model import Checker
from grader.judging.comparing.pairing import Item, Pairing, Unpaired
from grader.judging.comparing.tolerance import Tolerance, to_decimal

_REAL = (int, float)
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
    return kind, value


class ValueComparer:
    """Compares values with one checker's tolerance and its rule for letter case."""

    def __init__(self, checker: Checker) -> None:
        self._ignores_case = checker.ignore_case
        self._has_tolerance = checker.tolerance is not None
        self._tolerance = Tolerance.of(checker)

    def _text(self, text: str) -> str:
        return normalize("NFC", text.casefold() if self._ignores_case else text)

    def _numbers_agree(self, actual: float, expected: float) -> bool:
        is_count = type(expected) is int
        if is_count and not self._has_tolerance:
            return type(actual) is int and actual == expected
        got, wanted = to_decimal(actual), to_decimal(expected)
        if not (got.is_finite() and wanted.is_finite()) or actual == expected:
            return actual == expected
        return self._tolerance.accepts(got, wanted, is_count=is_count)

    def _complex_agree(self, actual: complex, expected: complex) -> bool:
        # The error is measured against the magnitude, since one of the parts may be zero.
        try:
            size, error = to_decimal(abs(expected)), to_decimal(abs(actual - expected))
        except OverflowError:
            return actual == expected
        return actual == expected or self._tolerance.accepts(size + error, size)

    def agree(self, actual: Any, expected: Any) -> bool:
        kind, actual_kind = type(expected), type(actual)
        if kind in _REAL and actual_kind in _REAL:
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
        if kind is complex:
            return self._complex_agree(actual, expected)
        if actual == expected:
            return True
        return kind is str and self._text(actual) == self._text(expected)

    def _shape(self, value: Any, numbers: list[Decimal]) -> Hashable:
        """Return all of a value but its real numbers, which are added to `numbers`."""
        kind: type = type(value)
        if kind in _REAL:
            number = to_decimal(value)
            numbers.append(Decimal("inf") if number.is_nan() else number)  # NaN cannot be sorted.
            return float
        if kind in (list, tuple):
            return kind, tuple(self._shape(part, numbers) for part in value)
        if kind in (*_SETS, dict):
            inner: list[Decimal] = []
            parts = value.items() if kind is dict else value
            shapes = Counter(self._shape(part, inner) for part in parts)
            numbers += sorted(inner)
            return kind is dict, frozenset(shapes.items())
        if kind is complex:
            return complex
        return kind, self._text(value) if kind is str else value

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
