"""Iterative deepening: backtrack through all sequences of 0 moves, then of 1, and so on."""

GOAL = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]

digits = input("Ange ställningen (9 siffror): ")
grid = [[int(digits[3 * r + c]) for c in range(3)] for r in range(3)]


def turn(r: int, c: int, clockwise: bool) -> None:
    top, bottom = grid[r], grid[r + 1]
    if clockwise:
        top[c], top[c + 1], bottom[c + 1], bottom[c] = bottom[c], top[c], top[c + 1], bottom[c + 1]
    else:
        bottom[c], top[c], top[c + 1], bottom[c + 1] = top[c], top[c + 1], bottom[c + 1], bottom[c]


def solve(moves_left: int) -> bool:
    if moves_left == 0:
        return grid == GOAL
    for r in range(2):
        for c in range(2):
            for clockwise in True, False:
                turn(r, c, clockwise)
                if solve(moves_left - 1):
                    return True
                turn(r, c, not clockwise)
    return False


moves = 0
while not solve(moves):
    moves += 1
print("Denna ställning kräver", moves, "drag.")
