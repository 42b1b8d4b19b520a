"""Choose how a module is imported for a case, from the names that the case asks it for."""

import ast
import warnings
from functools import lru_cache
from typing import NamedTuple

from grader.languages.python.scripts.effects import effects_of, effects_of_calling, functions_in
from grader.languages.python.scripts.functions import OwnFunctions, outermost
from grader.languages.python.scripts.readings import Readings
from grader.running.stimulus import Stimulus

_LARGEST_SOURCE = 200_000
"""A source of more bytes is imported whole, since it is parsed outside the sandbox."""
_MOST_STATEMENTS = 1000


class _AskedFor(NamedTuple):
    names: frozenset[str]
    called: frozenset[str]


def _taken_from(module: str, tree: ast.Module) -> set[str]:
    """Return the names in `from module import name` and in `module.name`."""
    nodes = list(ast.walk(tree))
    aliases = {n.asname for n in nodes if isinstance(n, ast.alias) and n.name == module}
    names: set[str] = set()
    for node in nodes:
        match node:
            case ast.ImportFrom(source, imported) if source == module:
                names.update(alias.name for alias in imported)
            case ast.Attribute(ast.Name(owner), name) if owner == module or owner in aliases:
                names.add(name)
    return names


@lru_cache(maxsize=4096)
def _asked_for(module: str, texts: tuple[str, ...]) -> _AskedFor:
    """Return the names that the teacher's code takes from the student's module."""
    tree = ast.Module([statement for text in texts for statement in ast.parse(text).body])
    outer = effects_of([tree])
    parts = [outer, *map(effects_of_calling, functions_in(tree))]
    free = {name for part in parts for name in part.reads} - outer.binds
    called = {name.removeprefix(".") for part in parts for name in part.calls}
    return _AskedFor(frozenset(free | _taken_from(module, tree)), frozenset(called))


def _teachers_code(stimulus: Stimulus) -> tuple[str, ...]:
    if stimulus.test:
        return tuple(stimulus.test.files.values())
    return stimulus.setup, stimulus.call.strip(), *map(str.strip, stimulus.after)


class Script:
    """This is a student's main file, parsed."""

    def __init__(self, tree: ast.Module, module: str) -> None:
        self._tree, self._module = tree, module
        self._functions = OwnFunctions(tree)
        self._variables = effects_of([tree]).binds - self._functions.names
        self._readings: dict[frozenset[str], Readings] = {}

    def readings_for(self, stimulus: Stimulus) -> Readings | None:
        """Return None if the case is about what the main program leaves in its variables."""
        asked = _asked_for(self._module, _teachers_code(stimulus))
        wanted = asked.names & self._variables
        values = wanted - asked.called
        if values and not (asked.names & self._functions.names or wanted & asked.called):
            return None
        if wanted not in self._readings:
            self._readings[wanted] = Readings(self._tree, self._functions, wanted)
        readings = self._readings[wanted]
        return None if values & readings.set_only_by_main else readings


def parse_script(source: bytes, module: str) -> Script | None:
    """Parse a source that is known to compile. Return None if it is too large."""
    if len(source) > _LARGEST_SOURCE:
        return None
    with warnings.catch_warnings(action="ignore"):  # The build has shown them.
        tree = ast.parse(source)
    return Script(tree, module) if len(list(outermost(tree))) <= _MOST_STATEMENTS else None
