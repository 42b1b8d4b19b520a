"""Depth first, trying first the walk that seems to leave the least to do.

The ordering finds some way home early. That way need not be the shortest, so the search goes on,
but it gives up each branch that cannot beat the best way so far.
"""

from math import ceil, inf

Point = tuple[int, int]

WALKS = [(0, 8), (0, -3), (5, 0), (-6, 0)]


def estimate(point: Point) -> int:
    """Never more than the true number of walks, or the best way could be given up."""
    x, y = point
    return ceil(max(x / 6, -x / 5)) + ceil(max(y / 3, -y / 8))


def fewest_walks(start: Point) -> int:
    best = inf
    walks_to: dict[Point, int] = {}

    def search(point: Point, walks: int) -> None:
        nonlocal best
        if walks + estimate(point) >= best or walks >= walks_to.get(point, inf):
            return
        walks_to[point] = walks
        if point == (0, 0):
            best = walks
        x, y = point
        for step in sorted(((x + dx, y + dy) for dx, dy in WALKS), key=estimate):
            search(step, walks + 1)

    search(start, 0)
    return walks_to[0, 0]


if __name__ == "__main__":
    count = fewest_walks((int(input("Var står du? x: ")), int(input("y: "))))
    print(f"\nDET KRÄVS MINST {count} SMÅ PROMENADER")
