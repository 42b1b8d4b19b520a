from itertools import pairwise
from random import Random

from grader.toolkit import Input


def generate(random: Random, size: int) -> Input:
    """`size` cities: one route through them all, hidden among other roads."""
    cities = range(1, size + 1)
    onward = dict(pairwise([1, *random.sample(cities[1:], size - 1)]))
    text = f"{size}\n"
    for city in cities:
        needed = [onward[city]] if city in onward else []
        others = [other for other in cities if other != city and other not in needed]
        roads = needed + random.sample(others, min(len(others), random.choice([0, 1, 1, 2, 2])))
        roads += [0] * (3 - len(roads))
        random.shuffle(roads)
        text += " ".join(map(str, roads)) + "\n"
    return Input(files={"uppg5.dat": text})
