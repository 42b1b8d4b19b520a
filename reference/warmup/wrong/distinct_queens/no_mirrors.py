# wrong_answer: Turns the board, but never mirrors it.
def solutions(n, board=()):
    if len(board) == n:
        yield board
    for column in range(n):
        if all(abs(c - column) not in (0, len(board) - r) for r, c in enumerate(board)):
            yield from solutions(n, board + (column,))


def images(board):
    for _ in range(4):
        board = tuple(board.index(column) for column in range(len(board)))[::-1]
        yield board


def distinct_queens(n):
    return len({min(images(board)) for board in solutions(n)})
