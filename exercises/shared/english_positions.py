"""Random solitaire positions that can be won, and that are quick to search in any order."""

from random import Random

from .english_board import HOLES, JUMPS, Position

MOST_CALLS = 3000
"""Of a search that tries every game and remembers nothing."""


def _is_quick(marbles: Position, most_calls: int) -> bool:
    reached = [marbles]
    for position in reached:
        reached += (
            position ^ {start, over, target}
            for start, over, target in JUMPS
            if start in position and over in position and target not in position
        )
        if len(reached) > most_calls:
            return False
    return True


def winnable(random: Random, size: int) -> Position:
    """A position with `size` marbles, made by playing backwards from a last one."""
    marbles: Position = frozenset()
    while len(marbles) < size:
        earlier = [marbles ^ set(jump) for jump in JUMPS if marbles & set(jump) == {jump[2]}]
        random.shuffle(earlier)
        # The calls grow fast with the marbles, so the early steps must leave room.
        most = MOST_CALLS * 2 ** len(marbles) // 2 ** (size - 1)
        quick = (position for position in earlier if _is_quick(position, max(most, 20)))
        marbles = next(quick, frozenset([random.choice(HOLES)]))
    return marbles
