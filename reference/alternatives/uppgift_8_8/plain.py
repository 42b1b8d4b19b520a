"""Backtracking in a matrix: lay a piece on the first free square, search on, lift it."""

PIECES = [
    [(0, 0), (0, 1), (1, 0)],
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (1, -1)],
]

print("Ange n (2-7):")
n = int(input())
board = [[0] * n for _ in range(n)]
print("Ange rad och kolumn, från 1:")
grey_row, grey_column = int(input()), int(input())
board[grey_row - 1][grey_column - 1] = 1


def solve() -> int:
    free = [(r, c) for r in range(n) for c in range(n) if board[r][c] == 0]
    if not free:
        return 1
    total = 0
    for piece in PIECES:
        squares = [(free[0][0] + dr, free[0][1] + dc) for dr, dc in piece]
        if all(r < n and 0 <= c < n and board[r][c] == 0 for r, c in squares):
            for r, c in squares:
                board[r][c] = 1
            total += solve()
            for r, c in squares:
                board[r][c] = 0
    return total


print("Det finns", solve(), "lösningar.")
