from itertools import count, islice, product
from random import Random

import pytest

from exercises.uppgift_8_13.generator import generate
from reference import uppgift_8_13 as breadth_first
from reference.alternatives.uppgift_8_13 import depth_first, heuristic_ordering, retrograde

TECHNIQUES = [breadth_first, depth_first, retrograde, heuristic_ordering]
FIGURES = {
    (36, 27): 15,
    (0, 0): 0,
    (0, 1): 4,
    (0, -1): 7,
    (-1, 0): 9,
    (1, 0): 2,
    (27, 36): 22,
    (50, 50): 36,
    (-50, -50): 19,
}
STARTS = list(product(range(-50, 51), repeat=2))


def by_arithmetic(x, y):
    """The two axes do not affect each other, so no search is needed."""

    def along(start, forth, back):
        ends = ((walks, start + walks * forth) for walks in count())
        return next(walks + end // back for walks, end in ends if end >= 0 and end % back == 0)

    return along(x, 5, 6) + along(y, 8, 3)


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda module: module.__name__)
def test_every_technique_gives_the_known_figures(technique):
    assert {start: technique.fewest_walks(start) for start in FIGURES} == FIGURES


def test_retrograde_analysis_answers_every_start_and_the_largest_answer_is_42():
    rings = islice(retrograde.rings(), 43)
    walks = {point: distance for distance, ring in enumerate(rings) for point in ring}
    assert [walks[start] for start in STARTS] == [by_arithmetic(*start) for start in STARTS]
    assert max(walks[start] for start in STARTS) == 42


@pytest.mark.slow
@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda module: module.__name__)
def test_every_technique_agrees_with_arithmetic(technique):
    for start in Random(0).sample(STARTS, 200):
        assert technique.fewest_walks(start) == by_arithmetic(*start)


@pytest.mark.parametrize("size", [0, 1, 7, 14, 23, 31])
def test_a_fresh_start_is_in_range_and_as_far_away_as_its_size(size):
    for seed in range(5):
        start = tuple(map(int, generate(Random(seed), size).stdin.split()))
        assert start in STARTS
        assert by_arithmetic(*start) == size
