"""This module compares numbers as decimals, so that 0.11 is within 0.01 of 0.1."""

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from typing import NamedTuple

from grader.course.model import Checker

_ARITHMETIC = Context(prec=60, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])
_NINE_DIGITS = Decimal("1e-9")
_HALF = Decimal("0.5")
_LONGEST_INTEGER = 20_000
"""This is in bits. Turning a longer integer into decimal digits takes quadratic time."""


def to_decimal(number: str | int | float | Decimal | Fraction) -> Decimal:
    """Return the number as it is written. One that no decimal holds is infinite."""
    if isinstance(number, int):
        return Decimal(number if number.bit_length() < _LONGEST_INTEGER else "inf")
    if isinstance(number, Fraction):
        return _ARITHMETIC.divide(to_decimal(number.numerator), to_decimal(number.denominator))
    return Decimal(str(number), _ARITHMETIC)


class Tolerance(NamedTuple):
    """A tolerance says how far a number may be from the expected one."""

    amount: Decimal
    relative_from: Decimal | None = None
    """From this size on, `amount` is a share of the expected number. With None, it never is."""

    @classmethod
    def of(cls, checker: Checker) -> Tolerance:
        """Return the checker's own, or else the one that returned floats get."""
        if checker.tolerance is not None:
            return cls(to_decimal(checker.tolerance), Decimal(1) if checker.relative else None)
        return cls(Decimal(0)) if checker.name == "exact" else cls(_NINE_DIGITS, Decimal(0))

    def _allowed(self, expected: Decimal) -> Decimal:
        if self.relative_from is None:
            return self.amount
        size = max(self.relative_from, expected.copy_abs()) or 1
        return _ARITHMETIC.multiply(self.amount, size)

    def accepts(self, actual: Decimal, expected: Decimal, *, is_count: bool = False) -> bool:
        """Tell whether they agree. With `is_count`, a relative tolerance stays below one half."""
        if not (actual.is_finite() and expected.is_finite()):
            return actual == expected
        error = _ARITHMETIC.subtract(actual, expected).copy_abs()
        if is_count and self.relative_from is not None and error >= _HALF:
            return False
        return error <= self._allowed(expected)

    def window(self, actual: Decimal) -> tuple[Decimal, Decimal]:
        """Return bounds that hold every expected number for which `actual` is accepted."""
        if not actual.is_finite():
            return actual, actual
        if self.relative_from is not None and self.amount >= _HALF:
            return Decimal("-inf"), Decimal("inf")
        reach = _ARITHMETIC.multiply(2, self._allowed(actual))
        low, high = _ARITHMETIC.subtract(actual, reach), _ARITHMETIC.add(actual, reach)
        return _ARITHMETIC.next_minus(low), _ARITHMETIC.next_plus(high)
