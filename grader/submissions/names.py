"""This module tells which exercise a file is for, by its name as students really type it."""

import posixpath
import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from grader.toolkit import fold

_TESTS = {"test", "tests"}
_COPY = re.compile(r"(?: ?\(\d+\)|[ _-]+(?:copy|kopia)(?: \d+)?|[ -]\d{1,2})$")


class Likeness(IntEnum):
    """Tells how well a file's name fits a module. Lower is better."""

    EXACT = 0
    SPELLING = 1
    """The letter case or the separators differ, as in “Lab 2-7”."""
    COPY = 2
    """The name has the ending that a browser or file manager gives a copy: “lab_2_7 (1)”."""
    LOOSE = 3
    """The name has more words, or a shortened one: “anna_lab_2_7”, “exer2.7”."""


class Match(NamedTuple):
    likeness: Likeness
    modules: list[str]
    """There are several if the name is ambiguous."""


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    """Split a name into runs of letters and of digits, so that 2.1 never matches 2.10."""
    return tuple(word.lstrip("0") or "0" for word in re.findall(r"[^\W\d_]+|\d+", fold(name)))


def _run_together(words: tuple[str, ...], module: tuple[str, ...]) -> bool:
    """Tell whether the name is the module's with separators left out. No number may be split."""
    numbers = [word for word in words if word.isdigit()]
    kept_apart = numbers == [word for word in module if word.isdigit()]
    return "".join(words) == "".join(module) and (kept_apart or len(numbers) == 1)


def _is_number_at(words: tuple[str, ...], index: int) -> bool:
    return index < len(words) and words[index].isdigit()


def _contains(words: tuple[str, ...], module: tuple[str, ...]) -> bool:
    if not words or not module or _TESTS & set(words):
        return False
    # Where numbers identify the exercise, the word before them may be short, or missing.
    shortened = words[1:] == module[1:] and module[0].startswith(words[0][:3])
    if _is_number_at(module, 1) and (shortened or words == module[1:]):
        return True
    return any(
        words[end - len(module) : end] == module and not _is_number_at(words, end)
        for end in range(len(module), len(words) + 1)
    )


def _alike(stem: str, modules: tuple[str, ...]) -> list[str]:
    words = _words(stem)
    same = [module for module in modules if _words(module) == words]
    return same or [module for module in modules if _run_together(words, _words(module))]


@lru_cache(maxsize=4096)
def _match(stem: str, modules: tuple[str, ...]) -> Match | None:
    if stem in modules:
        return Match(Likeness.EXACT, [stem])
    if found := _alike(stem, modules):
        return Match(Likeness.SPELLING, found)
    original = stem.lower()
    while (shorter := _COPY.sub("", original)) != original:
        original = shorter
        if found := _alike(original, modules):
            return Match(Likeness.COPY, found)
    for name in (stem, original):
        if found := [module for module in modules if _contains(_words(name), _words(module))]:
            # “anna_lab_2_7x” holds the name of 2.7 too, but only as a part of 2.7x.
            whole = [m for m in found if not any(m != o and o.startswith(m) for o in found)]
            return Match(Likeness.LOOSE, whole)
    return None


def match(stem: str, modules: Iterable[str]) -> Match | None:
    """Return the modules that a file's stem fits best, and how well it fits."""
    return _match(stem, tuple(dict.fromkeys(modules)))


def is_scaffolding(stem: str, folder: str) -> bool:
    """Tell whether the file is a test, or one that tools ask for."""
    is_test = _TESTS & {*_words(stem), posixpath.basename(folder).lower()}
    return bool(is_test) or stem in ("__init__", "conftest", "setup")
