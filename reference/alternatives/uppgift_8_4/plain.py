"""Backtracking that remembers nothing, and looks for jumps into each empty hole."""

print("Skriv in brädet, 7 rader:")
board = [list("." * 11), list("." * 11)]
board += [list(".." + input() + "..") for _ in range(7)]
board += [list("." * 11), list("." * 11)]
moves: list[str] = []


def solve() -> bool:
    if sum(line.count("x") for line in board) == 1:
        return True
    for r in range(2, 9):
        for c in range(2, 9):
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                r1, c1, r2, c2 = r + dr, c + dc, r + 2 * dr, c + 2 * dc
                if board[r][c] == "o" and board[r1][c1] == "x" and board[r2][c2] == "x":
                    board[r][c], board[r1][c1], board[r2][c2] = "x", "o", "o"
                    if solve():
                        moves.insert(0, f"({r2},{c2}) ({r1},{c1}) ({r},{c})\n")
                        return True
                    board[r][c], board[r1][c1], board[r2][c2] = "o", "x", "x"
    return False


solve()
with open("DRAG.TXT", "w") as file:
    file.writelines(moves)
print(len(moves), "drag sparade")
