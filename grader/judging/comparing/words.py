"""This module decides whether a printed word agrees with the expected one."""

import re
from decimal import Decimal

from grader.course.model import Checker
from grader.judging.comparing.pairing import Item
from grader.judging.comparing.tolerance import Tolerance, to_decimal

# Python's own idea of white space takes in the no-break space, which is a wrong character here.
WORD = re.compile(r"[^ \t\n\r\f\v]+")
NUMBER = re.compile(r"[-+]?(?:[0-9]++(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]{1,9})?")
# This finds the numbers in “$14.50” and “3.33.”, but none in “1.2.3”.
_NUMBER_IN_WORD = re.compile(
    r"([-+]?(?<![0-9])(?<![0-9]\.)[0-9]++(?:\.[0-9]++)?(?:[eE][-+]?[0-9]{1,9})?)(?!\.?[0-9])"
)


def _is_whole(number: str) -> bool:
    return number.lstrip("+-").isdigit()


def _pieces(word: str) -> list[str]:
    """Split a word into text and numbers by turns. It begins and ends with text, if only empty."""
    return ["", word, ""] if NUMBER.fullmatch(word) else _NUMBER_IN_WORD.split(word)


class WordComparer:
    """Compares words with one checker's tolerance and its rule for letter case."""

    def __init__(self, checker: Checker) -> None:
        self.fold_case = str.casefold if checker.ignore_case else str
        self.tolerance = Tolerance.of(checker)
        self._has_tolerance = checker.tolerance is not None

    def _numbers_agree(self, actual: str, expected: str, *, stand_alone: bool) -> bool:
        got, wanted = to_decimal(actual), to_decimal(expected)
        if got == wanted and _is_whole(actual) and _is_whole(expected) and not stand_alone:
            return actual == expected  # The zero in “12:05” is part of the answer.
        return self.tolerance.accepts(got, wanted, is_count=_is_whole(expected))

    def agree(self, actual: str, expected: str) -> bool:
        actual, expected = self.fold_case(actual), self.fold_case(expected)
        if actual == expected or not self._has_tolerance:
            return actual == expected
        if NUMBER.fullmatch(actual) and NUMBER.fullmatch(expected):
            return self._numbers_agree(actual, expected, stand_alone=True)
        got, wanted = _NUMBER_IN_WORD.split(actual), _NUMBER_IN_WORD.split(expected)
        return got[::2] == wanted[::2] and all(
            self._numbers_agree(*pair, stand_alone=False)
            for pair in zip(got[1::2], wanted[1::2], strict=True)
        )

    def item(self, words: list[str]) -> Item:
        """Describe a line for pairing.py."""
        key = tuple(map(self.fold_case, words))
        if not self._has_tolerance:
            return Item(key, key)
        shape: list[tuple[str, ...]] = []
        numbers: list[Decimal] = []
        for pieces in map(_pieces, key):
            # “3.” is a number by itself, but “3.0.” is one with a full stop.
            shape.append((*pieces[:-1:2], pieces[-1].removesuffix(".")))
            numbers += map(to_decimal, pieces[1::2])
        return Item(key, tuple(shape), tuple(numbers))
