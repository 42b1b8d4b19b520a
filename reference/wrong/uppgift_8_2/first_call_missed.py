# wrong_answer: Counts the recursive calls only, not the first.
n = int(input("n: "))
columns, sums, differences = [0] * n, [0] * 2 * n, [0] * 2 * n
calls = 0


def add_queen(row):
    global calls
    for col in range(n):
        if not (columns[col] or sums[row + col] or differences[row - col]):
            columns[col] = sums[row + col] = differences[row - col] = 1
            if row < n - 1:
                calls += 1
                add_queen(row + 1)
            columns[col] = sums[row + col] = differences[row - col] = 0


add_queen(0)
print("Antal anrop:", calls)
