"""Every question about what a source says is asked of its tokens, and never of its raw text."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Any, NamedTuple

lazy from pygments import token as pygments


class TokenKind(Enum):
    WORD = auto()
    """A name or a keyword."""
    STRING = auto()
    """A string or a character, with its quotes."""
    HEADER = auto()
    """What an #include names, with its quotes or angle brackets."""
    SYMBOL = auto()
    """An operator, a bracket, a number, or the end of a Python statement."""
    COMMENT = auto()
    """A comment, or code under `#if 0`."""
    SPACE = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    in_directive: bool = False
    """It stands in a line for the C preprocessor."""


type Tokenizer = Callable[[str], Iterator[Token]]


def _all_tokens(text: str, tokenize: Tokenizer) -> Iterator[Token]:
    return tokenize(text.replace("\r\n", "\n").replace("\r", "\n") + "\n")


@lru_cache(maxsize=64)
def code_tokens(text: str, tokenize: Tokenizer) -> tuple[Token, ...]:
    """Return the tokens that are neither comments nor spaces."""
    tokens = _all_tokens(text, tokenize)
    return tuple(t for t in tokens if t.kind not in (TokenKind.COMMENT, TokenKind.SPACE))


def without_comments(text: str, tokenize: Tokenizer) -> str:
    """Return the text with a space in place of each comment. Its lines stay as they are."""
    return "".join(
        " " + "\n" * token.text.count("\n") if token.kind is TokenKind.COMMENT else token.text
        for token in _all_tokens(text, tokenize)
    )


@cache
def kind_of(token_type: pygments._TokenType) -> TokenKind:
    """Translate one of Pygments' many token types."""
    if token_type is pygments.Comment.PreprocFile:
        return TokenKind.HEADER
    for family, kind in (
        (pygments.Comment, TokenKind.COMMENT),
        (pygments.String, TokenKind.STRING),
        (pygments.Name, TokenKind.WORD),
        (pygments.Keyword, TokenKind.WORD),
        (pygments.Text, TokenKind.SPACE),
    ):
        if token_type in family:  # type: ignore[comparison-overlap]
            return kind
    return TokenKind.SYMBOL


def from_pygments(lexer: Any, text: str) -> Iterator[Token]:
    for _offset, token_type, value in lexer.get_tokens_unprocessed(text):
        yield Token(kind_of(token_type), value)
