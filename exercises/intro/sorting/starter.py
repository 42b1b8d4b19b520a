def in_order(numbers):
    """Return a new list with the numbers from the smallest to the largest."""
    # TODO
