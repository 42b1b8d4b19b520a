"""This module reads returned values from the child's JSON, shows them and compares them."""

import ast
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from grader.course.model import Checker
from grader.judging.comparing.differences import (
    Mismatch,
    common_prefix_length,
    describe_substitution,
    mark_difference,
)
from grader.results import Difference
from grader.text import clip
from grader.translation import _
lazy from grader.judging.comparing.equality import ValueComparer
lazy from grader.judging.comparing.pairing import UnpairedReason

_MAX_DEPTH = 160
_WORD_BEFORE = re.compile(r"[\w.-]{0,40}\Z")
_WORD_AFTER = re.compile(r"[\w.-]{1,40}|.?")


class Opaque:
    """Stands in for an object that is not built-in data. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


_BUILDERS: dict[str, Callable[[list[Any]], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "dict": lambda items: dict(zip(items[::2], items[1::2], strict=True)),
    "int": lambda items: int(items[0], 16),
    "float": lambda items: float(items[0]),
    "complex": lambda items: complex(items[0]),
    "bytes": lambda items: bytes.fromhex(items[0]),
    "object": lambda items: Opaque(str(items[0])[:100]),
}


def _build(data: Any, depth: int) -> Any:
    if type(data) is dict or depth > _MAX_DEPTH:
        raise ValueError
    if type(data) is not list:
        return data
    return _BUILDERS[data[0]]([_build(item, depth + 1) for item in data[1:]])


def from_json(encoded: bytes | msgspec.Raw) -> Any:
    """Decode a value that the child encoded. Anything malformed becomes an Opaque."""
    try:
        return _build(msgspec.json.decode(encoded), 0)
    except ValueError, TypeError, LookupError, ArithmeticError, RecursionError:
        return Opaque("unreadable")


@lru_cache(maxsize=1024)
def literal(source: str) -> Any:
    return ast.literal_eval(source.strip())


def show(value: Any) -> str:
    """Return what repr does, but the same in every process, and for integers of any size."""
    kind = type(value)
    if kind is int and value.bit_length() > 14_000:
        return hex(value)
    if kind is list:
        return f"[{', '.join(map(show, value))}]"
    if kind is tuple:
        comma = "," if len(value) == 1 else ""
        return f"({', '.join(map(show, value))}{comma})"
    if kind is dict:
        return "{" + ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items()) + "}"
    if kind in (set, frozenset):
        return "{" + ", ".join(sorted(map(show, value))) + "}" if value else "set()"
    return repr(value)


def _unordered_fault(comparer: ValueComparer, actual: list[Any], expected: list[Any]) -> str:
    if not (unpaired := comparer.unpaired(actual, expected)):
        return ""
    items = expected if unpaired.reason is UnpairedReason.MISSING else actual
    return {
        UnpairedReason.UNEXPECTED: _("{item} should not be there."),
        UnpairedReason.REPEATED: _("{item} comes too many times."),
        UnpairedReason.MISSING: _("{item} is missing."),
    }[unpaired.reason].format(item=clip(show(items[unpaired.position]), 80))


def _difference(actual: str, expected: str, subject: str) -> Difference:
    at = common_prefix_length(actual, expected)
    word_before = _WORD_BEFORE.search(actual[max(0, at - 40) : at])
    start = at - len(word_before[0] if word_before else "")
    got, wanted = (_WORD_AFTER.match(text, start) for text in (actual, expected))
    assert got and wanted
    spans = [(start, max(word.end(), min(at + 1, len(word.string)))) for word in (got, wanted)]
    return mark_difference(actual, spans[0], expected, spans[1], subject)


def _describe(actual: Any, expected: Any, got: str, wanted: str) -> str:
    if type(actual) is not type(expected):
        kind = actual.kind if isinstance(actual, Opaque) else type(actual).__name__
        message = _("Expected {expected} ({expected_type}), but got {actual} ({actual_type}).")
        return message.format(
            expected=clip(wanted, 60),
            expected_type=type(expected).__name__,
            actual=clip(got, 60),
            actual_type=kind,
        )
    if isinstance(expected, list | tuple | set | dict) and len(actual) != len(expected):
        return _("Expected a length of {0}, but got {1}.").format(len(expected), len(actual))
    return describe_substitution(got, wanted)


def compare_values(checker: Checker, actual: Any, source: str, subject: str = "") -> None:
    """Raise Mismatch unless `actual` agrees with `source`, the expected value as a literal."""
    expected = literal(source)
    comparer = ValueComparer(checker)
    message = ""
    if checker.name == "lines" and not subject and type(actual) is type(expected) is list:
        if not (message := _unordered_fault(comparer, actual, expected)):
            return
    elif comparer.agree(actual, expected):
        return
    got, wanted = show(actual), show(expected)
    message = message or _describe(actual, expected, got, wanted)
    if subject:
        message = _("After the call, {name} is wrong.").format(name=subject) + " " + message
    raise Mismatch(message, _difference(got, wanted, subject))
