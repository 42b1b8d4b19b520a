"""Uppgift 8.12: tours from the first node to the last."""

from collections import defaultdict


def read_graph(name):
    neighbours = defaultdict(set)
    with open(name) as file:
        size = int(next(file))
        for _ in range(int(next(file))):
            a, b = map(int, next(file).split())
            neighbours[a].add(b)
            neighbours[b].add(a)
    return size, neighbours


def tours(neighbours, here, unvisited, last):
    if not unvisited:
        return 1 if here == last else 0
    return sum(
        tours(neighbours, there, unvisited - {there}, last)
        for there in neighbours[here] & unvisited
    )


def main():
    size, neighbours = read_graph("UPPG6.DAT")
    print(f"Det finns {tours(neighbours, 1, set(range(2, size + 1)), size)} turer")


if __name__ == "__main__":
    main()
