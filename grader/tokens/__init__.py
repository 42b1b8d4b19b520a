"""Source code as tokens. Every question about what a source says is asked of these."""

from collections.abc import Iterator
from functools import lru_cache

from grader.languages import Language
from grader.tokens.token import Token, TokenKind
lazy from grader.tokens import c_family, python

__all__ = ["Token", "TokenKind", "code_tokens", "without_comments"]


def _all_tokens(source: str, language: Language) -> Iterator[Token]:
    tokenize = c_family.tokenize if language.compilers else python.tokenize
    return tokenize(source.replace("\r\n", "\n").replace("\r", "\n") + "\n")


@lru_cache(maxsize=64)
def code_tokens(source: str, language: Language) -> tuple[Token, ...]:
    """Return the tokens that are neither comments nor spaces. Faulty code has tokens too."""
    tokens = _all_tokens(source, language)
    return tuple(
        token for token in tokens if token.kind not in (TokenKind.COMMENT, TokenKind.SPACE)
    )


def without_comments(source: str, language: Language) -> str:
    """Return the source with a space in place of each comment. Its lines stay as they are."""
    return "".join(
        " " + "\n" * token.text.count("\n") if token.kind is TokenKind.COMMENT else token.text
        for token in _all_tokens(source, language)
    )
