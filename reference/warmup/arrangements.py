"""All ordered choices of k from 1…n, one at a time, by backtracking."""

from collections.abc import Iterator

Arrangement = tuple[int, ...]


def arrangements(n: int, k: int) -> Iterator[Arrangement]:
    if n < 0 or k < 0:
        raise ValueError("n and k must not be negative")

    def extend(chosen: Arrangement) -> Iterator[Arrangement]:
        if len(chosen) == k:
            yield chosen
            return
        for number in range(1, n + 1):
            if number not in chosen:
                yield from extend((*chosen, number))

    return extend(())
