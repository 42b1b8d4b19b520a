# memory_limit: Builds the whole list before it returns anything.
def arrangements(n, k):
    if n < 0 or k < 0:
        raise ValueError("negative")
    found = [()]
    for _ in range(k):
        found = [a + (x,) for a in found for x in range(1, n + 1) if x not in a]
    return found
