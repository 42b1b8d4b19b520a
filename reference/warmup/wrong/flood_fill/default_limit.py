# runtime_error: Does not raise Python's recursion limit.
def flood_fill(image, row, column, colour):
    old = image[row][column]
    if old == colour:
        return
    image[row][column] = colour
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
            flood_fill(image, r, c, colour)
