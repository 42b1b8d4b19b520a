"""Backtracking in a matrix: make a jump, search on, take it back."""

NAMES = ["A", "BC", "DEF", "GHIJ", "KLMNO"]
DIRECTIONS = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)]

print("Vilket hål är tomt (A-O)? ", end="")
empty = input().strip()
board = [[name != empty for name in row] for row in NAMES]
moves: list[str] = []


def solve() -> bool:
    if len(moves) == 13:
        return True
    for r in range(5):
        for c in range(r + 1):
            if not board[r][c]:
                continue
            for dr, dc in DIRECTIONS:
                r2, c2 = r + 2 * dr, c + 2 * dc
                if 0 <= c2 <= r2 < 5 and board[r + dr][c + dc] and not board[r2][c2]:
                    board[r][c], board[r + dr][c + dc], board[r2][c2] = False, False, True
                    moves.append(f"{NAMES[r][c]}-{NAMES[r2][c2]}")
                    if solve():
                        return True
                    moves.pop()
                    board[r][c], board[r + dr][c + dc], board[r2][c2] = True, True, False
    return False


solve()
print("En lösning i 13 drag:")
for number, move in enumerate(moves, 1):
    print(f"Drag {number}: {move}")
