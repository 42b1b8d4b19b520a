"""Uppgift 8.6, Ada Exempel."""


def solve(tiles, goal):
    """The forward moves from `tiles` to `goal`, or None."""
    if tiles == goal:
        return []
    gap = tiles.index(" ")
    for square, tile in enumerate(tiles):
        if gap - square in {"B": (1, 2), "W": (-1, -2), " ": ()}[tile]:
            after = list(tiles)
            after[gap], after[square] = tile, " "
            rest = solve("".join(after), goal)
            if rest is not None:
                return [f"{square + 1}->{gap + 1}"] + rest
    return None


k = int(input("Tiles of each colour: "))
start = "B" * k + " " + "W" * k
print(", ".join(solve(start, start[::-1])))
