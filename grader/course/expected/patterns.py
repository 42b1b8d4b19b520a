"""This module compiles the regular expressions of the `pattern` checker."""

from functools import lru_cache

# Unlike `re`, this module can stop a search that takes too long, on every system.
lazy import regex

from grader.translation import _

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


def pattern_fault(source: str) -> str:
    """Return why a pattern is of no use, or an empty text."""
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
