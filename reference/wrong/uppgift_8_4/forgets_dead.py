# time_limit: Remembers no dead positions, and tries the directions in an unlucky order.
board = [list(input()) for _ in range(7)]
moves = []


def solve(marbles):
    if marbles == 1:
        return True
    for r in range(7):
        for c in range(7):
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                r1, c1, r2, c2 = r + dr, c + dc, r + 2 * dr, c + 2 * dc
                if board[r][c] != "x" or not (0 <= r2 < 7 and 0 <= c2 < 7):
                    continue
                if board[r1][c1] == "x" and board[r2][c2] == "o":
                    board[r][c], board[r1][c1], board[r2][c2] = "oox"
                    moves.append([i + 2 for i in (r, c, r1, c1, r2, c2)])
                    if solve(marbles - 1):
                        return True
                    moves.pop()
                    board[r][c], board[r1][c1], board[r2][c2] = "xxo"
    return False


solve(str(board).count("x"))
with open("drag.txt", "w") as file:
    for move in moves:
        print(*move, file=file)
