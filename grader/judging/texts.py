"""The built-in checkers for text. Each finds the first fault, or None."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from grader.course.model import Checker
from grader.judging.differences import Mismatch, Span, contrast, first_difference
from grader.text import clip
from grader.toolkit import Sentence, Wrong, lines
from grader.translation import _

# Python's own idea of white space takes in the no-break space, which is a wrong character here.
WORD = re.compile(r"[^ \t\n\r\f\v]+")
_INTEGER = re.compile(r"([-+]?)0*([0-9]+)")
NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class Fault(NamedTuple):
    message: str
    at: Span
    expected_at: Span


def normalise(text: str) -> str:
    """One kind of line end, and one way to write each letter."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def close_enough(actual: float, expected: float, checker: Checker) -> bool:
    if checker.name != "numbers" or not math.isfinite(expected):
        return actual == expected
    allowed = checker.tolerance * (max(1, abs(expected)) if checker.relative else 1)
    # The last term keeps 0.11 within 0.01 of 0.1, though binary fractions say otherwise.
    return abs(actual - expected) <= allowed + 4 * math.ulp(abs(expected) + allowed)


def instead(actual: str, expected: str) -> str:
    """Say that one text stands in another's place, in words that never show the two alike."""
    at = first_difference(actual, expected)
    start = max(0, at - 30)
    cut = [
        "…" * (start > 0) + t[start : at + 30] + "…" * (len(t) > at + 30)
        for t in (actual, expected)
    ]
    message = _("Expected “{expected}”, but got “{actual}”.").format(actual=cut[0], expected=cut[1])
    pair = actual[at : at + 1] + expected[at : at + 1]
    if len(pair) == 2 and not pair.isascii() and pair.isprintable():
        names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, '').lower()})" for c in pair]
        message += " " + _("Yours has {0} in place of {1}.").format(*names)
    return message


def _end(text: str) -> Span:
    return (length := len(text.rstrip("\n"))), length


def _case(checker: Checker) -> Callable[[str], str]:
    return str.casefold if checker.ignore_case else str


def _same_number(actual: str, expected: str, checker: Checker) -> bool:
    if not (NUMBER.fullmatch(actual) and NUMBER.fullmatch(expected)):
        return False
    if (one := _INTEGER.fullmatch(actual)) and (other := _INTEGER.fullmatch(expected)):
        # A relative tolerance must not let a large count be off by one.
        return one[2] == other[2] and (one[2] == "0" or (one[1] == "-") == (other[1] == "-"))
    return math.isfinite(float(expected)) and close_enough(float(actual), float(expected), checker)


def _tokens(checker: Checker, actual: str, expected: str) -> Fault | None:
    case = _case(checker)
    for got, wanted in zip_longest(WORD.finditer(actual), WORD.finditer(expected)):
        if not wanted:
            message = _("The answer goes on with “{extra}”, where it should have ended.")
            return Fault(message.format(extra=clip(got[0], 40)), got.span(), _end(expected))
        if not got:
            message = _("The answer ends where “{lacking}” should come.")
            return Fault(message.format(lacking=clip(wanted[0], 40)), _end(actual), wanted.span())
        if case(got[0]) != case(wanted[0]) and not (
            checker.name == "numbers" and _same_number(got[0], wanted[0], checker)
        ):
            return Fault(instead(got[0], wanted[0]), got.span(), wanted.span())
    return None


def _exact(checker: Checker, actual: str, expected: str) -> Fault | None:
    case = _case(checker)
    actual, expected = actual.rstrip("\n"), expected.rstrip("\n")
    if case(actual) == case(expected):
        return None
    pairs = enumerate(zip_longest(actual, expected, fillvalue=""))
    at = next(index for index, (got, wanted) in pairs if case(got) != case(wanted))
    names = {"": _("the end"), " ": _("a space"), "\n": _("a line break")}
    got, wanted = actual[at : at + 1], expected[at : at + 1]
    place = _("Line {line}, column {column}:").format(
        line=actual.count("\n", 0, at) + 1, column=at - actual.rfind("\n", 0, at)
    )
    message = instead(got, wanted)
    if got in names or wanted in names:
        shown = [names.get(character, f"“{character}”") for character in (wanted, got)]
        message = _("Expected {0}, but got {1}.").format(*shown)
    return Fault(f"{place} {message}", (at, at + len(got)), (at, at + len(wanted)))


def _lines(checker: Checker, actual: str, expected: str) -> Fault | None:
    case = _case(checker)
    wanted = [(tuple(WORD.findall(case(line.text))), line) for line in lines(expected)]
    left = Counter(words for words, _line in wanted)
    for line in lines(actual):
        words = tuple(WORD.findall(case(line.text)))
        if not left[words]:
            repeated = _("The line “{line}” comes too many times.")
            message = repeated if words in left else _("The line “{line}” should not be there.")
            return Fault(message.format(line=clip(line.text, 80)), line.span, (0, 0))
        left[words] -= 1
    for words, line in wanted:
        if left[words]:
            message = _("The line “{line}” is missing.").format(line=clip(line.text, 80))
            return Fault(message, _end(actual), line.span)
    return None


def _sentence(checker: Checker, actual: str, expected: str) -> Fault | None:
    sentence = Sentence(*checker.sentences)
    wanted = sentence.read(expected)
    try:
        got = sentence.read(actual)
    except Wrong as wrong:
        return Fault(str(wrong), wrong.at or (0, len(actual.rstrip("\n"))), wanted.span)
    if got.text == wanted.text:
        return None
    return Fault(instead(got.text, wanted.text), got.span, wanted.span)


_CHECKERS = {
    "tokens": _tokens,
    "numbers": _tokens,
    "exact": _exact,
    "lines": _lines,
    "sentence": _sentence,
}


def compare(checker: Checker, actual: str, expected: str, subject: str = "") -> None:
    """Raises Mismatch. `actual` is normalised already."""
    if actual == expected:
        return
    expected = normalise(expected)
    if fault := _CHECKERS[checker.name](checker, actual, expected):
        difference = contrast(actual, fault.at, expected, fault.expected_at, subject)
        message = fault.message if subject or actual else _("The program printed no answer.")
        raise Mismatch(f"{subject}: {message}" if subject else message, difference)
