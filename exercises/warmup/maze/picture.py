from collections.abc import Sequence

from grader.toolkit import Attempt, Cell, Grid, say

from ..shared import grids

Square = tuple[int, int]


def with_path(
    rows: list[str], path: Sequence[Square] = (), bad: Sequence[Square] = (), caption: str = ""
) -> Grid:
    """The squares of the path show their step's number."""
    labels = {square: str(step) for step, square in enumerate(path)}

    def cell(square: Square, text: str) -> Cell:
        if square in bad:
            return Cell(labels.get(square, text), "bad")
        if square in labels:
            return Cell(labels[square], "good")
        return Cell(text, "dim" if text == "." else "plain")

    cells: list[list[Cell | None]] = [
        [cell((r, c), text) for c, text in enumerate(row)] for r, row in enumerate(rows)
    ]
    return Grid(cells, caption, numbered_from=0)


def draw(attempt: Attempt) -> Grid | None:
    """The checker draws faulty paths, so what is left to draw is a changed maze."""
    if "maze" not in attempt.after:
        return None
    rows = grids.rows_in(attempt.setup)
    changed = [
        (r, c)
        for r, row in enumerate(rows)
        for c, text in enumerate(row)
        if grids.square_of(attempt.after["maze"], r, c) != text
    ]
    caption = say(
        "The marked squares were not restored.", "De markerade rutorna återställdes inte."
    )
    return with_path(rows, bad=changed, caption=caption) if changed else None
