"""This module tells whether a name in a case is the student's or one of Python's own."""

import ast
import builtins
import sys
from collections.abc import Collection, Iterator
from functools import lru_cache
lazy from difflib import get_close_matches

from grader.course.model import Case

BUILT_INS = frozenset(name for name in vars(builtins) if not name.startswith("_"))
# With one of these, a case can reach the student's code without naming it.
_INDIRECT = {"dir", "eval", "exec", "globals", "locals", "open", "vars"}
_TYPO_SIMILARITY = 0.87


def _bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
        case ast.alias(name, other_name):
            return other_name or name.partition(".")[0]
    return None


@lru_cache(maxsize=8)
def _nodes(source: str) -> list[ast.AST]:
    """Return the syntax nodes except literals, which name nothing and may be very many."""
    return [node for node in ast.walk(ast.parse(source)) if not isinstance(node, ast.Constant)]


def _free_names(*sources: str) -> set[str]:
    nodes = [node for source in sources for node in _nodes(source)]
    read = {node.id for node in nodes if isinstance(node, ast.Name)}
    return read - set(map(_bound_by, nodes))


def _imported(source: str) -> Iterator[str]:
    for node in _nodes(source):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").partition(".")[0]


def defined_by(source: bytes) -> set[str]:
    """Return the functions and classes at the top of a Python file; none if it is faulty."""
    try:
        statements = ast.parse(source).body
    except SyntaxError, ValueError:
        return set()
    names: set[str | None] = set()
    for statement in statements:
        if isinstance(statement, ast.ImportFrom):
            if statement.module not in sys.stdlib_module_names:
                names.update(map(_bound_by, statement.names))
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
            names.update(map(_bound_by, statement.targets))
        else:
            names.add(_bound_by(statement))
    return {name for name in names if name}


def redefined(case: Case, defined: Collection[str]) -> tuple[str, ...]:
    """Return the built-in names in a case that stand for the student's functions.

    They are those in `defined`. If the call would otherwise test nothing of the student's, as with
    `sum([1, 2])`, every built-in name in the call counts too.
    """
    own = _free_names(case.setup, case.call, *map(str.strip, case.after)) & BUILT_INS & {*defined}
    named = _free_names(case.setup, case.call)
    imports_work = not sys.stdlib_module_names.issuperset(_imported(case.setup))
    if named <= BUILT_INS - _INDIRECT - own and not imports_work:
        own |= named & _free_names(case.call)
    return tuple(sorted(own))


def exception_meant_by(name: str) -> str | None:
    """Return the built-in exception that `name` looks like a misspelling of."""
    if name in BUILT_INS:
        return None
    exceptions = {
        known.lower(): known
        for known, value in vars(builtins).items()
        if isinstance(value, type) and issubclass(value, BaseException)
        if known[0] == name[0].upper()  # GameError is not a misspelt NameError.
    }
    close = get_close_matches(name.lower(), exceptions, 1, _TYPO_SIMILARITY)
    return exceptions[close[0]] if close else None
