"""Uppgift 8.9: triangle solitaire, by backtracking that remembers its dead ends."""

from collections.abc import Iterator

Marbles = frozenset[str]

LINES = [
    *("DEF", "GHIJ", "KLMNO"),
    *("ABDGK", "CEHL", "FIM"),
    *("ACFJO", "BEIN", "DHM"),
]
HOLES = frozenset("".join(LINES))
JUMPS = [
    jump
    for line in LINES
    for way in (line, line[::-1])
    for jump in zip(way, way[1:], way[2:], strict=False)
]


def moves_from(marbles: Marbles) -> Iterator[tuple[str, Marbles]]:
    """Each possible move, with the position that it leads to."""
    for start, over, end in JUMPS:
        if start in marbles and over in marbles and end not in marbles:
            yield start + end, marbles - {start, over} | {end}


def solve(marbles: Marbles, dead: set[Marbles]) -> list[str] | None:
    """Moves that leave one marble. `dead` holds the positions known to have none."""
    if len(marbles) == 1:
        return []
    if marbles not in dead:
        for move, after in moves_from(marbles):
            if (rest := solve(after, dead)) is not None:
                return [move, *rest]
        dead.add(marbles)
    return None


def main() -> None:
    empty = input("Tomt hål: ").strip()
    print(*solve(HOLES - {empty}, set()) or ["Lösning saknas"])


if __name__ == "__main__":
    main()
