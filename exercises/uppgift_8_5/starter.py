# Two squares of border on each side: the centre is board[5][5], and no jump leaves the lists.
board = [["."] * 11 for _ in range(11)]
for row in range(2, 9):
    board[row][2:9] = input().strip()

# TODO: find every hole where the last marble can end, and print them, or "Ingen"
