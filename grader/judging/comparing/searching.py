"""These checkers search the output for each expected line in turn, and ignore all else."""

import re
from collections.abc import Callable
from functools import partial

from msgspec import structs

from grader.course.expected.patterns import compile_pattern
from grader.course.model import Checker
from grader.judging.comparing.differences import Fault, Span, describe_substitution, end_of
from grader.judging.comparing.phrases import find_approximate_phrase, find_phrase
from grader.judging.comparing.tolerance import Tolerance
from grader.text import clip
from grader.toolkit import lines
from grader.translation import _

SEARCH_SECONDS = 2
_SPACE_AT_LINE_END = re.compile(r"(?<![ \t])[ \t]++$", re.MULTILINE)

Finder = Callable[[Checker, str, str, int], Span | None]
"""A finder takes a checker, the output, an expected line and where to start."""


def _find_text(checker: Checker, text: str, phrase: str, start: int) -> Span | None:
    find = find_phrase
    if checker.tolerance is not None:
        find = partial(find_approximate_phrase, tolerance=Tolerance.of(checker))
    return find(text, phrase, ignore_case=checker.ignore_case, start=start)


def _find_pattern(checker: Checker, text: str, source: str, start: int) -> Span | None:
    pattern = compile_pattern(source, checker.ignore_case)
    match = pattern.search(text, start, timeout=SEARCH_SECONDS)
    return match.span() if match else None


def _first_missing(
    find: Finder, checker: Checker, actual: str, expected: str, missing: str
) -> Fault | None:
    """Return a fault for the first expected line that is not found after the one before it."""
    position, previous = 0, ""
    for line in lines(expected):
        if found := find(checker, actual, line.text, position):
            position, previous = found[1], clip(line.text, 60)
            continue
        shown = clip(line.text, 80)
        if previous and (earlier := find(checker, actual, line.text, 0)):
            message = _("“{line}” should come after “{previous}”.")
            return Fault(message.format(line=shown, previous=previous), earlier, line.span)
        if near := find(structs.replace(checker, ignore_case=True), actual, line.text, position):
            message = describe_substitution(actual[slice(*near)], line.text)
            remark = _("Letter case matters here.")
            return Fault(f"{message} {remark}", near, line.span)
        return Fault(missing.format(line=shown), end_of(actual), line.span)
    return None


def contains(checker: Checker, actual: str, expected: str) -> Fault | None:
    missing = _("The output should contain “{line}”.")
    return _first_missing(_find_text, checker, actual, expected, missing)


def pattern(checker: Checker, actual: str, expected: str) -> Fault | None:
    """Return the first pattern that has no match. Raise TimeoutError if a search is too slow."""
    missing = _("Nothing in the output matches the pattern “{line}”.")
    # Space that nobody can see must not defeat a “$”.
    trimmed = _SPACE_AT_LINE_END.sub("", actual)
    fault = _first_missing(_find_pattern, checker, trimmed, expected, missing)
    if fault is None or trimmed == actual:
        return fault
    if _first_missing(_find_pattern, checker, actual, expected, missing) is None:
        return None  # The pattern asks for that space.
    return fault._replace(at=end_of(actual))
