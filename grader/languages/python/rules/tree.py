"""Index one file's syntax tree: each node's parent and namespace, and what binds each name."""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

_NEVER_RUN = ("annotation", "returns", "type_params", "ctx")
"""Fields of nodes that hold no code that runs."""


class Namespace:
    """Holds the names of a module, a class, a function or a comprehension."""

    def __init__(self, node: ast.AST, outer: Namespace | None = None) -> None:
        self.node, self.outer = node, outer
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        self.global_names: set[str] = set()
        self.nonlocal_names: set[str] = set()
        self.module: Namespace = outer.module if outer else self

    def home_of(self, name: str) -> Namespace | None:
        """Return the namespace in which the name is found when it is read here."""
        namespace: Namespace | None = self
        while namespace:
            if name in namespace.global_names:
                return self.module if name in self.module.bindings else None
            is_visible = namespace is self or not isinstance(namespace.node, ast.ClassDef)
            if is_visible and name in namespace.bindings:
                return namespace
            namespace = namespace.outer
        return None

    def bind(self, name: str, node: ast.AST) -> None:
        if name in self.global_names:
            self.module.bindings[name].append(node)
        elif name not in self.nonlocal_names:
            self.bindings[name].append(node)


class Surroundings(NamedTuple):
    parent: ast.AST | None
    namespace: Namespace
    owner: ast.AST | None
    """The function or class that must be used for the node to run. None at the top level."""
    is_guarded: bool = False
    """It runs only if the file is the main program."""
    is_dead: bool = False
    """It stands under a condition such as `if False`."""


def is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            sides = {_word(left), _word(right)}
            return sides == {"__name__", "'__main__'"}
    return False


def _word(node: ast.expr) -> str:
    return ast.unparse(node) if isinstance(node, ast.Name | ast.Constant) else ""


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(ctx=ast.Store()):
            return node.id
        case ast.arg():
            return node.arg
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return node.name
        case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar():
            return node.name
        case ast.MatchMapping():
            return node.rest
    return None


def _inside_field(
    node: ast.AST, field: str, around: Surroundings, inner: Namespace
) -> Surroundings:
    """Return the surroundings of the children in one of the node's fields."""
    inside = around._replace(parent=node)
    if isinstance(node, ast.arguments) and field.endswith("defaults"):
        return inside._replace(namespace=around.namespace.outer or inner)
    if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
        return inside._replace(namespace=inner)
    if isinstance(node, DEFINITIONS) and field in ("args", "body"):
        # Operators and base classes call methods without naming them, so the class owns them.
        is_member = isinstance(around.namespace.node, ast.ClassDef)
        return inside._replace(namespace=inner, owner=around.owner if is_member else node)
    if isinstance(node, ast.If | ast.While) and field == "body":
        is_dead = isinstance(node.test, ast.Constant) and not node.test.value
        is_guarded = around.is_guarded or is_main_guard(node)
        return inside._replace(is_dead=around.is_dead or is_dead, is_guarded=is_guarded)
    return inside


class FileTree:
    """Holds one file's nodes in the order of the source, each with its surroundings."""

    def __init__(self, file: str, root: ast.Module) -> None:
        self.file, self.root = file, root
        self.module = Namespace(root)
        self.around: dict[ast.AST, Surroundings] = {}
        self._by_type: dict[type, list[ast.AST]] = defaultdict(list)
        stack: list[tuple[ast.AST, Surroundings]] = [(root, Surroundings(None, self.module, None))]
        while stack:
            node, around = stack.pop()
            self.around[node] = around
            self._by_type[type(node)].append(node)
            self._note_names(node, around)
            stack += reversed(list(self._children(node, around)))

    def _note_names(self, node: ast.AST, around: Surroundings) -> None:
        namespace = around.namespace
        if isinstance(node, ast.Global):
            namespace.global_names.update(node.names)
        elif isinstance(node, ast.Nonlocal):
            namespace.nonlocal_names.update(node.names)
        elif name := _bound_name(node):
            is_walrus = isinstance(around.parent, ast.NamedExpr)
            while is_walrus and isinstance(namespace.node, COMPREHENSIONS) and namespace.outer:
                namespace = namespace.outer
            namespace.bind(name, node)

    def _children(
        self, node: ast.AST, around: Surroundings
    ) -> Iterator[tuple[ast.AST, Surroundings]]:
        inner = around.namespace
        if isinstance(node, (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda)):
            inner = Namespace(node, inner)
        for field, value in ast.iter_fields(node):
            if value and isinstance(value, list | ast.AST) and field not in _NEVER_RUN:
                inside = _inside_field(node, field, around, inner)
                children = value if isinstance(value, list) else [value]
                yield from ((child, inside) for child in children if isinstance(child, ast.AST))

    def nodes[N: ast.AST](self, *types: type[N]) -> Iterator[N]:
        for type_ in types:
            yield from self._by_type.get(type_, ())  # type: ignore[misc]

    def parent(self, node: ast.AST) -> ast.AST | None:
        return self.around[node].parent

    def home_of(self, name: ast.Name) -> Namespace | None:
        return self.around[name].namespace.home_of(name.id)

    def bindings_of(self, name: ast.Name) -> list[ast.AST]:
        home = self.home_of(name)
        return home.bindings[name.id] if home else []

    def statement_at(self, line: int) -> ast.stmt | None:
        """Return the top-level statement that the line is in, or that follows it."""
        body = self.root.body
        index = bisect_left(body, line, key=lambda statement: statement.end_lineno or 0)
        return body[index] if index < len(body) else None

    def is_called(self, node: ast.AST) -> bool:
        parent = self.parent(node)
        return isinstance(parent, ast.Call) and parent.func is node

    def function_around(self, node: ast.AST) -> ast.AST | None:
        """Return the innermost function or lambda that the node stands in."""
        namespace: Namespace | None = self.around[node].namespace
        while namespace and not isinstance(namespace.node, (*FUNCTIONS, ast.Lambda)):
            namespace = namespace.outer
        return namespace.node if namespace else None
