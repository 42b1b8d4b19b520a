from grader.toolkit import Attempt, Cell, Grid, say

from ..shared import grids


def draw(attempt: Attempt) -> Grid | None:
    if not (rows := grids.rows_in(attempt.setup)):
        return None

    def cell(row: int, column: int) -> Cell:
        now = grids.square_of(attempt.after["image"], row, column)
        text = now if isinstance(now, str) and len(now) == 1 else "?"
        return Cell(text) if now == rows[row][column] else Cell(text, "good")

    return Grid(
        [[cell(r, c) for c in range(len(row))] for r, row in enumerate(rows)],
        say(
            "The image after your call. The squares that it changed are marked.",
            "Bilden efter ditt anrop. Rutorna som ändrades är markerade.",
        ),
        numbered_from=0,
    )
