"""Choices from `size` numbers: all of them for a small size, else a few of the first."""

from math import perm
from random import Random

from grader.toolkit import Input

LARGEST_IN_FULL = 12
MOST_ARRANGEMENTS = 400


def generate(random: Random, size: int) -> Input:
    if size <= LARGEST_IN_FULL:
        k = random.choice([k for k in range(2, size + 1) if perm(size, k) <= MOST_ARRANGEMENTS])
        return Input(call=f"list(arrangements({size}, {k}))")
    k, skipped = random.randint(size - 3, size), random.randrange(100, 1000)
    return Input(
        setup="from itertools import islice",
        call=f"list(islice(arrangements({size}, {k}), {skipped}, {skipped + 3}))",
    )
