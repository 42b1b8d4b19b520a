"""Depth first, with a limit that grows until it lets a way home through.

The order of the walks does not change where they end, so only one order is tried: no walk comes
before one that stands earlier in WALKS. That leaves 816 series of 15 walks, out of a billion.
"""

from itertools import count

WALKS = [(0, 8), (0, -3), (5, 0), (-6, 0)]
FIRST_SIDEWAYS = 2


def gets_home(x: int, y: int, walks_left: int, kind: int) -> bool:
    """With exactly `walks_left` walks, all from WALKS[kind:]."""
    if walks_left == 0:
        return x == y == 0
    for next_kind in range(kind, len(WALKS)):
        if next_kind >= FIRST_SIDEWAYS and y != 0:
            break  # No later walk changes y.
        dx, dy = WALKS[next_kind]
        if gets_home(x + dx, y + dy, walks_left - 1, next_kind):
            return True
    return False


def fewest_walks(start: tuple[int, int]) -> int:
    return next(limit for limit in count() if gets_home(*start, limit, 0))


if __name__ == "__main__":
    walks = fewest_walks((int(input("x = ")), int(input("y = "))))
    print(f"Det krävs minst {walks} små promenader")
