"""Put n into each place of each shorter permutation. They come in another order."""


def permutations(n: int) -> list[list[int]]:
    if n == 0:
        return [[]]
    return [[*rest[:at], n, *rest[at:]] for rest in permutations(n - 1) for at in range(n)]
