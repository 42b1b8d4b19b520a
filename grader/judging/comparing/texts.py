"""These are the built-in checkers for text. Each returns the first fault, or None."""

import re
import unicodedata
from itertools import islice, zip_longest

from grader.course.model import Checker
from grader.judging.comparing import differences
from grader.judging.comparing.differences import (
    Fault,
    Mismatch,
    Span,
    describe_substitution,
    end_of,
)
from grader.text import clip
from grader.toolkit import Sentence, Wrong, lines
from grader.translation import _
lazy from grader.judging.comparing import searching
lazy from grader.judging.comparing.pairing import Pairing, UnpairedReason
lazy from grader.judging.comparing.words import WORD, WordComparer

_INDENTED_LINE = re.compile(r"^[ \t]++[^\n\r\f\v]", re.MULTILINE)


def normalise(text: str) -> str:
    """Turn every line end into a line feed, and compose accented letters."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _tokens(checker: Checker, actual: str, expected: str) -> Fault | None:
    words = WordComparer(checker)
    for got, wanted in zip_longest(WORD.finditer(actual), WORD.finditer(expected)):
        if not wanted:
            message = _("The answer goes on with “{extra}”, where it should have ended.")
            return Fault(message.format(extra=clip(got[0], 40)), got.span(), end_of(expected))
        if not got:
            message = _("The answer ends where “{lacking}” should come.")
            return Fault(message.format(lacking=clip(wanted[0], 40)), end_of(actual), wanted.span())
        if got[0] != wanted[0] and not words.agree(got[0], wanted[0]):
            return Fault(describe_substitution(got[0], wanted[0]), got.span(), wanted.span())
    return None


def _indentation(text: str, start: int) -> tuple[int, Span]:
    """Return the width and the span of the space before a line that begins at `start`."""
    margin = text.rfind("\n", 0, start) + 1
    return len(text[margin:start].expandtabs()), (margin, start)


def _layout(actual: str, expected: str) -> Fault | None:
    """Find the first line break or indentation that differs, where the words agree."""
    is_indented = bool(_INDENTED_LINE.search(expected))
    for got, wanted in zip(lines(actual), lines(expected), strict=False):
        count, wanted_count = len(WORD.findall(got.text)), len(WORD.findall(wanted.text))
        if count != wanted_count:
            # Find the first word that is on this line in one text and on the next in the other.
            at = min(count, wanted_count)
            word = next(islice(WORD.finditer(actual, got.span[0]), at, None))
            wanted_word = next(islice(WORD.finditer(expected, wanted.span[0]), at, None))
            message = _("“{word}” should stand on the line before.")
            if count > wanted_count:
                message = _("“{word}” should begin a new line.")
            return Fault(message.format(word=clip(word[0], 40)), word.span(), wanted_word.span())
        if is_indented:
            width, margin = _indentation(actual, got.span[0])
            wanted_width, wanted_margin = _indentation(expected, wanted.span[0])
            if width != wanted_width:
                message = _("The line “{line}” is indented by {width}, and should be by {wanted}.")
                message = message.format(line=clip(got.text, 40), width=width, wanted=wanted_width)
                return Fault(message, (margin[0], got.span[1]), (wanted_margin[0], wanted.span[1]))
    return None


def _text(checker: Checker, actual: str, expected: str) -> Fault | None:
    return _tokens(checker, actual, expected) or _layout(actual, expected)


def _exact(checker: Checker, actual: str, expected: str) -> Fault | None:
    fold_case = WordComparer(checker).fold_case
    actual, expected = actual.rstrip("\n"), expected.rstrip("\n")
    if fold_case(actual) == fold_case(expected):
        return None
    pairs = enumerate(zip_longest(actual, expected, fillvalue=""))
    at = next(index for index, (got, wanted) in pairs if fold_case(got) != fold_case(wanted))
    names = {"": _("the end"), " ": _("a space"), "\n": _("a line break")}
    got, wanted = actual[at : at + 1], expected[at : at + 1]
    position = _("Line {line}, column {column}:").format(
        line=actual.count("\n", 0, at) + 1, column=at - actual.rfind("\n", 0, at)
    )
    message = describe_substitution(got, wanted)
    if got in names or wanted in names:
        shown = [names.get(character, f"“{character}”") for character in (wanted, got)]
        message = _("Expected {0}, but got {1}.").format(*shown)
    return Fault(f"{position} {message}", (at, at + len(got)), (at, at + len(wanted)))


def _lines(checker: Checker, actual: str, expected: str) -> Fault | None:
    words = WordComparer(checker)
    got, wanted = ([WORD.findall(line.text) for line in lines(text)] for text in (actual, expected))
    unpaired = Pairing(
        list(map(words.item, got)),
        list(map(words.item, wanted)),
        lambda one, other: all(map(words.agree, got[one], wanted[other], strict=True)),
        words.tolerance,
    ).first_unpaired()
    if not unpaired:
        return None
    is_missing = unpaired.reason is UnpairedReason.MISSING
    line = next(islice(lines(expected if is_missing else actual), unpaired.position, None))
    message = {
        UnpairedReason.UNEXPECTED: _("The line “{line}” should not be there."),
        UnpairedReason.REPEATED: _("The line “{line}” comes too many times."),
        UnpairedReason.MISSING: _("The line “{line}” is missing."),
    }[unpaired.reason].format(line=clip(line.text, 80))
    if is_missing:
        return Fault(message, end_of(actual), line.span)
    return Fault(message, line.span, (0, 0))


def _sentence(checker: Checker, actual: str, expected: str) -> Fault | None:
    sentence = Sentence(*checker.sentences)
    wanted = sentence.read(expected)
    try:
        got = sentence.read(actual)
    except Wrong as wrong:
        return Fault(str(wrong), wrong.at or (0, len(actual.rstrip("\n"))), wanted.span)
    # A sentence's numbers may have decimal commas.
    with_points = got.text.replace(",", "."), wanted.text.replace(",", ".")
    is_close = checker.tolerance is not None and not _tokens(checker, *with_points)
    if got.text == wanted.text or is_close:
        return None
    return Fault(describe_substitution(got.text, wanted.text), got.span, wanted.span)


def _contains(checker: Checker, actual: str, expected: str) -> Fault | None:
    return searching.contains(checker, actual, expected)


def _pattern(checker: Checker, actual: str, expected: str) -> Fault | None:
    return searching.pattern(checker, actual, expected)


_CHECKERS = {
    "contains": _contains,
    "pattern": _pattern,
    "text": _text,
    "tokens": _tokens,
    "exact": _exact,
    "lines": _lines,
    "sentence": _sentence,
}


def compare_texts(checker: Checker, actual: str, expected: str, subject: str = "") -> None:
    """Raise Mismatch if the texts disagree. `actual` must be normalised already."""
    if checker.name != "pattern" and actual.rstrip("\n") == expected.rstrip("\n"):
        return
    expected = normalise(expected)
    if fault := _CHECKERS[checker.name](checker, actual, expected):
        difference = differences.mark_difference(
            actual, fault.at, expected, fault.expected_at, subject
        )
        message = fault.message if subject or actual else _("The program printed no answer.")
        raise Mismatch(f"{subject}: {message}" if subject else message, difference)
