"""The size is n. Small boards get short lists of calls."""

from random import Random

from grader.toolkit import Input


def generate(random: Random, size: int) -> Input:
    return Input(stdin=f"{size}\n{random.randint(0, min(200, 2 * size * size))}\n")
