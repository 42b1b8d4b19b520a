"""Make small changes to a Python program, each the size of a typing error."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any

from grader.languages.language import Mutant

_SWAPS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE,),
    ast.LtE: (ast.Lt,),
    ast.Gt: (ast.GtE,),
    ast.GtE: (ast.Gt,),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitXor: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_ANNOTATIONS = ("annotation", "returns")


def _changed(node: ast.AST, **fields: Any) -> ast.AST:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                for other in _SWAPS.get(type(op), ()):
                    yield _changed(node, ops=[*ops[:index], other(), *ops[index + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield from (_changed(node, op=other()) for other in _SWAPS.get(type(op), ()))
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
            if value:
                yield ast.Constant(value - 1)
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Subscript() | ast.Attribute()]):
            yield ast.Pass()


def _first_line(statement: ast.AST) -> str:
    return next(line for line in ast.unparse(statement).split("\n") if line and line[0] != "@")


def _walk(
    parent: ast.AST, statement: ast.AST | None, function: str, tree: ast.AST
) -> Iterator[Mutant]:
    for field, value in list(ast.iter_fields(parent)):
        for index, node in enumerate(value if isinstance(value, list) else [value]):
            if not isinstance(node, ast.AST) or field in _ANNOTATIONS:
                continue
            within = node if isinstance(node, ast.stmt) else statement
            for variant in _variants(node):
                assert within
                before = _first_line(within)
                siblings = isinstance(value, list) and [
                    *value[:index],
                    variant,
                    *value[index + 1 :],
                ]
                setattr(parent, field, siblings or variant)
                after = _first_line(variant if within is node else within)
                source = ast.unparse(tree)
                setattr(parent, field, value)
                yield Mutant(getattr(node, "lineno", 0), f"{function}: {before} → {after}", source)
            name = node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else function
            yield from _walk(node, within, name, tree)


def mutants(source: str) -> Iterator[Mutant]:
    tree, seen = ast.parse(source), Counter[str]()
    for mutant in _walk(tree, None, "module", tree):
        seen[mutant.label] += 1
        count = seen[mutant.label]
        yield mutant._replace(label=f"{mutant.label} ({count})") if count > 1 else mutant
