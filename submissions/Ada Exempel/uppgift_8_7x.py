"""Uppgift 8.7x: Joining the islands."""

from itertools import combinations


def count_islands(land):
    islands = 0
    while land:
        islands += 1
        stack = [land.pop()]
        while stack:
            here = stack.pop()
            for there in (here - 1, here + 1, here - 10, here + 10):
                if there in land:
                    land.remove(there)
                    stack.append(there)
    return islands


def main():
    # A square is the number 10 * row + column.
    squares = {"x": [], "o": []}
    with open(input("File name: ")) as file:
        file.readline()
        for row, line in enumerate(file, 1):
            for col, sign in enumerate(line.strip(), 1):
                squares[sign].append(10 * row + col)

    choices = (choice for size in range(5) for choice in combinations(squares["o"], size))
    islands, best = min((count_islands({*squares["x"], *choice}), choice) for choice in choices)
    print("Kartan har", islands, "ö" if islands == 1 else "öar")
    for square in best:
        print(*divmod(square, 10))


if __name__ == "__main__":
    main()
