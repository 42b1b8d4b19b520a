"""Uppgift 8.5: the holes where the last marble can end.

A hole is ruled out by the colouring, or by trying every game. Any other hole is proved by a game
that ends there, or by the mirror image of one. Holes are counted from the centre, which makes
them easy to mirror.
"""

Hole = tuple[int, int]
Position = frozenset[Hole]

CENTRE = 5
DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def colour_class(marbles: Position) -> list[int]:
    """Something that no move changes.

    With the diagonals in three colours, a move changes each colour's count by one. So the sum of
    two colours' counts stays odd or stays even.
    """
    return [
        sum((row + slope * col) % 3 != colour for row, col in marbles) % 2
        for slope in (1, -1)
        for colour in range(3)
    ]


def images(hole: Hole) -> list[Hole]:
    """Where each of the board's eight symmetries takes the hole."""
    row, col = hole
    mirrored = [(row, col), (row, -col), (-row, col), (-row, -col)]
    return mirrored + [(c, r) for r, c in mirrored]


def last_holes(holes: Position, start: Position) -> set[Hole]:
    allowed = {hole for hole in holes if colour_class(frozenset([hole])) == colour_class(start)}
    symmetries = [s for s in range(8) if {images(marble)[s] for marble in start} == start]
    found: set[Hole] = set()
    searched: set[Position] = set()

    def search(marbles: Position) -> None:
        if found == allowed or marbles in searched:
            return
        searched.add(marbles)
        if len(marbles) == 1:
            found.update(images(last)[s] for last in marbles for s in symmetries)
        # Marble by marble, row by row: with other orders the full board can take minutes.
        for row, col in sorted(marbles):
            for down, right in DIRECTIONS:
                over, target = (row + down, col + right), (row + 2 * down, col + 2 * right)
                if over in marbles and target in holes and target not in marbles:
                    search(marbles ^ {(row, col), over, target})

    search(start)
    return found


def solve(lines: list[str]) -> list[Hole]:
    """The last holes, numbered as in the statement."""
    signs = {(r, c): sign for r, line in enumerate(lines, -3) for c, sign in enumerate(line, -3)}
    holes = frozenset(square for square, sign in signs.items() if sign != ".")
    marbles = frozenset(hole for hole in holes if signs[hole] == "x")
    return sorted((row + CENTRE, col + CENTRE) for row, col in last_holes(holes, marbles))


if __name__ == "__main__":
    ends = solve([input() for _ in range(7)])
    print("\n".join(f"{row} {col}" for row, col in ends) or "Ingen")
