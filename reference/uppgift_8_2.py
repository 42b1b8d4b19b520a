"""Uppgift 8.2: count the calls of AddQueen.

The bookings are bits, one for each column of the current row. They travel as arguments, so
returning from a call unbooks the square.
"""


def count_calls(n: int) -> int:
    whole_row = (1 << n) - 1

    def add_queen(row: int, columns: int, left: int, right: int) -> int:
        """The number of calls, this one included."""
        calls = 1
        if row == n:
            return calls  # A queen on the last row leads to no further call.
        free = whole_row & ~(columns | left | right)
        while free:
            square = free & -free
            free -= square
            calls += add_queen(
                row + 1, columns | square, (left | square) << 1, (right | square) >> 1
            )
        return calls

    return add_queen(1, 0, 0, 0)


if __name__ == "__main__":
    print(f"Antal anrop: {count_calls(int(input('Brädets storlek: ')))}")
