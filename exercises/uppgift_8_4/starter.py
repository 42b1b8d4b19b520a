# Two squares of border on each side: the centre is board[5][5], and no jump leaves the lists.
board = [["."] * 11 for _ in range(11)]
for row in range(2, 9):
    board[row][2:9] = input().strip()

moves = []  # each is (from row, from col, over row, over col, to row, to col)

# TODO: search for moves that leave one marble, and write them to drag.txt
