"""The board of English peg solitaire. Rows and columns run from 2 to 8."""

from collections.abc import Container

from grader.toolkit import Cell, Grid

Hole = tuple[int, int]
Position = frozenset[Hole]
"""The holes that hold a marble."""

FIRST = 2
LINES = range(FIRST, FIRST + 7)
HOLES = [(row, col) for row in LINES for col in LINES if 4 <= row <= 6 or 4 <= col <= 6]
JUMPS = [
    ((row, col), (row + down, col + right), target)
    for row, col in HOLES
    for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1))
    if (target := (row + 2 * down, col + 2 * right)) in HOLES
]
"""From, over and to."""


def read_position(text: str) -> Position:
    rows = text.split()
    return frozenset((row, col) for row, col in HOLES if rows[row - FIRST][col - FIRST] == "x")


def _sign(marbles: Position, square: Hole) -> str:
    return "x" if square in marbles else "o" if square in HOLES else "."


def write_position(marbles: Position) -> str:
    return "".join("".join(_sign(marbles, (row, col)) for col in LINES) + "\n" for row in LINES)


def draw(marbles: Position, caption: str, at_fault: Container[Hole] = ()) -> Grid:
    def cell(hole: Hole) -> Cell:
        if hole in at_fault:
            return Cell(_sign(marbles, hole), "bad")
        return Cell(_sign(marbles, hole), "plain" if hole in marbles else "dim")

    rows = [[cell((row, col)) if (row, col) in HOLES else None for col in LINES] for row in LINES]
    return Grid(rows, caption, numbered_from=FIRST)
