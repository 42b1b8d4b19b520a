"""Uppgift 8.10: the Nokia puzzle, breadth first from both ends.

Every move can be undone by another, so the search may start from the goal as well. Two searches
of half the depth meet far fewer positions than one of the whole.
"""

from collections.abc import Iterator

GOAL = "123456789"


def neighbours(position: str) -> Iterator[str]:
    for corner in 0, 1, 3, 4:
        # The block is a b over c d, and one other digit lies between its rows.
        a, b, other, c, d = list(position[corner : corner + 5])
        head, tail = position[:corner], position[corner + 5 :]
        yield f"{head}{c}{a}{other}{d}{b}{tail}"
        yield f"{head}{b}{d}{other}{a}{c}{tail}"


def layers(start: str) -> Iterator[set[str]]:
    """The positions that are exactly 0, 1, 2 … moves from `start`."""
    layer, seen = {start}, set[str]()
    while layer:
        yield layer
        seen |= layer
        layer = {turned for position in layer for turned in neighbours(position)} - seen


def fewest_moves(position: str) -> int:
    """The two searches take turns to go one move further, until their fronts meet."""
    search, other_search = layers(position), layers(GOAL)
    front, other_front = next(search), next(other_search)
    moves = 0
    while front.isdisjoint(other_front):
        front, other_front = other_front, next(search)
        search, other_search = other_search, search
        moves += 1
    return moves


def main() -> None:
    position = input("Ställning: ").strip()
    print(f"Denna ställning kräver {fewest_moves(position)} drag")


if __name__ == "__main__":
    main()
