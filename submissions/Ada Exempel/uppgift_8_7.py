"""Uppgift 8.7: Islands."""

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def read_map(name):
    with open(name) as file:
        height, _width = map(int, file.readline().split())
        return [file.readline().strip() for _ in range(height)]


def explore(chart, row, col, seen):
    """Add every square of the island at (row, col) to seen."""
    seen.add((row, col))
    for dr, dc in STEPS:
        r, c = row + dr, col + dc
        inside = 0 <= r < len(chart) and 0 <= c < len(chart[r])
        if inside and chart[r][c] == "x" and (r, c) not in seen:
            explore(chart, r, c, seen)


def count_islands(chart):
    seen = set()
    islands = 0
    for row, line in enumerate(chart):
        for col, square in enumerate(line):
            if square == "x" and (row, col) not in seen:
                explore(chart, row, col, seen)
                islands += 1
    return islands


if __name__ == "__main__":
    count = count_islands(read_map(input("File name: ")))
    print("Kartan har", count, "ö" if count == 1 else "öar")
