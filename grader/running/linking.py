"""Which of a student's C or C++ files make up one program. Their folder may hold several."""

import posixpath
import re

from grader.languages import language_of
from grader.text import decode

_INCLUDE = re.compile(r'#\s*include\s*"([^"\n]+)"')
_DEFINITION = re.compile(
    r"^(?!static\b)(?:\w[^;(){}\n]{0,200}?[ *&])?(\w+) ?\([^;{}]{0,999}\{", re.M
)
_MAIN = re.compile(r"\bmain\s*\(")
_KEYWORDS = {"if", "for", "while", "switch"}
_WORD = re.compile(r"\w+")


def included(main: str, files: dict[str, bytes]) -> dict[str, str]:
    """For each name in an #include, the file that it means. Windows ignores letter case."""
    by_lower_case = {name.lower(): name for name in files}
    found: dict[str, str] = {}
    waiting = [main]
    while waiting:
        folder = posixpath.dirname(file := waiting.pop())
        for written in _INCLUDE.findall(decode(files[file])):
            path = posixpath.normpath(posixpath.join(folder, written))
            name = path if path in files else by_lower_case.get(path.lower())
            if name and path not in found:
                found[path] = name
                waiting.append(name)
    return found


def with_included(names: list[str], files: dict[str, bytes]) -> set[str]:
    return {*names, *(file for name in names for file in included(name, files).values())}


def units(main: str, files: dict[str, bytes]) -> list[str]:
    """The files to compile: `main`, and those that hold a header's body or a function it lacks."""
    sources = {
        name: decode(data) for name, data in files.items() if language_of(name) is language_of(main)
    }
    defines = {name: set(_DEFINITION.findall(text)) for name, text in sources.items()}
    chosen = [main]
    while True:
        parts = with_included(chosen, files)
        texts = [decode(files[name]) for name in parts]
        stems = {posixpath.splitext(name)[0].lower() for name in parts}
        defined = {function for text in texts for function in _DEFINITION.findall(text)}
        lacking = {word for text in texts for word in _WORD.findall(text)} - defined - _KEYWORDS
        for name, own in defines.items():
            is_body = posixpath.splitext(name)[0].lower() in stems
            is_program = _MAIN.search(sources[name])
            if name not in parts and not is_program and (is_body or own & lacking):
                chosen.append(name)
                break
        else:
            return chosen
