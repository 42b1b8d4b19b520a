"""These functions decode students' bytes, and make any text safe to show."""

import codecs
import re
import unicodedata

_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]
_NOT_PLAIN_ASCII = re.compile(r"[^\n -~]")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_NAMED_ESCAPES = {"\t": "\\t", "\r": "\\r", "\0": "\\0"}
# Letters and signs by their Unicode category, yet they print as nothing.
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_RANGES = 12


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _WINDOWS_1252[error.object[error.start]], error.start + 1


codecs.register_error("windows-1252", _as_windows_1252)


def decode(data: bytes) -> str:
    """Read UTF-8, in which a stray byte stands for its Windows-1252 character."""
    return data.decode("utf-8-sig", "windows-1252")


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    is_mark = unicodedata.category(character) in ("Mn", "Me")
    if character.isprintable() and not is_mark and character not in _BLANK_GLYPHS:
        return character
    return f"‹{_NAMED_ESCAPES.get(character) or f'U+{ord(character):04X}'}›"


def visible(text: str) -> str:
    """Spell out each character that would hide, or act on a terminal. Line breaks stay."""
    return _NOT_PLAIN_ASCII.sub(_escape, text)


def clip(text: str, limit: int) -> str:
    """Keep the start and the end of a long text."""
    if len(text) <= limit:
        return text
    return f"{text[: limit * 3 // 4]} […] {text[-(limit // 4) :]}"


def row_ranges(numbers: list[int]) -> str:
    """Join the numbers into ranges, as in “2–5, 9”."""
    present = set(numbers)
    starts = sorted(number for number in present if number - 1 not in present)
    ends = sorted(number for number in present if number + 1 not in present)
    ranges = [f"{a}–{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True)]
    shown = ", ".join(ranges[:_MOST_RANGES])
    return f"{shown} …" if len(ranges) > _MOST_RANGES else shown


def read_decimal(digits: str) -> float | None:
    """Read a number that has a decimal point or comma. Return None for the ambiguous “1,000”."""
    return None if _THOUSANDS.fullmatch(digits) else float(digits.replace(",", "."))


def input_size(stdin: str, call: str, files: dict[str, str]) -> int:
    """Return how many characters a case gives the program."""
    return len(stdin) + len(call) + sum(map(len, files.values()))


def natural_order(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """Return a sort key that puts 8.2 before 8.10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    numbered = [(len(p.lstrip("0")), p.lstrip("0")) if i % 2 else p for i, p in enumerate(parts)]
    return numbered, name
