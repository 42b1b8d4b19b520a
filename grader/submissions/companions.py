"""The other files of a student's that a program uses. Each costs time in every run."""

import posixpath
import re
from functools import lru_cache
from typing import NamedTuple

from grader.languages import HEADER_ENDINGS, LANGUAGES, PYTHON, Language, language_of
from grader.text import decode
lazy from grader.running import linking
lazy from grader.tokens import TokenKind, code_tokens

# What may stand in a file's name, as opposed to around it.
_NAME_PART = re.compile(r"[\w-]+")


class _Mentions(NamedTuple):
    imported: frozenset[str]
    """The words in its import statements."""
    strings: tuple[str, ...]

    def names_module(self, module: str) -> bool:
        """By an import, or by a string as in `import_module("board")`."""
        forms = (f"{module}{end}" for end in ("", ".py"))
        quoted = tuple(quote + form + quote for form in forms for quote in "'\"")
        return module in self.imported or any(text.endswith(quoted) for text in self.strings)

    def names_file(self, name: str) -> bool:
        return any(name in text for text in self.strings)

    def names_folder(self, folder: str) -> bool:
        return folder in self.imported or any(
            folder in _NAME_PART.findall(text) or f"{folder}/" in text for text in self.strings
        )


@lru_cache(maxsize=64)
def _mentions(source: str, language: Language) -> _Mentions:
    imported, strings, in_import = set(), [], False
    for token in code_tokens(source, language):
        if token.kind is TokenKind.STRING:
            strings.append(token.text)
        elif token.kind is TokenKind.WORD and in_import:
            imported.add(token.text)
        starts_import = language is PYTHON and token.text in ("import", "from")
        in_import = starts_import or (in_import and token.text not in ("\n", ";"))
    return _Mentions(frozenset(imported), tuple(strings))


def _language(name: str) -> Language | None:
    return LANGUAGES["cpp"] if name.endswith(HEADER_ENDINGS) else language_of(name)


def _is_named(name: str, source: str, language: Language) -> bool:
    folder, slash, _rest = name.partition("/")
    stem = folder if slash else posixpath.splitext(name)[0]
    if stem not in source:  # This spares most programs the reading of their tokens.
        return False
    mentions = _mentions(source, language)
    if slash:
        return mentions.names_folder(folder)
    return mentions.names_file(name) or (name.endswith(".py") and mentions.names_module(stem))


def beside(main: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the other files in and below the folder of `main`, by their paths from there."""
    prefix = main[: main.rfind("/") + 1]
    return {
        p.removeprefix(prefix): d for p, d in files.items() if p.startswith(prefix) and p != main
    }


def companions(main: str, files: dict[str, bytes], language: Language) -> dict[str, bytes]:
    """Return the files that `main` names, directly or through another."""
    others = beside(main, files)
    taken: dict[str, bytes] = {}
    if others and language.compilers:
        name = posixpath.basename(main)
        name = name if language_of(name) else name + language.endings[0]
        folder = others | {name: files[main]}
        parts = linking.with_included(linking.units(name, folder), folder) - {name}
        taken = {part: others.pop(part) for part in sorted(parts)}
    unread = [(content, language) for content in (files[main], *taken.values())]
    while unread and others:
        content, language = unread.pop()
        source = decode(content)
        for name in [name for name in others if _is_named(name, source, language)]:
            taken[name] = others.pop(name)
            if its_language := _language(name):
                unread.append((taken[name], its_language))
    return taken
