"""This module reads an expected value from its source text, which is parsed and never run."""

import ast
import builtins
import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
lazy from decimal import Decimal
lazy from fractions import Fraction

from grader.course.model import Case
from grader.toolkit import Array, DataFrame, Instance, Series, Yielded
from grader.translation import _

USUAL_DRAWS = 1000
"""This many items are drawn from an iterator that should end, which tells it no length."""

_CONSTANTS = {"nan": math.nan, "NaN": math.nan, "NA": math.nan, "inf": math.inf}
_CONSTANTS |= {"True_": True, "False_": False}
_MODULES = {"collections", "decimal", "fractions", "math", "np", "numpy", "pandas", "pd"}
_NUMPY_NUMBER = re.compile(r"(?:u?(int)|(float)|(complex))[0-9]+")
_FRACTION_TEXT = re.compile(r"[-+]?[0-9./]+")
_CALL = re.compile(r"\w\s*\(")


class LiteralError(ValueError):
    """The text is no value that a spec can hold. The message says why."""


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise TypeError
    return list(value)


def _as_lists(value: Any) -> Any:
    return [_as_lists(item) for item in value] if isinstance(value, list | tuple) else value


def shape_of(items: Any) -> tuple[int, ...] | None:
    """Return the shape of nested sequences, or None if they are of different lengths."""
    if not isinstance(items, list | tuple):
        return ()
    shapes = {shape_of(item) for item in items} or {()}
    inner = shapes.pop()
    return None if shapes or inner is None else (len(items), *inner)


def _array(items: Any, shape: Any = None) -> Array:
    if shape is not None:
        return Array(_list(items), tuple(shape))
    items = _as_lists(_list(items))
    if (shape := shape_of(items)) is None:
        raise LiteralError(_("the rows of an array must be equally long"))
    return Array(items, shape)


def _cells(values: Any) -> list[Any]:
    return [math.nan if value is None else value for value in _list(values)]


def _labels(labels: Any, count: int) -> list[Any] | None:
    if labels is not None and len(labels) != count:
        raise LiteralError(_("the index must have one label for each row"))
    return None if labels is None else _cells(labels)


def _series(data: Any, index: Any = None, name: Any = None) -> Series:
    if isinstance(data, dict) and index is None:
        data, index = list(data.values()), list(data)
    return Series(_cells(data), _labels(index, len(data)))


def _data_frame(data: Any, index: Any = None, columns: Any = None) -> DataFrame:
    uneven = LiteralError(_("each row of a table must have one value for each column"))
    if isinstance(data, dict) and columns is None:
        if len({len(_list(column)) for column in data.values()}) > 1:
            raise uneven
        columns, data = list(data), list(zip(*data.values(), strict=True))
    elif data and all(isinstance(row, dict) for row in data):
        columns = columns or list(dict.fromkeys(name for row in data for name in row))
        data = [[row.get(name) for name in columns] for row in data]
    rows = [_cells(row) for row in _list(data)]
    if columns is None:
        columns = list(range(len(rows[0]))) if rows else []
    if any(len(row) != len(columns) for row in rows):
        raise uneven
    return DataFrame(rows, _list(columns), _labels(index, len(rows)))


def _yielded(items: Any) -> Yielded:
    items = _list(items)
    if ... in items[:-1] or items == [...]:
        raise LiteralError(_("“...” can only stand last, after the first items"))
    if items and items[-1] is ...:
        return Yielded(items[:-1], is_finished=False)
    return Yielded(items, is_finished=True)


def _fraction(*parts: Any) -> Fraction:
    # An exponent, as in “1e999999999”, would take for ever to write out.
    if any(isinstance(part, str) and not _FRACTION_TEXT.fullmatch(part) for part in parts):
        raise TypeError
    return Fraction(*parts)


def _decimal(number: Any) -> Decimal:
    if not isinstance(number, str | int):
        raise LiteralError(_("put the digits of a Decimal in quotes, as in Decimal('0.10')"))
    value = Decimal(number)
    return Decimal("NaN") if value.is_nan() else value


_BUILDERS: dict[str, Callable[..., Any]] = {
    "array": _array,
    "Series": _series,
    "DataFrame": _data_frame,
    "iter": _yielded,
    "Fraction": _fraction,
    "Decimal": _decimal,
    "Counter": dict,
    "OrderedDict": dict,
    "complex": complex,
    "float": float,
    "frozenset": frozenset,
    "set": set,
}


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(module), name) if module in _MODULES:
            return name
    raise TypeError


def _called(node: ast.Call) -> Any:
    name = _name(node.func)
    keywords = {keyword.arg or "": keyword.value for keyword in node.keywords}
    if "" in keywords or len(keywords) < len(node.keywords):
        raise TypeError
    given = [_value(argument) for argument in node.args]
    if number := _NUMPY_NUMBER.fullmatch(name):
        return getattr(builtins, number[number.lastindex or 0])(*given)
    # A student's dataclass may have a library's name, as in `Counter(count=3)`.
    has_only_fields = keywords and not given and "data" not in keywords
    if name in _BUILDERS and not has_only_fields:
        keywords.pop("dtype", None)
        return _BUILDERS[name](*given, **{key: _value(part) for key, part in keywords.items()})
    if hasattr(builtins, name) or not (name[0].isupper() or has_only_fields):
        raise LiteralError(_("the value is not computed, so it cannot call {0}").format(name))
    fields: dict[str | int, Any] = dict(enumerate(given))
    fields.update((key, _value(part)) for key, part in keywords.items())
    return Instance(name, fields)


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.List(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Set(items):
            return {_value(item) for item in items}
        case ast.Dict(keys, items):
            return {_value(key): _value(item) for key, item in zip(keys, items, strict=True)}
        case ast.Call():
            return _called(node)
        case ast.Name() | ast.Attribute():
            return _CONSTANTS[_name(node)]
        case ast.UnaryOp(ast.USub(), ast.Name() | ast.Attribute() | ast.Call() as operand):
            return -_value(operand)
        case None:
            raise TypeError
    return ast.literal_eval(node)


@lru_cache(maxsize=1024)
def parse(source: str) -> Any:
    """Return the value that the text stands for, or raise LiteralError."""
    try:
        tree = ast.parse(source.strip(), mode="eval")
        with suppress(ValueError):
            return ast.literal_eval(tree)
        return _value(tree.body)
    except LiteralError:
        raise
    except (
        SyntaxError,
        ValueError,
        TypeError,
        KeyError,
        ArithmeticError,
        RecursionError,
        MemoryError,
    ):
        cause = _("""not a Python literal; write True, None or, for text, "'text'\"""")
        raise LiteralError(cause) from None


def parts_of(value: Any) -> Iterator[Any]:
    """Yield the value, and all that it holds at any depth."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        yield part
        match part:
            case list() | tuple() | set() | frozenset():
                waiting += part
            case dict():
                waiting += part.items()
            case Array() | Series() | Yielded():
                waiting += part.items
            case DataFrame():
                waiting += part.rows
            case Instance():
                waiting += part.fields.values()


def _parts_of_kind[T](source: str | None, kind: type[T]) -> list[T]:
    if source is None or not _CALL.search(source):
        return []
    return [part for part in parts_of(parse(source)) if isinstance(part, kind)]


@lru_cache(maxsize=1024)
def class_names(source: str | None) -> frozenset[str]:
    """Return the names of the classes whose instances an expected value holds."""
    return frozenset(instance.name for instance in _parts_of_kind(source, Instance))


def _draws_for(expected: Yielded) -> int:
    if not expected.is_finished:
        return len(expected.items)
    draws = USUAL_DRAWS
    while draws <= len(expected.items):
        draws *= 10
    return draws


@lru_cache(maxsize=1024)
def _most_draws(source: str | None) -> int:
    return max(map(_draws_for, _parts_of_kind(source, Yielded)), default=0)


def draws(case: Case) -> tuple[int, ...]:
    """Return how many items to draw from iterators in the returned value and in each `after`.

    Drawing runs the student's code, so it is done only where the items are judged.
    """
    counts = [_most_draws(source) for source in (case.returns, *case.after.values())]
    if case.call and case.checker.is_custom and case.returns is None and case.stdout is None:
        counts[0] = USUAL_DRAWS
    return tuple(counts) if any(counts) else ()
