from random import Random

from grader.toolkit import Input

from ..shared.maps import random_input


def generate(random: Random, size: int) -> Input:
    """`size` is the map's longer side, at most 6."""
    sides = [size, random.choice([size, size, max(1, size - 1)])]
    random.shuffle(sides)
    # With more land than this, four squares join everything in many ways.
    return random_input(random, sides[0], sides[1], random.uniform(0.25, 0.36))
