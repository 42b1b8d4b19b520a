from functools import cache
from operator import itemgetter
from random import Random

from grader.toolkit import Input

# For each of the eight moves, the place that each digit comes from.
_TURNS = [
    itemgetter(*map(int, places))
    for places in (
        *("302415678", "142035678"),
        *("041352678", "025314678"),
        *("012635748", "012475368"),
        *("012374685", "012358647"),
    )
]


@cache
def _positions(moves: int) -> set[tuple[str, ...]]:
    """All that need exactly so many moves."""
    if moves <= 0:
        return {tuple("123456789")} if moves == 0 else set()
    nearer = _positions(moves - 1)
    turned = {position for turn in _TURNS for position in map(turn, nearer)}
    return turned - nearer - _positions(moves - 2)


@cache
def _in_order(moves: int) -> list[str]:
    return sorted(map("".join, _positions(moves)))


def generate(random: Random, size: int) -> Input:
    """`size` is the number of moves that the position needs, 0 to 11."""
    return Input(stdin=random.choice(_in_order(size)) + "\n")
