"""These functions give the forms in which a name or an id may be written, from exact to loose."""

import re
import unicodedata
lazy import html

from grader.sheets.table import squeezed, words

_MOST_WORDS = 12
_NOT_IN_MOODLE_FILE_NAMES = re.compile(r"""[\x00-\x1f&<>"`|':\\/]""")


def exactly(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def in_any_case(text: str) -> str:
    return exactly(text.casefold())


def letters(text: str) -> str:
    """Keep the letters, with their accents and marks, and the digits. Canvas names files so."""
    return "".join(c for c in in_any_case(text) if unicodedata.category(c)[0] in "LMN")


def as_moodle_file(name: str) -> str:
    """Return a group's name as Moodle's download has it, where “&” has become “amp;”."""
    escaped = html.escape(html.unescape(name), quote=False)
    return exactly(_NOT_IN_MOODLE_FILE_NAMES.sub("", escaped.replace("_", " ")))


def loose_id(text: str) -> str:
    """Drop accents and signs, and also the zeros before a number, as a spreadsheet does."""
    return squeezed(text).lstrip("0") or text


def unspaced(name: str) -> str:
    """Drop letter case and spaces, but keep numbers apart: 1 11 is not 11 1."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", in_any_case(name))


def loose_group(name: str) -> str:
    """Do as `unspaced` does, and drop accents and signs too."""
    return unspaced(" ".join(words(name)))


def _rotations(parts: list[str]) -> set[str]:
    parts = parts[:_MOST_WORDS]
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))} - {""}


def spellings(name: str) -> set[str]:
    """Return the name run together and without accents, with the surname first or last."""
    return _rotations(words(name))


def accented_spellings(name: str) -> set[str]:
    """Return the name run together, with the surname first or last."""
    return _rotations([letters(part) for part in re.split(r"[\s,]+", name)])
