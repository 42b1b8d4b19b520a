def distinct_queens(n):
    """The number of solutions for n queens, up to rotation and reflection."""
    # TODO
