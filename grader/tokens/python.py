"""The tokens of Python, by Python's own tokenizer."""

import io
import tokenize as standard
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from grader.tokens.token import Token, TokenKind

_KINDS = {
    "NAME": TokenKind.WORD,
    "STRING": TokenKind.STRING,
    "FSTRING_MIDDLE": TokenKind.STRING,
    "COMMENT": TokenKind.COMMENT,
    "NL": TokenKind.SPACE,
    "INDENT": TokenKind.SPACE,
}


def tokenize(source: str) -> Iterator[Token]:
    """Whatever follows a fault that stops the tokenizer is one last string."""
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    position = 0
    with suppress(standard.TokenError, SyntaxError, ValueError):
        for token in standard.generate_tokens(io.StringIO(source).readline):
            start, end = (line_starts[row - 1] + column for row, column in (token.start, token.end))
            if start > position:
                yield Token(TokenKind.SPACE, source[position:start])
            if end > start:
                kind = _KINDS.get(standard.tok_name[token.type], TokenKind.SYMBOL)
                yield Token(kind, source[start:end])
            position = max(position, end)
    if source[position:]:
        yield Token(TokenKind.STRING, source[position:])
