"""A term is one thing that a rule forbids or requires, such as `sorted`, `.sort` or `loops`."""

import re
from enum import StrEnum

from msgspec import Struct


class TermKind(StrEnum):
    """The first three kinds have a name. The others are constructs, spelt as specs spell them."""

    CALL = "call"
    METHOD = "method"
    IMPORT = "import"
    LOOPS = "loops"
    FOR = "for"
    WHILE = "while"
    COMPREHENSIONS = "comprehensions"
    BREAK = "break"
    CONTINUE = "continue"
    GOTO = "goto"
    LAMBDA = "lambda"
    RECURSION = "recursion"
    SEARCH = "search"
    GLOBALS = "globals"
    CLASSES = "classes"
    DOCSTRINGS = "docstrings"
    MAIN_GUARD = "main guard"


NAMED_KINDS = frozenset({TermKind.CALL, TermKind.METHOD, TermKind.IMPORT})
CONSTRUCTS = tuple(kind for kind in TermKind if kind not in NAMED_KINDS)

_NAME = r"[^\W\d]\w*"
_NAMED_FORMS = {
    TermKind.IMPORT: r"(?:import |#?include ?[<\"]?)([\w.+/]+)[>\"]?",
    TermKind.METHOD: rf"\.({_NAME})(?:\(\))?",
    TermKind.CALL: rf"(?:std::)?({_NAME}(?:\.{_NAME})*)(?:\(\))?",
}


class Term(Struct, frozen=True):
    kind: TermKind
    name: str
    """The function, method or module. It is empty for a construct."""
    text: str
    """As the spec has it."""


def parse_term(text: str) -> Term | None:
    """Return the term that a spec's word stands for, or None if it stands for none."""
    text = " ".join(text.split())
    if text in CONSTRUCTS:
        return Term(TermKind(text), "", text)
    for kind, form in _NAMED_FORMS.items():
        if match := re.fullmatch(form, text):
            return Term(kind, match[1], text)
    return None
