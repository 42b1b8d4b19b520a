"""Find out what a module's own functions and classes do when they are called."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from grader.languages.python.scripts.effects import (
    DEFINITIONS,
    FUNCTIONS,
    Effects,
    effects_of_calling,
    functions_in,
)


def is_constant(node: ast.expr | None) -> bool:
    """Tell whether an expression is made of literals that cannot be changed in place."""
    parts = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
    return node is None or all(isinstance(part, parts) for part in ast.walk(node))


def defined_name(node: ast.AST) -> str:
    """Return the name that a `def`, a `class` or an assigned lambda defines, or an empty text."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Lambda()):
            return name
    return node.name if isinstance(node, DEFINITIONS) else ""


def outermost(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the statements in and below a node, except those inside definitions."""
    yield node
    if not defined_name(node):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from outermost(child)


def _remembers(definition: ast.AST) -> bool:
    """Tell whether it may keep state between calls: in a default, or in a class's variable."""
    class_body = definition.body if isinstance(definition, ast.ClassDef) else []
    if any(isinstance(statement, ast.Assign | ast.AnnAssign) for statement in class_body):
        return True
    defaults = (value for function in functions_in(definition) for value in function.args.defaults)
    return not all(map(is_constant, defaults))


class OwnFunctions:
    """These are a module's functions, classes and methods, known by their names alone."""

    def __init__(self, tree: ast.Module) -> None:
        self._bodies: dict[str, list[Effects]] = defaultdict(list)
        self._effects = {inner: effects_of_calling(inner) for inner in functions_in(tree)}
        self.names: set[str] = set()
        self.with_state: set[str] = set()
        """These names hold something that a call may change."""
        for node in outermost(tree):
            if name := defined_name(node):
                self._add(name, node)
        self.reads = {name for body in self._effects.values() for name in body.reads}
        """These are the global names that any of them reads."""
        for body in self._effects.values():
            self.with_state |= body.binds | (body.changes & self.names)

    def _add(self, name: str, definition: ast.AST) -> None:
        self.names.add(name)
        if _remembers(definition):
            self.with_state.add(name)
        if not isinstance(definition, ast.ClassDef):
            self._bodies[name] += (self._effects[inner] for inner in functions_in(definition))
            return
        bases = {base.id for base in definition.bases if isinstance(base, ast.Name)}
        self._bodies[name].append(Effects(reads=bases, calls=bases))
        for method in definition.body:
            if isinstance(method, FUNCTIONS):
                # Operators call the special methods, so those go with the making of an object.
                key = name if method.name.startswith("__") else f".{method.name}"
                self._bodies[key] += (self._effects[inner] for inner in functions_in(method))
                self._bodies[key].append(Effects(reads={name}))

    def has_any(self, calls: Iterable[str]) -> bool:
        return not self._bodies.keys().isdisjoint(calls)

    def effects_of(self, calls: Iterable[str]) -> Effects:
        """Return all that the calls may do. Its `calls` are those that leave the module."""
        found, seen = Effects(), set()
        waiting = list(calls)
        while waiting:
            if (name := waiting.pop()) in seen:
                continue
            seen.add(name)
            if name not in self._bodies:
                found.calls.add(name)
                continue
            found.reads.add(name)
            for body in self._bodies[name]:
                found.reads |= body.reads
                found.binds |= body.binds
                waiting += body.calls
        return found
