"""Uppgift 8.8: The L-shaped pieces."""

# The other two squares of a piece, seen from its first.
SHAPES = [((0, 1), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, -1), (1, 0))]


def count_tilings(uncovered):
    if not uncovered:
        return 1
    row, col = first = min(uncovered)
    tilings = 0
    for (r1, c1), (r2, c2) in SHAPES:
        piece = {first, (row + r1, col + c1), (row + r2, col + c2)}
        if piece <= uncovered:
            tilings += count_tilings(uncovered - piece)
    return tilings


if __name__ == "__main__":
    size = int(input("Size: "))
    grey = (int(input("Row: ")) - 1, int(input("Column: ")) - 1)
    board = {(row, col) for row in range(size) for col in range(size)}
    tilings = count_tilings(board - {grey})
    print("Det finns", tilings, "lösning" if tilings == 1 else "lösningar")
