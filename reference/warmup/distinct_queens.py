"""The solutions of the queens problem, counted up to rotation and reflection."""

from collections.abc import Iterator

Board = tuple[int, ...]
"""The queen's column on each row, from 0."""


def left_solutions(n: int) -> list[Board]:
    """Those with the first queen in the left half or the middle. The rest are their mirrors."""
    found: list[Board] = []
    whole_row = (1 << n) - 1
    left_half = (1 << (n + 1) // 2) - 1

    def place(board: Board, free: int, columns: int, rising: int, falling: int) -> None:
        """Each mask has a bit for each square of the next row."""
        if len(board) == n:
            found.append(board)
        while free:
            bit = free & -free
            free -= bit
            c, r, f = columns | bit, (rising | bit) << 1, (falling | bit) >> 1
            place((*board, bit.bit_length() - 1), whole_row & ~(c | r | f), c, r, f)

    place((), left_half, 0, 0, 0)
    return found


def images(board: Board) -> Iterator[Board]:
    """Flipping over the diagonal and then upside down is a quarter turn."""
    for _turn in range(4):
        board = tuple(board.index(column) for column in range(len(board)))
        yield board
        board = board[::-1]
        yield board


def distinct_queens(n: int) -> int:
    # Boards that are images of each other have the same smallest image.
    return len({min(images(board)) for board in left_solutions(n)})
