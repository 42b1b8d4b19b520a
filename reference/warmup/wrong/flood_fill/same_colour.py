# runtime_error: Never ends when the new colour is the same as the old.
import sys

sys.setrecursionlimit(50_000)


def flood_fill(image, row, column, colour):
    old = image[row][column]
    image[row][column] = colour
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
            flood_fill(image, r, c, colour)
