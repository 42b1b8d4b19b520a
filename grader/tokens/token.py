"""What a token is, in any language."""

from enum import Enum, auto
from typing import NamedTuple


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
