def digit_sum(n):
    """Return the sum of the digits of n."""
    # TODO: n % 10 is the last digit, and n // 10 is the others.
