from random import Random

from grader.toolkit import Input

from ..shared.maps import random_input


def generate(random: Random, size: int) -> Input:
    """`size` is the map's longer side."""
    sides = [size, random.randint((size + 1) // 2, size)]
    random.shuffle(sides)
    # Near 0.6 the islands are large and winding, but have not yet grown into one.
    return random_input(random, sides[0], sides[1], random.uniform(0.4, 0.65))
