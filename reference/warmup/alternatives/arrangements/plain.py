"""One list of choices, which each call extends and then restores."""

from collections.abc import Iterator


def search(n: int, k: int, chosen: list[int]) -> Iterator[tuple[int, ...]]:
    if len(chosen) == k:
        yield tuple(chosen)
    else:
        for number in range(1, n + 1):
            if number not in chosen:
                chosen.append(number)
                yield from search(n, k, chosen)
                chosen.pop()


def arrangements(n: int, k: int) -> Iterator[tuple[int, ...]]:
    if min(n, k) < 0:
        raise ValueError
    yield from search(n, k, [])
