"""A four-way fill, by recursion."""

import sys

# There can be one call in progress for each square of the area.
sys.setrecursionlimit(100_000)


def flood_fill(image: list[list[str]], row: int, column: int, colour: str) -> None:
    old = image[row][column]

    def spread(r: int, c: int) -> None:
        if 0 <= r < len(image) and 0 <= c < len(image[r]) and image[r][c] == old:
            image[r][c] = colour
            spread(r - 1, c)
            spread(r + 1, c)
            spread(r, c - 1)
            spread(r, c + 1)

    # The new colour is what marks a square as done, so it must differ from the old.
    if colour != old:
        spread(row, column)
