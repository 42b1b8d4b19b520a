"""Mazes of `size` rows, in one piece and with a few loops, so that the paths are few."""

from itertools import product
from random import Random

from grader.toolkit import Input

from ..shared import grids

EXTRA_OPENINGS = 3


def generate(random: Random, size: int) -> Input:
    width = random.randint(max(2, size - 2), size)
    walls = list(product(range(size), range(width)))
    random.shuffle(walls)
    opened = [walls.pop()]

    def open_one(open_neighbours: int) -> bool:
        for r, c in walls:
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            if sum(square in opened for square in around) == open_neighbours:
                walls.remove((r, c))
                opened.append((r, c))
                return True
        return False

    while open_one(1):
        pass
    # The last square of the tree tends to lie far from the first.
    start, goal = opened[0], opened[-1]
    for _ in range(EXTRA_OPENINGS):
        open_one(2)
    rows = ["".join(".#"[(r, c) in walls] for c in range(width)) for r in range(size)]
    function = random.choice(["all_paths", "shortest_path"])
    return Input(
        setup=grids.setup_for("maze", rows),
        call=f"{function}(maze, {start}, {goal})",
        after=["maze"],
    )
