def in_order(numbers):
    """Return a new list with the numbers from the smallest to the largest."""
    left = list(numbers)
    result = []
    while left:
        smallest = min(left)
        left.remove(smallest)
        result.append(smallest)
    return result
