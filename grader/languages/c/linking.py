"""Decide which of a student's C or C++ files make up one program. A folder may hold several."""

import posixpath
from collections.abc import Iterable

from grader.languages.c.dialect import Dialect
from grader.languages.c.outline import Definition, outline


def included(main: str, files: dict[str, bytes]) -> dict[str, str]:
    """Map each name in an #include to the file that it means, in any letter case as on Windows."""
    by_lower_case = {name.lower(): name for name in files}
    found: dict[str, str] = {}
    waiting = [main] if len(files) > 1 else []
    while waiting:
        folder = posixpath.dirname(file := waiting.pop())
        for written in outline(files[file]).includes:
            path = posixpath.normpath(posixpath.join(folder, written))
            name = path if path in files else by_lower_case.get(path.lower())
            if name and path not in found:
                found[path] = name
                waiting.append(name)
    return found


def with_included(names: list[str], files: dict[str, bytes]) -> set[str]:
    return {*names, *(file for name in names for file in included(name, files).values())}


def _stem(name: str) -> str:
    return posixpath.splitext(name)[0].lower()


class _Parts:
    """This holds the files that a program has so far, and what they define and use."""

    def __init__(self, names: Iterable[str], files: dict[str, bytes], overloads: bool) -> None:
        self.names, self._overloads = set(names), overloads
        outlines = [outline(files[name]) for name in self.names]
        self._words = {"", *(word for part in outlines for word in part.words)}
        self._externs = {word for part in outlines for word in part.externs}
        self._defined = {self._identity(d) for part in outlines for d in part.definitions}

    def _identity(self, definition: Definition) -> object:
        return definition if self._overloads else definition.name

    def has(self, definition: Definition) -> bool:
        return self._identity(definition) in self._defined

    def lacks(self, definition: Definition) -> bool:
        name, owner, parameters = definition
        # A local variable may well have the name of another file's global one.
        named = self._externs if parameters is None and not owner else self._words
        return (
            name != "main" and name in named and owner in self._words and not self.has(definition)
        )

    def need(self, name: str, code: bytes) -> int:
        """Rank a file: 0 if it is of no use here, and highest for the body of a header."""
        offered = outline(code)
        if offered.is_program:
            return 0
        if _stem(name) in map(_stem, self.names):
            return 2
        if not any(map(self.lacks, offered.definitions)):
            return 0
        # An old copy of a file would define some of its functions a second time.
        functions = (d for d in offered.definitions if d.parameters is not None)
        return 0 if any(self.has(d) for d in functions if d.name != "main") else 1


def units(language: Dialect, main: str, files: dict[str, bytes]) -> list[str]:
    """Return the files to compile: `main`, the bodies of its headers, and what defines the rest."""
    others = [name for name in files if name != main and language.has_ending(name)]
    chosen = [main]
    while others:
        parts = _Parts(with_included(chosen, files), files, overloads=language.is_cpp)
        needs = {name: parts.need(name, files[name]) for name in others if name not in parts.names}
        if not any(needs.values()):
            break
        chosen.append(max(needs, key=needs.__getitem__))
    return chosen
