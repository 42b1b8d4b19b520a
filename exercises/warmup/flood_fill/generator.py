"""Images of `size` rows, mostly of the colour to be replaced."""

from random import Random

from grader.toolkit import Input

from ..shared import grids


def generate(random: Random, size: int) -> Input:
    old, new, other = random.sample(".#abx", 3)
    width = random.randint(max(2, size - 3), size)
    image = [random.choices([old, new, other], [4, 1, 1], k=width) for _ in range(size)]
    row, column = random.randrange(size), random.randrange(width)
    image[row][column] = old
    return Input(
        setup=grids.setup_for("image", ["".join(line) for line in image]),
        call=f'flood_fill(image, {row}, {column}, "{new}")',
        after=["image"],
    )
