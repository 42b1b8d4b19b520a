"""Split Python into tokens, with Python's own tokenizer."""

import io
import re
import tokenize as standard
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from grader.languages.tokens import Token, TokenKind, code_tokens

_KINDS = {
    "NAME": TokenKind.WORD,
    "STRING": TokenKind.STRING,
    "FSTRING_MIDDLE": TokenKind.STRING,
    "COMMENT": TokenKind.COMMENT,
    "NL": TokenKind.SPACE,
    "INDENT": TokenKind.SPACE,
}
_MODULE_IN_STRING = re.compile(r"""(["'])([\w-]+)(?:\.py)?\1$""")


def tokenize(source: str) -> Iterator[Token]:
    """Yield the tokens. If a fault stops the tokenizer, the rest is one last string."""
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


def imported_names(source: str) -> set[str]:
    """Return the words in import statements, and in strings such as `import_module("board")`."""
    names, in_import = set(), False
    for token in code_tokens(source, tokenize):
        if token.kind is TokenKind.STRING and (match := _MODULE_IN_STRING.search(token.text)):
            names.add(match[2])
        elif token.kind is TokenKind.WORD and in_import:
            names.add(token.text)
        if token.text in ("import", "from"):
            in_import = True
        elif token.text in ("\n", ";"):
            in_import = False
    return names
