"""Split C and C++ into tokens, with Pygments."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, ClassVar

from pygments import token as pygments
from pygments.lexer import bygroups, include
from pygments.lexers.c_cpp import CppLexer

from grader.languages.tokens import Token, TokenKind, kind_of

_DIRECTIVE_END = pygments.Text.DirectiveEnd


class _FlatLexer(CppLexer):
    """This is Pygments' lexer without its search for functions, which can take quadratic time.

    It also splits a directive into tokens, so that `//` within a macro's string is no comment.
    """

    tokens: ClassVar[dict[str, list[Any]]] = {
        "keywords": [],
        "types": [],
        "root": [include("whitespace"), include("statements"), (r"[{};]", pygments.Punctuation)],
        "macro": [
            (
                r'(include)([ \t]*)("[^"\n]+"|<[^>\n]+>)',
                bygroups(pygments.Name, pygments.Whitespace, pygments.Comment.PreprocFile),
            ),
            (r"//(?:.|(?<=\\)\n)*", pygments.Comment),
            (r"\n", _DIRECTIVE_END, "#pop"),
            (r"#", pygments.Punctuation),
            (r"[ \t]+", pygments.Whitespace),
            include("root"),
        ],
    }


@cache
def _lexer() -> Any:
    return _FlatLexer()  # type: ignore[no-untyped-call]


def _pieces(source: str) -> Iterator[Token]:
    in_directive = False
    for _offset, token_type, text in _lexer().get_tokens_unprocessed(source):
        if token_type is pygments.Comment.Preproc and text == "#":
            in_directive = True
            yield Token(TokenKind.SYMBOL, text, in_directive)
        elif text:
            in_directive = in_directive and token_type is not _DIRECTIVE_END
            yield Token(kind_of(token_type), text, in_directive)


def tokenize(source: str) -> Iterator[Token]:
    for kind, group in groupby(_pieces(source), key=lambda piece: piece.kind):
        pieces = list(group)
        if kind is TokenKind.STRING:  # Pygments gives a string's quotes and escapes one by one.
            yield Token(kind, "".join(piece.text for piece in pieces), pieces[0].in_directive)
        else:
            yield from pieces
