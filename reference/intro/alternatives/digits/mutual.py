def digit_sum(n):
    return split_off_last(n) if n else 0


def split_off_last(n):
    others, last = divmod(n, 10)
    return last + digit_sum(others)
