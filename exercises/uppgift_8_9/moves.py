"""Finding the moves in an output that may have headings, where “en” and “of” are just words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.toolkit import Line, lines

from ..shared.remarks import blank_matches
from .triangle import between

_LETTER = r"[^\W\d]"
_LINK = r"""(?:[ \t]++(?:till|to)[ \t]++|[- \t–>→=,'"]*+)"""
# Two other capitals are read too, so that the checker can say which hole does not exist.
_MOVE = re.compile(rf"(?<!{_LETTER})(?:(?i:[A-O]{_LINK}[A-O])|[A-Z][A-Z])(?!{_LETTER})")
_GAP = r"(?:\b\d\d?\b:?|[^\w:])*+"
"""Between two moves: punctuation, and perhaps the next one's number."""
_RUN = re.compile(rf"{_MOVE.pattern}(?:{_GAP}{_MOVE.pattern})*+")
_WORD_AHEAD = re.compile(r"\s*\w")
_NEVER_MOVES = {"OK", "JA", "OO", "OX", "XO", "XX"}
"""Remarks, and rows of a drawn board. None of them is a jump."""
_TOO_MANY_FOR_PROSE = 3
_DRAWN_ROWS = (
    r"[ \t]*+".join(rf"(?:{hole}|[^A-N\s])" for hole in row)
    for row in ("A", "BC", "DEF", "GHIJ", "KLMNO")
)
_TRIANGLE = re.compile(
    r"^[ \t]*+" + r"[ \t\r]*+\n\s*+".join(_DRAWN_ROWS) + r"[ \t\r]*+$", re.IGNORECASE | re.MULTILINE
)
"""The board, with each hole as its own letter or as a sign."""


class Move(NamedTuple):
    holes: str
    """From and to, as typed."""
    span: tuple[int, int]


def _moves_in(line: Line) -> Iterator[Move]:
    text, offset, read = line.text, line.span[0], 0
    capitals_stand_out = not text.isupper()
    for run in _RUN.finditer(text):
        moves = [
            Move(match[0][0] + match[0][-1], (offset + match.start(), offset + match.end()))
            for match in _MOVE.finditer(text, *run.span())
        ]
        word_behind = text[read : run.start()].rstrip()[-1:].isalpha()
        in_prose = word_behind or _WORD_AHEAD.match(text, run.end())
        read = run.end()
        if not in_prose or len(moves) >= _TOO_MANY_FOR_PROSE:
            yield from moves
        elif capitals_stand_out:
            yield from (move for move in moves if between(*move.holes))


def read_moves(output: str) -> Iterator[Move]:
    """Among words, one or two pairs count only if they are jumps in capitals."""
    for line in lines(blank_matches(_TRIANGLE, output)):
        for move in _moves_in(line):
            if move.holes.upper() not in _NEVER_MOVES:
                yield move._replace(holes=move.holes.upper())
