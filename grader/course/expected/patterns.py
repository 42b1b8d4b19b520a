"""This module compiles the regular expressions of the `pattern` checker."""

import math
import re
from functools import lru_cache

# Unlike `re`, this module can stop a search that takes too long, on every system.
lazy import regex

from grader.translation import _

_MOST_REPEATS = 100_000
"""Counted repeats are written out when a pattern is compiled, which takes time and memory."""

# A match may not begin or end inside a word or a number, nor leave out a minus sign.
_INSIDE_WORD = r"(?<=[^\W\d_])(?=[^\W\d_])"
_INSIDE_NUMBER = r"(?<=[0-9])(?=[0-9])"
_AFTER_SIGN_OR_POINT = r"(?<=[0-9][.,]|(?<![\w-])[-−])(?=[0-9])"
_BEFORE_DECIMALS = r"(?<=[0-9])(?=[.,][0-9]*[1-9]|,000)"
_START = f"(?!{_INSIDE_WORD}|{_INSIDE_NUMBER}|{_AFTER_SIGN_OR_POINT})"
_END = f"(?!{_INSIDE_WORD}|{_INSIDE_NUMBER}|{_BEFORE_DECIMALS})"


@lru_cache(maxsize=4096)
def compile_pattern(source: str, ignore_case: bool = False) -> regex.Pattern[str]:
    """Compile a pattern so that it matches only whole words and numbers."""
    flags = regex.MULTILINE | (regex.IGNORECASE if ignore_case else 0)
    # In a verbose pattern, a comment would swallow all that follows it on its line.
    end_of_comment = "\n" if regex.compile(source).flags & regex.VERBOSE else ""
    return regex.compile(f"{_START}(?:{source}{end_of_comment}){_END}", flags)


def _repeats(source: str) -> float:
    """Return at least as many repeats as the counts in braces ask for, were all groups nested."""
    of_groups = re.findall(r"(?<!\\)\)\{([0-9]+)", source)
    of_others = re.findall(r"(?:[^)]|\\\))\{([0-9]+)", source)
    longest = max(map(float, of_others), default=1)
    return math.prod(max(1, float(count)) for count in of_groups) * max(1, longest)


def pattern_fault(source: str) -> str:
    """Return why a pattern is of no use, or an empty text."""
    if _repeats(source) > _MOST_REPEATS:
        return _("this pattern repeats more than 100,000 times; write + in place of a count")
    try:
        matches_nothing = compile_pattern(source).search("", timeout=1)
    except (regex.error, OverflowError, RecursionError, ValueError, TimeoutError) as error:
        return _("not a regular expression: {problem}").format(problem=error)
    if matches_nothing:
        return _("this pattern matches an empty text, so a program that prints nothing would pass")
    return ""


def pattern_for(text: str) -> str:
    """Return the patterns that match this very text."""
    return "\n".join(regex.escape(line, literal_spaces=True) for line in text.split("\n"))
