"""Graphs of `size` nodes, with a tour and as many more edges as plain backtracking can afford."""

from itertools import combinations, pairwise
from random import Random

from grader.toolkit import Input

MOST_CALLS = 30_000

Edge = tuple[int, int]


def is_affordable(edges: list[Edge]) -> bool:
    """Plain backtracking makes one call for each path from node 1."""
    neighbours: dict[int, list[int]] = {}
    for a, b in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    paths = [(1, 1 << 1)]
    for _call in range(MOST_CALLS):
        end, visited = paths.pop()
        paths += [(node, visited | 1 << node) for node in neighbours[end] if ~visited >> node & 1]
        if not paths:
            return True
    return False


def generate(random: Random, size: int) -> Input:
    tour = [1, *random.sample(range(2, size), size - 2), size]
    edges = [(min(step), max(step)) for step in pairwise(tour)]
    spare = [edge for edge in combinations(range(1, size + 1), 2) if edge not in edges]
    # Near-complete graphs of one size have the same few answers, so some edges are left out.
    for edge in random.sample(spare, round(len(spare) * random.uniform(0.5, 0.8))):
        if not is_affordable([*edges, edge]):
            break
        edges.append(edge)
    random.shuffle(edges)
    lines = [size, len(edges), *("{} {}".format(*random.sample(edge, 2)) for edge in edges)]
    return Input(files={"UPPG6.DAT": "".join(f"{line}\n" for line in lines)})
