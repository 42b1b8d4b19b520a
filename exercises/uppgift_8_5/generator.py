"""The size is the number of marbles, from 2 to 12. The spec lists positions that cannot be won."""

from random import Random

from grader.toolkit import Input

from ..shared.english_board import write_position
from ..shared.english_positions import winnable


def generate(random: Random, size: int) -> Input:
    return Input(stdin=write_position(winnable(random, size)))
