"""Uppgift 8.12: count the paths from node 1 to node n that visit every node once."""

from pathlib import Path

Graph = dict[int, list[int]]
"""Each node's neighbours."""


def parse(text: str) -> Graph:
    n, _m, *ends = map(int, text.split())
    graph: Graph = {node: [] for node in range(1, n + 1)}
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        graph[a].append(b)
        graph[b].append(a)
    return graph


def count_tours(graph: Graph) -> int:
    goal = len(graph)
    visited: set[int] = set()

    def tours_from(node: int) -> int:
        visited.add(node)
        if node == goal:
            # A tour cannot come back here, so the path ends whether it is complete or not.
            tours = int(len(visited) == len(graph))
        else:
            tours = sum(tours_from(other) for other in graph[node] if other not in visited)
        visited.remove(node)
        return tours

    return tours_from(1)


if __name__ == "__main__":
    count = count_tours(parse(Path("UPPG6.DAT").read_text()))
    print(f"Det finns {count} {'tur' if count == 1 else 'turer'}")
