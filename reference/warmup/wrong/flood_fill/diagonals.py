# wrong_answer: Also spreads to squares that touch at a corner.
import sys

sys.setrecursionlimit(50_000)


def flood_fill(image, row, column, colour):
    old = image[row][column]
    if old == colour:
        return
    image[row][column] = colour
    for r, c in [(row + i, column + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
        if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
            flood_fill(image, r, c, colour)
