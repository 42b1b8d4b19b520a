# wrong_answer: Chooses only rising numbers, and so leaves out their other orders.
def arrangements(n, k, chosen=()):
    if n < 0 or k < 0:
        raise ValueError("negative")
    if len(chosen) == k:
        yield chosen
        return
    for number in range(1, n + 1):
        if not chosen or number > chosen[-1]:
            yield from arrangements(n, k, chosen + (number,))
