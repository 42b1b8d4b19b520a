def triangle(height):
    """Print a triangle of stars with this many lines."""
    for row in range(height):
        print(" " * (height - row - 1) + "*" * (2 * row + 1))
