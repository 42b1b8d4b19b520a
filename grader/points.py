"""Points are added exactly, as fractions, and are rounded only to be shown."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

Number = float | Fraction

_HUNDREDTH = Fraction(1, 100)


@lru_cache(maxsize=4096, typed=True)
def exact(value: Number) -> Fraction:
    """Return the number as it was typed: one tenth for 0.1, and not the float nearest to it."""
    return Fraction(str(value))


def exact_sum(values: Iterable[Number]) -> Fraction:
    return sum(map(exact, values), Fraction())


def _to_hundredths(value: Fraction) -> Fraction:
    return math.floor(value * 100 + Fraction(1, 2)) * _HUNDREDTH


@lru_cache(maxsize=4096, typed=True)
def rounded(value: Number, most: Number | None = None) -> float:
    """Round to two decimals, halves upwards. A score below `most` never becomes full marks."""
    shown = _to_hundredths(exact(value))
    if most is not None and exact(value) < exact(most):
        shown = min(shown, max(Fraction(), _to_hundredths(exact(most)) - _HUNDREDTH))
    return float(shown)
