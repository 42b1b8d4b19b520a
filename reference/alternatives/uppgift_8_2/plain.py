"""The book's search, with a counter."""

n = int(input("n = "))
columns = [False] * n
sums = [False] * (2 * n)
differences = [False] * (2 * n)
calls = 0


def book(row: int, col: int, booked: bool) -> None:
    columns[col] = booked
    sums[row + col] = booked
    differences[row - col + n] = booked


def add_queen(row: int) -> None:
    global calls
    calls += 1
    for col in range(n):
        if not columns[col] and not sums[row + col] and not differences[row - col + n]:
            book(row, col, True)
            if row < n - 1:
                add_queen(row + 1)
            book(row, col, False)


add_queen(0)
print("Sökningen är klar.")
print("antal anrop:", calls)
