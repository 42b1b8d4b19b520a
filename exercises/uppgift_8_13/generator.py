"""Points that lie exactly `size` walks from home."""

from itertools import combinations_with_replacement
from random import Random

from grader.toolkit import Input


def generate(random: Random, size: int) -> Input:
    points = []
    for a, b, c in combinations_with_replacement(range(size + 1), 3):
        north, south, east, west = a, b - a, c - b, size - c
        # Walks can be spared just when some of them cancel out.
        has_detour = (north >= 3 and south >= 8) or (east >= 6 and west >= 5)
        x, y = 6 * west - 5 * east, 3 * south - 8 * north
        if not has_detour and abs(x) <= 50 and abs(y) <= 50:
            points.append((x, y))
    return Input(stdin="{}\n{}\n".format(*random.choice(points)))
