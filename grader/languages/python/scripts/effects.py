"""Tell from the syntax which global names a piece of code uses, and what else it does."""

import ast
from collections.abc import Iterable, Iterator

from msgspec import Struct

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

STDIN = "<stdin>"
FILE_WRITING = "<writing>"
"""These two stand among the calls of code that reads standard input, or opens a file to write."""


class Effects(Struct):
    """These are the effects that running some code has on the names of its own scope."""

    reads: set[str] = set()
    binds: set[str] = set()
    changes: set[str] = set()
    """The code sets an item or an attribute of these, or calls a method."""
    calls: set[str] = set()
    """A method's name begins with a dot."""
    declared: set[str] = set()
    """These are declared `global` or `nonlocal`."""


def _base_names(node: ast.expr) -> set[str]:
    """Return the name that an expression such as `a.b[0].c()` begins with, if it has one."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _opens_to_write(call: ast.Call) -> bool:
    modes = [*call.args[1:2], *(word.value for word in call.keywords if word.arg == "mode")]
    texts = (str(mode.value) for mode in modes if isinstance(mode, ast.Constant))
    return any(letter in text for text in texts for letter in "wax+")


def _note_call(call: ast.Call, found: Effects) -> None:
    match call.func:
        case ast.Name("open") if _opens_to_write(call):
            found.calls.add(FILE_WRITING)
        case ast.Name(name):
            found.calls.add(name)
        case ast.Attribute(ast.Attribute(attr="stdout" | "stderr")):
            found.calls.add("print")
        case ast.Attribute(owner, method):
            found.calls.add(f".{method}")
            found.changes |= _base_names(owner)


def _note_name(node: ast.AST, found: Effects) -> None:
    match node:
        case ast.Name("stdin", ast.Load()) | ast.Attribute(attr="stdin"):
            found.calls.add(STDIN)
        case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
            found.reads.add(name)
        case ast.Name(name) | ast.arg(name) | ast.ExceptHandler(name=str(name)):
            found.binds.add(name)
        case ast.MatchAs(name=str(name)) | ast.MatchStar(str(name)):
            found.binds.add(name)
        case ast.alias(name, other_name):
            found.binds.add(other_name or name.partition(".")[0])
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            found.changes |= _base_names(node)
        case ast.Global(names) | ast.Nonlocal(names):
            found.declared.update(names)


def _run_at_once(node: ast.AST, found: Effects) -> Iterable[ast.AST]:
    """Return the parts of a node that run in the node's own scope, and note the inner scopes."""
    if isinstance(node, DEFINITIONS):
        found.binds.add(node.name)
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        defaults = filter(None, (*node.args.defaults, *node.args.kw_defaults))
        return [*getattr(node, "decorator_list", ()), *defaults]
    if isinstance(node, (ast.ClassDef, *_COMPREHENSIONS)):
        inner = effects_of(ast.iter_child_nodes(node))
        is_class = isinstance(node, ast.ClassDef)
        found.reads |= inner.reads if is_class else inner.reads - inner.binds
        found.changes |= inner.changes
        found.calls |= inner.calls
        return [] if isinstance(node, ast.ClassDef) else [node.generators[0].iter]
    return ast.iter_child_nodes(node)


def effects_of(nodes: Iterable[ast.AST]) -> Effects:
    """Return what the code does when it runs. The bodies of its functions do not run then."""
    found = Effects()
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Constant | ast.expr_context):
            continue
        if isinstance(node, ast.Call):
            _note_call(node, found)
        else:
            _note_name(node, found)
        waiting += _run_at_once(node, found)
    return found


type Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def functions_in(node: ast.AST) -> Iterator[Function]:
    """Yield the functions and lambdas in the code, at any depth."""
    return (inner for inner in ast.walk(node) if isinstance(inner, (*FUNCTIONS, ast.Lambda)))


def effects_of_calling(function: Function) -> Effects:
    """Return what a function's own body does to names that are not its locals."""
    body = function.body if isinstance(function.body, list) else [function.body]
    found = effects_of([function.args, *body])
    local = found.binds - found.declared
    return Effects(
        reads=found.reads - local,
        binds=found.binds & found.declared,
        changes=found.changes - local,
        calls=found.calls - local,
    )
