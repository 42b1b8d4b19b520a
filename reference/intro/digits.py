def digit_sum(n):
    """Return the sum of the digits of n."""
    if n < 10:
        return n
    return digit_sum(n // 10) + n % 10
