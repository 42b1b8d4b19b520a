"""Retrograde analysis: begin at home, and ask from where one more walk would have led here.

The rings around home are the same for every start, so one pass could answer them all.
"""

from collections.abc import Iterator

Point = tuple[int, int]

WALKS = [(0, 8), (0, -3), (5, 0), (-6, 0)]


def rings() -> Iterator[set[Point]]:
    """The points that are 0, 1, 2, … walks from home."""
    ring = {(0, 0)}
    known: set[Point] = set()
    while True:
        yield ring
        known |= ring
        ring = {(x - dx, y - dy) for x, y in ring for dx, dy in WALKS} - known


def fewest_walks(start: Point) -> int:
    return next(walks for walks, ring in enumerate(rings()) if start in ring)


if __name__ == "__main__":
    print(fewest_walks((int(input()), int(input()))))
