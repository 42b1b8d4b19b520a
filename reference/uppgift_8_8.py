"""Uppgift 8.8: count the coverings with L-shaped pieces.

Some piece must cover the first free square. Trying only those pieces finds each covering once.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

Square = tuple[int, int]


def pieces_from(row: int, column: int) -> Iterator[set[Square]]:
    """The four pieces that have this square as their first, in reading order."""
    here, right, below = (row, column), (row, column + 1), (row + 1, column)
    below_left, below_right = (row + 1, column - 1), (row + 1, column + 1)
    yield {here, right, below}
    yield {here, right, below_right}
    yield {here, below, below_right}
    yield {here, below, below_left}


@cache
def coverings(free: frozenset[Square]) -> int:
    """Different beginnings often leave the same squares free, so the counts are remembered."""
    if not free:
        return 1
    return sum(coverings(free - piece) for piece in pieces_from(*min(free)) if piece <= free)


def count(n: int, grey: Square) -> int:
    places = range(1, n + 1)
    return coverings(frozenset(product(places, places)) - {grey})


def main() -> None:
    n = int(input("Brädets sida: "))
    grey = int(input("Grå rutans rad: ")), int(input("Grå rutans kolumn: "))
    found = count(n, grey)
    print(f"Det finns {found} {'lösning' if found == 1 else 'lösningar'}")


if __name__ == "__main__":
    main()
