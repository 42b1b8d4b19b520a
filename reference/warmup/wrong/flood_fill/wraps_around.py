# wrong_answer: Lets a negative index wrap around to the other side of the image.
import sys

sys.setrecursionlimit(50_000)


def flood_fill(image, row, column, colour):
    old = image[row][column]
    if old == colour:
        return
    image[row][column] = colour
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if abs(r) < len(image) and abs(c) < len(image[0]) and image[r][c] == old:
            flood_fill(image, r, c, colour)
