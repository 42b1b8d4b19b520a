"""This module finds a phrase in a text, as whole words and whole numbers."""

import re
from functools import lru_cache

from grader.judging.comparing.differences import Span
lazy from grader.judging.comparing.tolerance import Tolerance, to_decimal

_DIGITS = re.compile(r"([0-9]+(?:[.,][0-9]+)*)")
_NUMBER = r"(?:(?<![\w-])-)?(?<![0-9])(?<![0-9]\.)[0-9]++(?:\.[0-9]++)?+(?:[eE][-+]?[0-9]{1,9}+)?+"


def _boundary_before(first: str) -> str:
    if first.isdigit():
        return r"(?<![0-9])(?<![0-9][.,])(?<!(?<![\w-])[-−])"
    return r"(?<![^\W\d_])" if first.isalpha() else ""


def _boundary_after(last: str) -> str:
    if last.isdigit():
        return r"(?![0-9])(?![.,][0-9]*[1-9])(?!,000)"
    return r"(?![^\W\d_])" if last.isalpha() else ""


def _number(digits: str) -> str:
    """Return a pattern for a number, which may have more zeros as decimals."""
    if digits.isdigit():
        return digits + r"(?:(?!,000)[.,]0++)?"
    is_decimal = re.fullmatch(r"[0-9]+\.[0-9]+", digits)  # Others are dates, versions or lists.
    return re.escape(digits) + ("0*+" if is_decimal else "")


def _words(text: str) -> str:
    return r"\s++".join(map(re.escape, re.split(r"\s+", text)))


def _after_number(text: str) -> str:
    """Return a pattern for the text after a number. A unit may come with or without a space."""
    is_unit = text.lstrip()[:1].isalpha()
    return r"\s*+" + _words(text.lstrip()) if is_unit else _words(text)


@lru_cache(maxsize=4096)
def _pattern(phrase: str, ignore_case: bool) -> re.Pattern[str]:
    first, *rest = _DIGITS.split(phrase)
    body = _words(first)
    for digits, following in zip(rest[::2], rest[1::2], strict=True):
        body += _number(digits) + _after_number(following)
    source = _boundary_before(phrase[:1]) + body + _boundary_after(phrase[-1:])
    return re.compile(source, re.IGNORECASE if ignore_case else 0)


def find_phrase(text: str, phrase: str, *, ignore_case: bool, start: int = 0) -> Span | None:
    """Return where the text holds the phrase. “5” is not held by “15”, “-5” or “5.2”."""
    match = _pattern(phrase.strip(), ignore_case).search(text, start)
    return match.span() if match else None


@lru_cache(maxsize=4096)
def _pattern_with_any_numbers(phrase: str, ignore_case: bool) -> re.Pattern[str]:
    first, *rest = re.split(_NUMBER, phrase)
    body = f"({_NUMBER})".join([_words(first), *map(_after_number, rest)])
    # A number that begins the phrase brings its own boundary, and may have a sign.
    before = _boundary_before(phrase[:1]) if first else r"(?<!(?<![\w-])[-−])"
    source = before + body + _boundary_after(phrase[-1:])
    return re.compile(source, re.IGNORECASE if ignore_case else 0)


def find_approximate_phrase(
    text: str, phrase: str, *, ignore_case: bool, start: int = 0, tolerance: Tolerance
) -> Span | None:
    """Return where the text holds the phrase, with each of its numbers within the tolerance."""
    pattern = _pattern_with_any_numbers(phrase.strip(), ignore_case)
    wanted = re.findall(_NUMBER, phrase)
    while match := pattern.search(text, start):
        if all(
            tolerance.accepts(to_decimal(got), to_decimal(number), is_count="." not in number)
            for got, number in zip(match.groups(), wanted, strict=True)
        ):
            return match.span()
        start = match.start() + 1
    return None
