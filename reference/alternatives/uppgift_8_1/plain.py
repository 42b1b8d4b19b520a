"""Backtracking that compares each new queen with those above it."""

print("Ange n (1-9):")
n = int(input())
board = [["."] * n for _ in range(n)]
found = 0


def is_free(row: int, col: int) -> bool:
    for above in range(row):
        for other in (col - (row - above), col, col + (row - above)):
            if 0 <= other < n and board[above][other] == "D":
                return False
    return True


def add_queen(row: int) -> None:
    global found
    for col in reversed(range(n)):
        if is_free(row, col):
            board[row][col] = "D"
            if row == n - 1:
                found += 1
                print(f"Lösning {found}:")
                for line in board:
                    print("".join(line))
            else:
                add_queen(row + 1)
            board[row][col] = "."


add_queen(0)
print(found)
