# wrong_answer: Accepts negative arguments.
def arrangements(n, k, chosen=()):
    if len(chosen) == k:
        yield chosen
        return
    for number in range(1, n + 1):
        if number not in chosen:
            yield from arrangements(n, k, chosen + (number,))
