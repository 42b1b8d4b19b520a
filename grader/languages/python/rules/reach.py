"""Tell which parts of a Python program an exercise's cases can lead to, going by names alone."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from grader.languages.python.rules.tree import DEFINITIONS, FileTree
from grader.languages.rules.call_graph import reachable
from grader.languages.rules.survey import EntryPoints

_TOP_LEVEL = ""
_DEMONSTRATIONS = (ast.Expr, ast.Assert, ast.For, ast.While, ast.With)


def mentions(tree: FileTree) -> Iterator[tuple[ast.AST, str]]:
    """Yield each name that the file reads or imports, with its node."""
    yield from ((n, n.id) for n in tree.nodes(ast.Name) if isinstance(n.ctx, ast.Load))
    yield from ((node, node.attr) for node in tree.nodes(ast.Attribute))
    yield from ((node, node.name) for node in tree.nodes(ast.alias))


class Reach:
    """A function or class is reached if a case, or any code that is reached, mentions its name."""

    def __init__(self, trees: list[FileTree], main: str, entry: EntryPoints) -> None:
        self._trees, self._main, self._entry = trees, main, entry

    def is_demonstration(self, tree: FileTree, line: int) -> bool:
        """Tell whether the line is in a top-level loop or call, where the cases only call."""
        return not self._entry.runs_main and isinstance(tree.statement_at(line), _DEMONSTRATIONS)

    def _owner(self, tree: FileTree, node: ast.AST) -> str | None:
        """Return the name that must be reached for the node to matter. None is never reached."""
        around = tree.around[node]
        is_program = self._entry.runs_main and tree.file == self._main
        if around.is_dead or (around.is_guarded and not is_program):
            return None
        owner = node if isinstance(node, ast.ClassDef) and not around.owner else around.owner
        if isinstance(owner, DEFINITIONS):
            return owner.name
        line = getattr(node, "lineno", 0)
        match tree.statement_at(line):
            case ast.Assign(targets=[ast.Name(id=variable)]) if not self._entry.runs_main:
                return variable
        return None if self.is_demonstration(tree, line) else _TOP_LEVEL

    @cached_property
    def _reached(self) -> set[str | None]:
        graph: dict[str | None, set[str]] = defaultdict(set)
        for tree in self._trees:
            for node, name in mentions(tree):
                graph[self._owner(tree, node)].add(name)
        return reachable(graph, [_TOP_LEVEL, *self._entry.words])

    def includes(self, tree: FileTree, node: ast.AST) -> bool:
        return self._owner(tree, node) in self._reached
