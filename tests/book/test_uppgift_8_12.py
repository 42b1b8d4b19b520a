from itertools import combinations
from math import factorial
from random import Random

import pytest

from exercises.uppgift_8_12.generator import generate
from reference.uppgift_8_12 import count_tours, parse
from tests.support import bundled


def plain_calls(graph, path=(1,)):
    """Those of a backtracking that does not even stop at node n."""
    return 1 + sum(plain_calls(graph, (*path, n)) for n in graph[path[-1]] if n not in path)


def assert_as_stated(text):
    n, m, *lines = text.splitlines()
    edges = {frozenset(map(int, line.split())) for line in lines}
    assert 2 <= int(n) < 20
    assert len(lines) == len(edges) == int(m) < 100
    assert all(len(edge) == 2 and edge <= set(range(1, int(n) + 1)) for edge in edges)
    assert plain_calls(parse(text)) <= 500_000


def test_the_example_has_eight_nodes_and_four_tours():
    graph = parse(next(bundled("8.12").cases).files["UPPG6.DAT"])
    assert (len(graph), count_tours(graph)) == (8, 4)


@pytest.mark.parametrize("n", range(2, 10))
def test_a_complete_graph_has_a_tour_for_each_order_of_its_middle_nodes(n):
    edges = [f"{a} {b}" for a, b in combinations(range(1, n + 1), 2)]
    assert count_tours(parse("\n".join([str(n), str(len(edges)), *edges]))) == factorial(n - 2)


def test_every_case_keeps_the_promises_of_the_statement():
    for case in bundled("8.12").cases:
        assert_as_stated(case.files["UPPG6.DAT"])


@pytest.mark.parametrize("size", [2, 3, 7, 13, 19])
def test_a_fresh_graph_keeps_them_too_and_has_a_tour(size):
    text = generate(Random(size), size).files["UPPG6.DAT"]
    assert_as_stated(text)
    assert count_tours(parse(text)) > 0
