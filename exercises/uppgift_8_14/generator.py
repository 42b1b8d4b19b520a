"""Houses of `size` floors. In all but the tiny ones the goal can be reached."""

from math import gcd
from random import Random

from grader.toolkit import Input

TINY = 8


def generate(random: Random, size: int) -> Input:
    while True:
        up, down, goal = (random.randint(1, size) for _ in range(3))
        # Buttons with no common factor reach every floor, if one of them can always be pressed.
        reaches_all = gcd(up, down) == 1 and up + down <= size
        needs_both = (goal - 1) % up != 0
        if size <= TINY or (reaches_all and needs_both):
            return Input(stdin=f"{size}\n{up}\n{down}\n{goal}\n")
