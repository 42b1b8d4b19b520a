"""Compile a case's `setup`, `call` and `after`, which run beside the student's code."""

import ast
import builtins
import marshal
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def _read_names(*trees: ast.AST) -> set[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def _assigned(setup: ast.Module) -> Iterator[str]:
    """Yield the names of the setup's outermost assignments and definitions."""
    for statement in setup.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id


def _handed_over(setup: ast.Module, call: ast.Expression) -> set[str]:
    """Return the names that are passed as arguments, or are used in the teacher's own functions."""
    names = set()
    for node in (*ast.walk(setup), *ast.walk(call)):
        if isinstance(node, _FUNCTIONS):
            names |= _read_names(node)
        elif isinstance(node, ast.Call) and not hasattr(builtins, getattr(node.func, "id", "")):
            names |= _read_names(*node.args, *node.keywords)
    if isinstance(call.body, ast.Call):
        names |= _read_names(call.body.func)
    return names


def shared_names(setup: ast.Module, call: ast.Expression, after: list[ast.Expression]) -> set[str]:
    """Return the names that the setup sets in the student's module, as in `rate = 2`.

    The others stay the teacher's, since a student may have a global of the same name by chance.
    """
    hidden_built_ins = _read_names(setup, call, *after) & vars(builtins).keys()
    return set(_assigned(setup)) - _handed_over(setup, call) - hidden_built_ins


@lru_cache(maxsize=4096)
def compile_call(
    setup: str,
    call: str,
    after: tuple[str, ...],
    redefined: tuple[str, ...],
    draws: tuple[int, ...] = (),
) -> bytes:
    statements = ast.parse(setup)
    expression, *checks = (ast.parse(source.strip(), mode="eval") for source in (call, *after))
    shared = tuple(sorted(shared_names(statements, expression, checks)))
    compiled = [compile(tree, "<call>", "eval") for tree in (expression, *checks)]
    setup_code = compile(statements, "<setup>", "exec")
    return marshal.dumps([shared, redefined, draws or (0,) * len(compiled), setup_code, *compiled])


def _as_typed_at_prompt(source: str, name: str) -> list[CodeType]:
    return [compile(ast.Interactive([one]), name, "single") for one in ast.parse(source).body]


@lru_cache(maxsize=4096)
def compile_examples(earlier: str, own: str, redefined: tuple[str, ...]) -> bytes:
    """Compile a doctest's statements one by one. As in doctest, they set no name in the module."""
    code = _as_typed_at_prompt(earlier, "<setup>"), _as_typed_at_prompt(own, "<call>")
    return marshal.dumps([(), redefined, (), *code])
