from random import Random

from grader.toolkit import Input


def generate(random: Random, size: int) -> Input:
    """`size` is the board's side."""
    return Input(stdin=f"{size}\n{random.randint(1, size)}\n{random.randint(1, size)}\n")
