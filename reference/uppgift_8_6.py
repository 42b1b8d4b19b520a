"""Uppgift 8.6: swap k black and k white tiles.

Tiles move forwards only, so the search cannot go round in circles and needs no limit on depth.
"""

Move = tuple[int, int]

# Where a tile may come from, as seen from the gap. Black is tried first, so it moves first.
SOURCES = (("B", -1), ("B", -2), ("W", 1), ("W", 2))


def swap(k: int) -> list[Move]:
    tiles = dict(enumerate("B" * k + "_" + "W" * k, 1))
    goal = list(reversed(tiles.values()))
    moves: list[Move] = []

    def search(gap: int) -> bool:
        if list(tiles.values()) == goal:
            return True
        for colour, offset in SOURCES:
            start = gap + offset
            if tiles.get(start) == colour:
                tiles[start], tiles[gap] = "_", colour
                moves.append((start, gap))
                if search(start):
                    return True
                moves.pop()
                tiles[start], tiles[gap] = colour, "_"
        return False

    search(k + 1)
    return moves


if __name__ == "__main__":
    found = swap(int(input("Brickor av varje färg: ")))
    print(", ".join(f"{start} {target}" for start, target in found))
