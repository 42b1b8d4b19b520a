# wrong_answer: Counts inside the loop, once for each square tried.
n = int(input("n: "))
columns, sums, differences = [0] * n, [0] * 2 * n, [0] * 2 * n
calls = 0


def add_queen(row):
    global calls
    for col in range(n):
        calls += 1
        if not (columns[col] or sums[row + col] or differences[row - col]):
            columns[col] = sums[row + col] = differences[row - col] = 1
            if row < n - 1:
                add_queen(row + 1)
            columns[col] = sums[row + col] = differences[row - col] = 0


add_queen(0)
print("Antal anrop:", calls)
