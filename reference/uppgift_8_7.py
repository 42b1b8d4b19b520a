"""Uppgift 8.7: count the islands by sinking them, one at a time."""

from pathlib import Path

Square = tuple[int, int]


def read_land(text: str) -> set[Square]:
    """With only the land in a set, the map's borders need no tests."""
    _height, _width, *rows = text.split()
    return {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "x"}


def sink(land: set[Square], row: int, column: int) -> None:
    """Remove the island that this square belongs to, if any."""
    if (row, column) in land:
        land.remove((row, column))
        sink(land, row - 1, column)
        sink(land, row + 1, column)
        sink(land, row, column - 1)
        sink(land, row, column + 1)


def count_islands(land: set[Square]) -> int:
    left, count = set(land), 0
    while left:
        sink(left, *min(left))
        count += 1
    return count


def main() -> None:
    file = Path(input("Filens namn: "))
    count = count_islands(read_land(file.read_text()))
    print(f"Kartan har {count} {'ö' if count == 1 else 'öar'}")


if __name__ == "__main__":
    main()
