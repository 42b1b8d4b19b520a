"""Compare each new queen with those above, and each solution with the images of earlier ones."""


def is_safe(board: list[int], column: int) -> bool:
    for row in range(len(board)):
        if board[row] == column or abs(board[row] - column) == len(board) - row:
            return False
    return True


def distinct_queens(n: int) -> int:
    seen = []
    count = 0

    def add_queen(board: list[int]) -> None:
        nonlocal count
        if len(board) < n:
            for column in range(n):
                if is_safe(board, column):
                    add_queen([*board, column])
        elif (queens := set(enumerate(board))) not in seen:
            count += 1
            for _ in range(4):
                queens = {(column, n - 1 - row) for row, column in queens}
                seen.append(queens)
                seen.append({(row, n - 1 - column) for row, column in queens})

    add_queen([])
    return count
