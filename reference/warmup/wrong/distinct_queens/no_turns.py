# wrong_answer: Mirrors the board, but never turns it.
def solutions(n, board=()):
    if len(board) == n:
        yield board
    for column in range(n):
        if all(abs(c - column) not in (0, len(board) - r) for r, c in enumerate(board)):
            yield from solutions(n, board + (column,))


def images(board):
    return board, board[::-1]


def distinct_queens(n):
    return len({min(images(board)) for board in solutions(n)})
