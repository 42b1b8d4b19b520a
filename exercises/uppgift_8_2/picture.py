"""The board as it stands at each call, for a size that can be traced by hand."""

from grader.toolkit import Attempt, Cell, Grid, say

# The columns of the queens that are on the board when the call begins.
CALLS = {
    3: ["", "1", "13", "2", "3", "31"],
    4: ["", "1", "13", "14", "142", "2", "24", "241", "3", "31", "314", "4", "41", "413", "42"],
}
BOARDS_ABREAST = 3


def _board(n: int, number: int, queens: str) -> list[list[Cell | None]]:
    rows: list[list[Cell | None]] = [[Cell(f"{number}:"), *[None] * n]]
    for queen in queens.ljust(n):
        squares = (Cell("D") if str(col + 1) == queen else Cell(".", "dim") for col in range(n))
        rows.append([*squares, None])
    return rows


def draw(attempt: Attempt) -> Grid:
    n = 4 if int(attempt.stdin) == 4 else 3
    boards = [_board(n, number, queens) for number, queens in enumerate(CALLS[n], 1)]
    rows = [
        [cell for board in boards[first : first + BOARDS_ABREAST] for cell in board[row]]
        for first in range(0, len(boards), BOARDS_ABREAST)
        for row in range(n + 1)
    ]
    caption = say(
        f"The {len(boards)} calls for n = {n}, with the board as each one begins",
        f"De {len(boards)} anropen för n = {n}, med brädet när vart och ett börjar",
    )
    return Grid(rows, caption)
