import re

from grader.toolkit import Attempt, Cell, Grid, say


def draw(attempt: Attempt) -> Grid | None:
    """The board that `valid` was asked about."""
    if not attempt.call.startswith("valid("):
        return None
    stack = [int(column) for column in re.findall(r"\d+", attempt.setup + attempt.call)]
    rows: list[list[Cell | None]] = [[Cell(".", "dim")] * max(stack) for _ in stack]
    for row, column in enumerate(stack):
        rows[row][column - 1] = Cell("D")
    if attempt.expected_value:
        top, caption = Cell("D", "good"), say("The last queen is safe.", "Sista damen är ohotad.")
    else:
        top, caption = Cell("D", "bad"), say("The last queen is attacked.", "Sista damen är hotad.")
    rows[-1][stack[-1] - 1] = top
    return Grid(rows, caption, numbered_from=1)
