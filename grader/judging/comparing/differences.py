"""This module describes a fault, and cuts out the part of a text that shows it."""

import unicodedata
from typing import NamedTuple

from grader.results import Difference, Excerpt
from grader.toolkit import Picture
from grader.translation import _

Span = tuple[int, int]

_LINES_AROUND = 12
_CHARACTERS_AROUND = 600


class Mismatch(Exception):
    """The answer is wrong."""

    def __init__(
        self,
        message: str,
        difference: Difference | None = None,
        picture: Picture | None = None,
        *,
        share: float = 0,
    ) -> None:
        super().__init__(message)
        self.difference, self.picture = difference, picture
        self.share = share


class Fault(NamedTuple):
    """A fault is what a checker objects to, with its place in each of the two texts."""

    message: str
    at: Span
    expected_at: Span


def excerpt(text: str, span: Span) -> Excerpt:
    """Return a span of the text with a few lines on either side."""
    start, end = span
    end = min(end, start + _CHARACTERS_AROUND)
    before = text[max(0, start - _CHARACTERS_AROUND) : start]
    before = "\n".join(before.split("\n")[-_LINES_AROUND:])
    after = "\n".join(text[end : end + _CHARACTERS_AROUND].split("\n")[:_LINES_AROUND])
    return Excerpt(
        before,
        text[start:end],
        after,
        first_line=text.count("\n", 0, start - len(before)) + 1,
        cut_before=len(before) < start,
        cut_after=bool(text[end + len(after) :].strip("\n")),
    )


def common_prefix_length(one: str, other: str) -> int:
    """Find by bisection how many characters the two texts share at their start."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def _around(text: str, at: int) -> str:
    before = "…" if at > 30 else ""
    after = "…" if len(text) > at + 30 else ""
    return before + text[max(0, at - 30) : at + 30] + after


def describe_substitution(actual: str, expected: str) -> str:
    """Say which text was expected and which came, cut so that the difference always shows."""
    at = common_prefix_length(actual, expected)
    message = _("Expected “{expected}”, but got “{actual}”.")
    message = message.format(actual=_around(actual, at), expected=_around(expected, at))
    pair = actual[at : at + 1] + expected[at : at + 1]
    if len(pair) == 2 and not pair.isascii() and pair.isprintable():
        names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, '').lower()})" for c in pair]
        message += " " + _("Yours has {0} in place of {1}.").format(*names)
    return message


def end_of(text: str) -> Span:
    """Return the empty span after the last line of the text."""
    length = len(text.rstrip("\n"))
    return length, length


def mark_difference(
    actual: str, at: Span, expected: str, expected_at: Span, subject: str
) -> Difference:
    """Mark a span of each text. If the two begin alike for long, mark from where they differ."""
    alike = common_prefix_length(actual[slice(*at)], expected[slice(*expected_at)])
    skip = alike if alike > _CHARACTERS_AROUND // 2 else 0
    return Difference(
        excerpt(actual, (at[0] + skip, at[1])),
        excerpt(expected, (expected_at[0] + skip, expected_at[1])),
        subject,
    )
