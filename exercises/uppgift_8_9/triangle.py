"""The board: which holes lie in line, and how it is drawn."""

from collections.abc import Collection

from grader.toolkit import Cell, Grid

ROWS = ("A", "BC", "DEF", "GHIJ", "KLMNO")
PLACES = {hole: (r, c) for r, row in enumerate(ROWS) for c, hole in enumerate(row)}

_STRAIGHT = {(0, 2), (0, -2), (2, 0), (-2, 0), (2, 2), (-2, -2)}


def between(start: str, end: str) -> str | None:
    """The hole that a jump from `start` to `end` passes over, if there is such a jump."""
    if start not in PLACES or end not in PLACES:
        return None
    (row, column), (end_row, end_column) = PLACES[start], PLACES[end]
    if (end_row - row, end_column - column) not in _STRAIGHT:
        return None
    return ROWS[(row + end_row) // 2][(column + end_column) // 2]


def picture(
    marbles: Collection[str], caption: str, bad: Collection[str] = (), move: str = ""
) -> Grid:
    def cell(hole: str) -> Cell:
        text = ("●" if hole in marbles else "○") + hole
        return Cell(text, "bad" if hole in bad else "plain" if hole in marbles else "dim")

    arrows = [(PLACES[move[0]], PLACES[move[1]])] if move else []
    return Grid([[cell(hole) for hole in row] for row in ROWS], caption, arrows, centred=True)
