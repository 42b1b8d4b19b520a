# runtime_error: Treats k = 0 as an error.
def arrangements(n, k, chosen=()):
    if n < 0 or k <= 0:
        raise ValueError("negative")
    if len(chosen) == k:
        yield chosen
        return
    for number in range(1, n + 1):
        if number not in chosen:
            yield from arrangements(n, k, chosen + (number,))
