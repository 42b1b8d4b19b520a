# wrong_answer: Stops at the first covering.
SHAPES = [(0, 1, 1, 0), (0, 1, 1, 1), (1, 0, 1, 1), (1, 0, 1, -1)]

n = int(input("n: "))
row, column = int(input("Rad: ")), int(input("Kolumn: "))
taken = [[False] * n for _ in range(n)]
taken[row - 1][column - 1] = True


def is_free(r, c):
    return 0 <= r < n and 0 <= c < n and not taken[r][c]


def count():
    free = [(r, c) for r in range(n) for c in range(n) if not taken[r][c]]
    if not free:
        return 1
    r, c = free[0]
    for r1, c1, r2, c2 in SHAPES:
        if is_free(r + r1, c + c1) and is_free(r + r2, c + c2):
            taken[r][c] = taken[r + r1][c + c1] = taken[r + r2][c + c2] = True
            if count():
                return 1
            taken[r][c] = taken[r + r1][c + c1] = taken[r + r2][c + c2] = False
    return 0


print("Det finns", count(), "lösningar")
