"""Uppgift 8.1, Ada Exempel."""


def placings(n, queens=()):
    """Yield every way to complete `queens`, the columns of the rows so far."""
    row = len(queens)
    if row == n:
        yield queens
        return
    for col in range(n):
        if all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens)):
            yield from placings(n, queens + (col,))


def main():
    n = int(input("Board size: "))
    found = list(placings(n))
    for queens in found:
        for col in queens:
            print(*("D" if c == col else "." for c in range(n)))
        print()
    print(f"Antal lösningar: {len(found)}")


main()
