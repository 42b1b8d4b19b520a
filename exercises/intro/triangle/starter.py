def triangle(height):
    """Print a triangle of stars with this many lines."""
    # TODO: "*" * 3 is "***".
