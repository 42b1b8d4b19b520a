"""Split a C or C++ file into its functions, macros and other statements, with their lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from grader.languages.c.tokenizer import tokenize
from grader.languages.tokens import TokenKind

TAGS = {"struct", "class", "union"}
_CLOSING = {"{": "}", "(": ")", "[": "]"}
_ATTRIBUTES = {"__attribute__", "__declspec", "alignas", "decltype", "requires"}


class Lexeme(NamedTuple):
    """This is a token of code, with its line."""

    text: str
    line: int
    kind: TokenKind = TokenKind.SYMBOL


class Part(NamedTuple):
    """This is a function, a macro, or a statement outside both, which has no name."""

    name: str
    head: list[Lexeme]
    body: list[Lexeme]
    member_of: str = ""
    """The class that it stands in."""
    is_macro: bool = False


def closing_index(code: Sequence[Lexeme], start: int) -> int:
    """Return the index of the bracket that closes the one at `start`, or else the last index."""
    opening, depth = code[start].text, 0
    for index in range(start, len(code)):
        if code[index].text == opening:
            depth += 1
        elif code[index].text == _CLOSING[opening]:
            depth -= 1
        if not depth:
            return index
    return len(code) - 1


def code_and_directives(text: str) -> tuple[list[Lexeme], list[list[Lexeme]]]:
    """Return the code without its comments, and apart from it each line for the preprocessor."""
    code: list[Lexeme] = []
    directives: list[list[Lexeme]] = []
    line, was_directive = 1, False
    for token in tokenize(text.replace("\r\n", "\n").replace("\r", "\n") + "\n"):
        if token.in_directive and not was_directive:
            directives.append([])
        if token.kind not in (TokenKind.COMMENT, TokenKind.SPACE) and token.text.strip("\\\n"):
            lexeme = Lexeme(token.text, line, token.kind)
            (directives[-1] if token.in_directive else code).append(lexeme)
        line += token.text.count("\n")
        was_directive = token.in_directive
    return code, directives


def _function_name(head: list[Lexeme]) -> str:
    """Return the name of the function that `head` begins, or an empty text."""
    index = 1
    while index < len(head):
        before, text = head[index - 1], head[index].text
        if "operator" in (before.text, text):
            return "operator"
        if text == "=" and head[0].text != "template":
            break
        if text == "(" and before.kind is TokenKind.WORD and before.text not in _ATTRIBUTES:
            return before.text
        index = closing_index(head, index) + 1 if text in _CLOSING else index + 1
    return ""


def _class_name(head: list[Lexeme]) -> str:
    texts = [lexeme.text for lexeme in head]
    tags = [index for index, text in enumerate(texts) if text in TAGS]
    if not tags or "=" in texts[tags[-1] :] or "enum" in texts:
        return ""
    return texts[min(tags[-1] + 1, len(texts) - 1)]


def _opens_a_namespace(head: list[Lexeme]) -> bool:
    texts = [lexeme.text for lexeme in head[:3]]
    return "namespace" in texts or texts == ["extern", '"C"']


def _is_in_initialiser_list(head: list[Lexeme]) -> bool:
    """Tell whether a brace after `head` is that of `size` in `Stack() : size{0} {}`."""
    texts = [lexeme.text for lexeme in head]
    return head[-1].kind is TokenKind.WORD and (")", ":") in pairwise(texts)


def parts_of(code: list[Lexeme]) -> Iterator[Part]:
    head: list[Lexeme] = []
    outer_heads: list[list[Lexeme]] = [[]]
    classes, index = [""], 0
    while index < len(code):
        lexeme, end = code[index], index
        if lexeme.text == "{" and (name := _function_name(head)):
            end = closing_index(code, index)
            if _is_in_initialiser_list(head):
                head += code[index : end + 1]
            else:
                yield Part(name, head, code[index : end + 1], classes[-1])
                head = []
        elif lexeme.text == "{" and (_opens_a_namespace(head) or _class_name(head)):
            classes.append(_class_name(head))
            outer_heads.append(head)
            head = []
        elif lexeme.text in _CLOSING:
            end = closing_index(code, index)
            head += code[index : end + 1]
        elif lexeme.text == ";":
            yield Part("", head, [], classes[-1])
            head = []
        elif lexeme.text == "}":
            # In `struct { int n; } shared;`, the statement goes on after the brace.
            head = [*outer_heads[-1], lexeme] if classes[-1] else []
            classes, outer_heads = classes[:-1] or [""], outer_heads[:-1] or [[]]
        else:
            head.append(lexeme)
        index = end + 1


def macros_of(directives: list[list[Lexeme]]) -> Iterator[Part]:
    for directive in directives:
        if len(directive) > 2 and directive[1].text == "define":
            yield Part(directive[2].text, directive[:3], directive[3:], is_macro=True)
