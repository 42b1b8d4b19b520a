# broken_rule: Has a recursive function, but never calls it.
def countdown(n):
    return countdown(n - 1) if n else 0


def digit_sum(n):
    return sum(map(int, str(n)))
