"""This checker acts as Kattis's default output validator. Imported exercises name this module."""

import math
import re
import string
from collections.abc import Sequence
from itertools import zip_longest

from grader.judging.comparing.differences import common_prefix_length, describe_substitution
from grader.judging.comparing.words import NUMBER, WORD
from grader.text import clip
from grader.toolkit import Attempt, Wrong
from grader.translation import _

_WORD_OR_SPACE = re.compile(rf"{WORD.pattern}|\s", re.ASCII)
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


def _number(token: str) -> float | None:
    return float(token) if NUMBER.fullmatch(token) and math.isfinite(float(token)) else None


def _shown(token: str) -> str:
    return repr(token)[1:-1] if token in string.whitespace else clip(token, 200)


class DefaultValidator:
    patience = 60

    def __init__(self, flags: Sequence[str]) -> None:
        """Raise ValueError for a flag that is unknown or lacks its number."""
        self._tolerances: dict[str, float] = {}
        words = iter(flags)
        for flag in words:
            if flag in _TOLERANCES:
                if (tolerance := _number(next(words, ""))) is None or tolerance < 0:
                    raise ValueError(flag)
                self._tolerances |= dict.fromkeys(_TOLERANCES[flag], tolerance)
            elif flag not in ("case_sensitive", "space_change_sensitive"):
                raise ValueError(flag)
        self._folding = {} if "case_sensitive" in flags else _ASCII_LOWER
        self._token = _WORD_OR_SPACE if "space_change_sensitive" in flags else WORD

    def agrees_with_tokens(self, answer: str) -> bool:
        """Tell whether the built-in checker `tokens` passes exactly the same outputs."""
        is_folded = self._folding and answer.lower() != answer.upper()
        return answer.isascii() and self._token is WORD and not (self._tolerances or is_folded)

    def _same(self, got: str, wanted: str) -> bool:
        if not self._tolerances or (answer := _number(wanted)) is None:
            return got.translate(self._folding) == wanted.translate(self._folding)
        if (value := _number(got)) is None:
            return False
        absolute = self._tolerances.get("absolute", 0)
        relative = self._tolerances.get("relative", 0)
        return abs(value - answer) <= max(absolute, relative * abs(answer))

    def __call__(self, attempt: Attempt) -> None:
        output, expected = attempt.output, attempt.expected
        tokens = self._token.finditer
        # Going token by token is slow, so it starts with the first one that differs.
        alike = common_prefix_length(output, expected)
        start = 1 + max(output.rfind(space, 0, alike) for space in string.whitespace)
        for got, wanted in zip_longest(tokens(output, start), tokens(expected, start)):
            if not wanted:
                message = _("The answer goes on with “{extra}”, where it should have ended.")
                raise Wrong(message.format(extra=_shown(got[0])), at=got.span())
            if not got:
                message = _("The answer ends where “{lacking}” should come.")
                end = len(output)
                raise Wrong(message.format(lacking=_shown(wanted[0])), at=(end, end))
            if got[0] != wanted[0] and not self._same(got[0], wanted[0]):
                raise Wrong(describe_substitution(_shown(got[0]), _shown(wanted[0])), at=got.span())
