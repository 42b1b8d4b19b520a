"""Uppgift 8.7x: fill at most four squares so that the fewest islands remain.

The search tries each set of water squares once. It never counts the islands anew: each island is
kept as its shore, and a new square of land merges the islands whose shores it lies on.
"""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

MOST_FILLED = 4

Square = tuple[int, int]
Shores = list[set[Square]]
"""For each island, the squares that have a neighbour in it."""
Filling = tuple[int, list[Square]]
"""The number of islands left, and the filled squares."""


def with_land(shores: Shores, square: Square) -> Shores:
    row, column = square
    merged = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
    apart = []
    for shore in shores:
        if square in shore:
            merged |= shore
        else:
            apart.append(shore)
    return [*apart, merged]


def fillings(shores: Shores, water: list[Square], filled: list[Square]) -> Iterator[Filling]:
    """`filled`, and every way to go on from it with squares from `water`."""
    yield len(shores), filled
    if len(filled) < MOST_FILLED:
        for done, square in enumerate(water, 1):
            yield from fillings(with_land(shores, square), water[done:], [*filled, square])


def best_filling(rows: list[str]) -> Filling:
    """Of the fillings that leave the fewest islands, one with the fewest squares."""
    signs = {(r, c): sign for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1)}
    land = [square for square, sign in signs.items() if sign == "x"]
    water = [square for square, sign in signs.items() if sign == "o"]
    shores: Shores = reduce(with_land, land, [])
    return min(fillings(shores, water, []), key=lambda filling: (filling[0], len(filling[1])))


def main() -> None:
    _height, _width, *rows = Path(input("Filens namn: ")).read_text().split()
    count, filled = best_filling(rows)
    print(f"Kartan har {count} {'ö' if count == 1 else 'öar'}")
    for row, column in filled:
        print(row, column)


if __name__ == "__main__":
    main()
