"""Calls of `valid`, with `size` queens under the top one."""

from itertools import combinations
from random import Random

from grader.toolkit import Input

# The sizes take turns, so that any seed tries each line of attack, and each on its own.
WANTED_ATTACKS: list[list[int]] = [[], [0], [1], [-1]]


def attacks(stack: list[int]) -> list[int]:
    """For each pair of queens that attack each other: columns to the right per row."""
    pairs = combinations(enumerate(stack), 2)
    lines = [(lower - upper, b - a) for (upper, a), (lower, b) in pairs]
    return [right // down for down, right in lines if abs(right) in (0, down)]


def generate(random: Random, size: int) -> Input:
    columns = range(1, min(8, size + 3) + 1)
    while True:
        stack = [*random.sample(columns, size), random.choice(columns)]
        if not attacks(stack[:-1]) and attacks(stack) == WANTED_ATTACKS[size % 4]:
            return Input(call=f"valid({stack})")
