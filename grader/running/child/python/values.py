"""Encode Python values as JSON, so that no object of the student's takes part in a comparison.

None, booleans, text and small integers stand as themselves. All else is a list that begins with
its type. judging/comparing/values.py reads them back.
"""

lazy from collections.abc import Iterable
lazy from typing import Any

from .report import Encoded, quote

MAX_DEPTH = 150


def _tagged(tag: str, items: Iterable[object], depth: int) -> str:
    return "[" + ",".join([f'"{tag}"', *[_encode(item, depth + 1) for item in items]]) + "]"


def _encode(value: Any, depth: int) -> str:
    # Subclasses are read through their base, whatever they override.
    kind = type(value)
    if kind is int and -(2**62) < value < 2**62:
        return repr(value)
    if value is None or kind is bool:
        return "null" if value is None else "true" if value else "false"
    if issubclass(kind, str):
        text = str.__str__(value)
        if text.isascii() or text.encode("utf-8", "replace").decode() == text:
            return quote(text)
    elif issubclass(kind, int):
        return f'["int","{int.__format__(value, "x")}"]'
    elif depth < MAX_DEPTH:
        base: Any
        for base in (list, tuple, set, frozenset):
            if issubclass(kind, base):
                return _tagged(base.__name__, base.__iter__(value), depth)
        for base in (dict, frozendict):
            if issubclass(kind, base):
                return _tagged("dict", [part for pair in base.items(value) for part in pair], depth)
        for base in (float, complex):
            if issubclass(kind, base):
                return _tagged(base.__name__, [base.__repr__(value)], depth)
        if issubclass(kind, bytes):
            return _tagged("bytes", [bytes.hex(value)], depth)
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return _encode(value.item(), depth + 1)
    return f'["object",{quote(ascii(kind.__name__)[1:-1])}]'


def encode(value: object) -> Encoded:
    return Encoded(_encode(value, 0))
