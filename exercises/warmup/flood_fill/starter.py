def flood_fill(image, row, column, colour):
    """Give the area around image[row][column] a new colour, in place."""
    # TODO
