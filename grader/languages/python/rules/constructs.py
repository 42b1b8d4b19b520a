"""Find loops, globals, docstrings and the other constructs in one file's syntax tree."""

import ast
from collections.abc import Iterable, Iterator

from grader.languages.python.rules.tree import (
    COMPREHENSIONS,
    DEFINITIONS,
    FUNCTIONS,
    FileTree,
    is_main_guard,
)
from grader.languages.rules.call_graph import edges_in_cycles
from grader.languages.rules.terms import TermKind

_FOR = (ast.For, ast.AsyncFor, *COMPREHENSIONS)
_NODE_TYPES: dict[TermKind, tuple[type[ast.AST], ...]] = {
    TermKind.LOOPS: (*_FOR, ast.While),
    TermKind.FOR: _FOR,
    TermKind.WHILE: (ast.While,),
    TermKind.COMPREHENSIONS: COMPREHENSIONS,
    TermKind.BREAK: (ast.Break,),
    TermKind.CONTINUE: (ast.Continue,),
    TermKind.LAMBDA: (ast.Lambda,),
    TermKind.CLASSES: (ast.ClassDef,),
}
_CHANGING_METHODS = {
    *("append", "appendleft", "extend", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear", "sort", "reverse"),
    *("push", "put", "enqueue", "dequeue"),
}
_TAKING_METHODS = ("pop", "popleft", "get", "dequeue")
_ENUMERATORS = ("permutations", "combinations", "product", "heappush", "shuffle")
"""With these, a library does the trying that a search would do."""


def base_name(node: ast.expr) -> ast.Name | None:
    """Return the `board` of `board[row].cells`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node if isinstance(node, ast.Name) else None


def _changed_in_place(tree: FileTree, nodes: Iterable[ast.AST]) -> Iterator[ast.Name]:
    for part in nodes:
        if not isinstance(part, ast.Subscript | ast.Attribute):
            continue
        is_changing = getattr(part, "attr", "") in _CHANGING_METHODS and tree.is_called(part)
        if (is_changing or not isinstance(part.ctx, ast.Load)) and (name := base_name(part)):
            yield name


def _globals(tree: FileTree) -> Iterator[ast.AST]:
    """Yield each `global` in a function, and each change that one makes to a top-level variable."""
    yield from (node for node in tree.nodes(ast.Global) if tree.function_around(node))
    for name in _changed_in_place(tree, tree.around):
        is_variable = any(isinstance(binding, ast.Name) for binding in tree.bindings_of(name))
        if is_variable and tree.home_of(name) is tree.module and tree.function_around(name):
            yield name


def _callee(tree: FileTree, call: ast.Call) -> ast.AST | None:
    """Return the one function of this file that the call can mean, if there is one."""
    candidates: list[ast.AST] = []
    match call.func:
        case ast.Name():
            candidates = tree.bindings_of(call.func)
        case ast.Attribute(value=ast.Name(id="self") as receiver, attr=method):
            home = tree.home_of(receiver)
            if home and home.outer and isinstance(home.outer.node, ast.ClassDef):
                candidates = home.outer.bindings.get(method, [])
    return candidates[0] if len(candidates) == 1 and isinstance(candidates[0], FUNCTIONS) else None


def _recursive_calls(tree: FileTree) -> list[ast.Call]:
    edges = {
        call: (caller, callee)
        for call in tree.nodes(ast.Call)
        if (caller := tree.function_around(call)) and (callee := _callee(tree, call))
    }
    cyclic = edges_in_cycles(edges.values())
    return [call for call, edge in edges.items() if edge in cyclic]


def may_hide_recursion(tree: FileTree) -> bool:
    """Tell whether a function can be called without its name: as a value, or through a class."""
    if any(tree.nodes(ast.ClassDef)):
        return True
    for name in tree.nodes(ast.Name):
        if isinstance(name.ctx, ast.Load) and (bindings := tree.bindings_of(name)):
            if not tree.is_called(name):
                if any(isinstance(binding, FUNCTIONS) for binding in bindings):
                    return True
            elif len(bindings) > 1 or isinstance(bindings[0], ast.Name | ast.arg):
                return True
    return False


def _searches(tree: FileTree, loop: ast.For | ast.While) -> bool:
    """Tell whether the loop repeats a step of the student's, or adds to what it works through."""
    inside = list(ast.walk(loop))
    is_open_ended = isinstance(loop, ast.While)
    if is_open_ended and any(isinstance(n, ast.Call) and _callee(tree, n) for n in inside):
        return True
    if not (is_open_ended or sum(isinstance(node, _FOR) for node in inside) > 1):
        return False
    changed = set(_changed_in_place(tree, inside))
    for node in inside:
        if isinstance(node, ast.Assign | ast.AugAssign) and _makes_a_collection(node.value):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            changed.update(n for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))
    read = {node.id for node in inside if isinstance(node, ast.Name) and node not in changed}
    is_taken_from = any(getattr(node, "attr", "") in _TAKING_METHODS for node in inside)
    return any(is_taken_from or name.id in read for name in changed)


def _makes_a_collection(value: ast.expr) -> bool:
    displays = (ast.List, ast.Set, ast.Dict, *COMPREHENSIONS)
    return any(
        isinstance(node, displays) or (isinstance(node, ast.Name) and node.id in ("set", "list"))
        for node in ast.walk(value)
    )


def _search_steps(tree: FileTree) -> Iterator[ast.AST]:
    yield from _recursive_calls(tree)
    loops: Iterator[ast.For | ast.While] = tree.nodes(ast.For, ast.While)
    yield from (loop for loop in loops if _searches(tree, loop))
    for call in tree.nodes(ast.Call):
        if getattr(call.func, "id", getattr(call.func, "attr", "")) in _ENUMERATORS:
            yield call


def find(tree: FileTree, kind: TermKind) -> list[ast.AST]:
    """Return the nodes that are a use of the construct."""
    match kind:
        case TermKind.RECURSION:
            return list(_recursive_calls(tree))
        case TermKind.SEARCH:
            return list(_search_steps(tree))
        case TermKind.GLOBALS:
            return list(_globals(tree))
        case TermKind.MAIN_GUARD:
            return list(filter(is_main_guard, tree.root.body))
        case TermKind.DOCSTRINGS:
            parts: list[ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef]
            parts = list(tree.nodes(ast.Module, *DEFINITIONS))
            return [part.body[0] for part in parts if ast.get_docstring(part)]
    return list(tree.nodes(*_NODE_TYPES.get(kind, ())))


def lacking_docstrings(tree: FileTree) -> Iterator[ast.AST]:
    """Yield the classes, functions and methods that have none, except inner and special ones."""
    nodes: Iterator[ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef]
    nodes = tree.nodes(*DEFINITIONS)
    for node in nodes:
        is_special = node.name.startswith("__") and node.name.endswith("__")
        if not (ast.get_docstring(node) or is_special or tree.function_around(node)):
            yield node


def outside_main_guard(tree: FileTree) -> Iterator[ast.AST]:
    """Yield the top-level calls that an import would start: `input`, `print` and bare own ones."""
    for call in tree.nodes(ast.Call):
        around = tree.around[call]
        if around.is_guarded or around.owner or tree.function_around(call):
            continue
        if isinstance(call.func, ast.Name):
            is_own_statement = isinstance(around.parent, ast.Expr) and _callee(tree, call)
            if is_own_statement or call.func.id in ("input", "print"):
                yield call
