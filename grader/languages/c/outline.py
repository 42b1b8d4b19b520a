"""Find what a C or C++ file includes, defines and mentions, as far as its tokens show."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grader.languages.tokens import Token, TokenKind, code_tokens
from grader.text import decode
lazy from grader.languages.c.tokenizer import tokenize

_CLOSING = {"{": "}", "(": ")", "[": "]"}
_BASIC_TYPES = {"char", "short", "int", "long", "float", "double", "bool", "unsigned", "void"}
_TAGS = {"struct", "class", "union", "enum"}
# No other file can need a statement that has one of these words.
_NOT_FOR_OTHERS = {"static", "typedef", "using", "template", "inline", "constexpr"}
_ATTRIBUTES = {"__attribute__", "__declspec", "alignas", "decltype"}


class Definition(NamedTuple):
    name: str
    owner: str = ""
    """The class or namespace, as in `Calc::twice`."""
    parameters: tuple[str, ...] | None = None
    """The tokens of the parameters' types. A variable has None."""


class Outline(NamedTuple):
    includes: tuple[str, ...]
    """The student's own headers."""
    words: frozenset[str]
    externs: frozenset[str]
    """The words in its `extern` declarations."""
    definitions: frozenset[Definition]
    is_program: bool
    """It defines `main`, and not only under a condition such as `#ifdef TEST`."""
    has_void_main: bool


def tokens_of(code: bytes) -> tuple[Token, ...]:
    return code_tokens(decode(code), tokenize)


def _inside(tokens: Iterator[Token], opening: str) -> list[Token]:
    """Take the tokens up to the bracket that closes `opening`."""
    inside, depth = [], 1
    for token in tokens:
        depth += (token.text == opening) - (token.text == _CLOSING[opening])
        if not depth:
            break
        inside.append(token)
    return inside


def _parameter_types(tokens: list[Token]) -> tuple[str, ...]:
    types: list[str] = []
    before, after = [",", *(t.text for t in tokens)], [*(t.text for t in tokens[1:]), ","]
    for previous, token, following in zip(before, tokens, after, strict=False):
        is_last_word = token.kind is TokenKind.WORD and following in ",[=" and previous not in ",:"
        if not is_last_word or token.text in _BASIC_TYPES:
            types.append(token.text)
    return tuple(types)


class _Statement:
    """This collects one declaration or definition that stands outside all functions."""

    def __init__(self, namespace: str) -> None:
        self._namespace = namespace
        self.head: list[Token] = []
        """Its tokens, without what stands within brackets."""
        self.texts: set[str] = set()
        self.function: Definition | None = None

    def add(self, token: Token) -> None:
        self.head.append(token)
        self.texts.add(token.text)

    def _name_before(self, end: int) -> Definition:
        texts = ["", "", "", "", *(token.text for token in self.head[max(0, end - 8) : end])]
        if "operator" in texts:
            texts = texts[: texts.index("operator") + 1]
        *before, name = (text for text in texts if text != "~")
        return Definition(name, before[-3] if before[-2:] == [":", ":"] else self._namespace)

    def add_parentheses(self, inside: list[Token]) -> None:
        is_value = "=" in self.texts and "operator" not in self.texts
        if self.head and not (self.function or is_value or self.head[-1].text in _ATTRIBUTES):
            named = self._name_before(len(self.head))
            self.function = named._replace(parameters=_parameter_types(inside))

    def variables(self) -> Iterator[Definition]:
        if self.function or ("extern" in self.texts and "=" not in self.texts):
            return
        in_value = False
        for index, token in enumerate([*self.head, Token(TokenKind.SYMBOL, ",")]):
            ends_a_name = token.text in "=," and index >= 2 and not in_value
            if ends_a_name and self.head[index - 2].text not in _TAGS:
                yield self._name_before(index)
            in_value = token.text == "=" or (in_value and token.text != ",")


def _statements(code: Sequence[Token]) -> Iterator[tuple[_Statement, bool]]:
    """Yield each statement, and whether it has a function's body."""
    tokens, namespaces, statement = iter(code), [""], _Statement("")
    for token in tokens:
        head = [part.text for part in statement.head[:3]]
        if token.text == "{" and (head[:1] == ["namespace"] or head == ["extern", '"C"']):
            namespaces.append("".join(head[1:2]) if head[0] == "namespace" else namespaces[-1])
        elif token.text == "}":
            namespaces = namespaces[:-1] or [""]
        elif token.text == ";":
            yield statement, False
        elif token.text == "{" and statement.function:
            _inside(tokens, "{")
            yield statement, True
        else:
            if token.text == "(":
                statement.add_parentheses(_inside(tokens, "("))
            elif token.text in _CLOSING:
                _inside(tokens, token.text)
            else:
                statement.add(token)
            continue
        statement = _Statement(namespaces[-1])


def _has_unconditional_main(tokens: Sequence[Token]) -> bool:
    conditions = 0
    for token, following in pairwise(tokens):
        if token.text == "#":
            conditions += following.text.startswith("if") - (following.text == "endif")
        elif (token.text, following.text) == ("main", "(") and conditions <= 0:
            return True
    return False


@lru_cache(maxsize=256)
def outline(code: bytes) -> Outline:
    tokens = tokens_of(code)
    definitions: set[Definition] = set()
    externs: set[str] = set()
    has_void_main = False
    for statement, has_body in _statements([t for t in tokens if not t.in_directive]):
        if "extern" in statement.texts:
            externs |= statement.texts
        if statement.texts & _NOT_FOR_OTHERS:
            continue
        definitions.update(statement.variables())
        if has_body and statement.function:
            definitions.add(statement.function)
            has_void_main |= [token.text for token in statement.head[-2:]] == ["void", "main"]
    defines_main = any(found[:2] == ("main", "") for found in definitions)
    return Outline(
        includes=tuple(
            t.text[1:-1] for t in tokens if t.kind is TokenKind.HEADER and t.text[0] == '"'
        ),
        words=frozenset(token.text for token in tokens if token.kind is TokenKind.WORD),
        externs=frozenset(externs),
        definitions=frozenset(definitions),
        is_program=defines_main and _has_unconditional_main(tokens),
        has_void_main=has_void_main,
    )
