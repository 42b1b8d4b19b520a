# wrong_answer: Compares a number only with the one before it.
def arrangements(n, k, chosen=()):
    if n < 0 or k < 0:
        raise ValueError("negative")
    if len(chosen) == k:
        yield chosen
        return
    for number in range(1, n + 1):
        if number not in chosen[-1:]:
            yield from arrangements(n, k, chosen + (number,))
