"""Uppgift 8.1: print every way to place n queens, and count them."""

from collections.abc import Iterator


def solutions(n: int) -> Iterator[tuple[int, ...]]:
    """Each solution, as the queens' columns from the top row down."""
    queens: list[int] = []
    # A diagonal is known by the sum or the difference of row and column.
    rising: set[int] = set()
    falling: set[int] = set()

    def add_queen(row: int) -> Iterator[tuple[int, ...]]:
        for col in range(n):
            if col in queens or row + col in rising or row - col in falling:
                continue
            queens.append(col)
            rising.add(row + col)
            falling.add(row - col)
            if row == n - 1:
                yield tuple(queens)
            else:
                yield from add_queen(row + 1)
            queens.pop()
            rising.remove(row + col)
            falling.remove(row - col)

    return add_queen(0)


def main() -> None:
    n = int(input("Brädets storlek: "))
    count = 0
    for queens in solutions(n):
        for queen in queens:
            print(" ".join("D" if col == queen else "." for col in range(n)))
        print()
        count += 1
    print(f"Antal lösningar: {count}")


if __name__ == "__main__":
    main()
