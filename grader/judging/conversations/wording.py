"""This module finds a step's texts in a reply, whatever words the student has put around them."""

from collections.abc import Callable, Iterable
from functools import partial

from grader.course.model import Case
from grader.judging.comparing.differences import Span
from grader.judging.comparing.phrases import find_approximate_phrase, find_phrase
lazy from grader.judging.comparing.tolerance import Tolerance


class Finder:
    """Finds phrases with one case's rule for letter case."""

    def __init__(self, case: Case) -> None:
        self._ignore_case = case.checker.ignore_case
        self._is_exact = case.checker.name == "exact"
        self._typed = case.stdin
        self._search: Callable[..., Span | None] = find_phrase
        if case.checker.tolerance is not None:
            self._search = partial(find_approximate_phrase, tolerance=Tolerance.of(case.checker))

    def is_typed(self, phrase: str) -> bool:
        """Tell whether the phrase is a part of the input, which a program may well repeat."""
        return bool(find_phrase(self._typed, phrase, ignore_case=True))

    def find(self, text: str, phrase: str, start: int = 0) -> Span | None:
        """Find the phrase. Its first letter may have either case, as it may begin a sentence."""
        found = self._search(text, phrase, ignore_case=self._ignore_case, start=start)
        other = phrase[0].swapcase() + phrase[1:]
        if self._ignore_case or self._is_exact or other == phrase:
            return found
        respelt = self._search(text, other, ignore_case=False, start=start)
        # The exercise may be to put a capital on the typed word.
        if not respelt or self.is_typed(phrase):
            return found
        return min(found or respelt, respelt)

    def first_held(self, text: str, phrases: Iterable[str]) -> str | None:
        return next((phrase for phrase in phrases if self.find(text, phrase)), None)

    def first_missing(self, text: str, phrases: Iterable[str]) -> str | None:
        """Return the first phrase that the text does not hold, after those before it."""
        position = 0
        for phrase in phrases:
            if not (span := self.find(text, phrase, position)):
                return phrase
            position = span[1]
        return None

    def count(self, text: str, phrase: str) -> int:
        found = position = 0
        while span := self.find(text, phrase, position):
            found, position = found + 1, span[1]
        return found
