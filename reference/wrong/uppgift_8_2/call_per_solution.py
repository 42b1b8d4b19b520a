# wrong_answer: Makes one more call for each finished board.
n = int(input("n: "))
columns, sums, differences = [0] * n, [0] * 2 * n, [0] * 2 * n
calls = 0


def add_queen(row):
    global calls
    calls += 1
    if row == n:
        return
    for col in range(n):
        if not (columns[col] or sums[row + col] or differences[row - col]):
            columns[col] = sums[row + col] = differences[row - col] = 1
            add_queen(row + 1)
            columns[col] = sums[row + col] = differences[row - col] = 0


add_queen(0)
print("Antal anrop:", calls)
