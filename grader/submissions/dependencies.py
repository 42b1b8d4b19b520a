"""This module finds the other files that a program uses, since each costs time in every run."""

import posixpath
import re
from collections.abc import Collection
from functools import lru_cache

from grader.languages.language import Language
from grader.languages.registry import language_of_code
from grader.text import decode
lazy from grader.languages.tokens import TokenKind, code_tokens

# These characters may stand in a file's name; others stand around it.
_NAME_PART = re.compile(r"[\w-]+")


@lru_cache(maxsize=64)
def _imports_and_strings(source: str, language: Language) -> tuple[Collection[str], list[str]]:
    tokens = code_tokens(source, language.tokenize)
    return language.imported_names(source), [t.text for t in tokens if t.kind is TokenKind.STRING]


def _is_named(name: str, source: str, language: Language) -> bool:
    """Tell whether the source imports or names the file, or the folder that it lies in."""
    folder, slash, _rest = name.partition("/")
    stem = folder if slash else posixpath.splitext(name)[0]
    if stem not in source:  # This spares most programs the reading of their tokens.
        return False
    imported, strings = _imports_and_strings(source, language)
    if slash:
        return folder in imported or any(
            folder in _NAME_PART.findall(text) or f"{folder}/" in text for text in strings
        )
    is_imported = name.endswith(language.endings) and stem in imported
    return is_imported or any(name in text for text in strings)


def files_beside(main: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the other files in and below the folder of `main`, by their paths from there."""
    prefix = main[: main.rfind("/") + 1]
    return {
        p.removeprefix(prefix): d for p, d in files.items() if p.startswith(prefix) and p != main
    }


def dependencies_of(main: str, files: dict[str, bytes], language: Language) -> dict[str, bytes]:
    """Return the files that `main` names, directly or through another."""
    others = files_beside(main, files)
    taken: dict[str, bytes] = {}
    if others:
        name = posixpath.basename(main)
        if not language.has_ending(name):
            name += language.endings[0]
        linked = language.linked_files(name, others | {name: files[main]})
        taken = {part: others.pop(part) for part in sorted(linked)}
    unread = [(content, language) for content in (files[main], *taken.values())]
    while unread and others:
        content, language = unread.pop()
        source = decode(content)
        for name in [name for name in others if _is_named(name, source, language)]:
            taken[name] = others.pop(name)
            if its_language := language_of_code(name):
                unread.append((taken[name], its_language))
    return taken
