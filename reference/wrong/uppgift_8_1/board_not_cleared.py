# wrong_answer: Prints from a board whose queens are never taken off.
n = int(input("n: "))
queens = []
board = [["."] * n for _ in range(n)]
count = 0


def add_queen(row):
    global count
    for col in range(n):
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
            queens.append(col)
            board[row][col] = "D"
            if row == n - 1:
                count += 1
                for line in board:
                    print(*line)
                print()
            else:
                add_queen(row + 1)
            queens.pop()


add_queen(0)
print("Antal lösningar:", count)
