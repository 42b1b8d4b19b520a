from itertools import product
from random import Random

import pytest

from exercises.uppgift_8_14.generator import generate
from reference.uppgift_8_14 import presses_to
from tests.support import ROOT, cli, write


def forwards(goal, floors, up, down):
    reached = {1}
    for presses in range(floors):
        if goal in reached:
            return presses
        reached = {f for old in reached for f in (old + up, old - down) if 1 <= f <= floors}
    return None


def test_the_book_example_takes_14_presses():
    assert presses_to(23, floors=25, up=5, down=7)[1] == 14


def test_retrograde_analysis_agrees_with_a_search_forwards_in_all_low_houses():
    for floors in range(1, 10):
        for goal, up, down in product(range(1, floors + 1), range(1, 11), range(1, 11)):
            assert presses_to(goal, floors, up, down).get(1) == forwards(goal, floors, up, down)


@pytest.mark.parametrize("size", [9, 20, 1000])
def test_a_fresh_goal_can_be_reached(size):
    for seed in range(20):
        floors, up, down, goal = map(int, generate(Random(seed), size).stdin.split())
        assert 1 in presses_to(goal, floors, up, down)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ([], "1 press is enough from floor 0"),
        (["--case", "book"], "7 presses are enough from floor 0"),
    ],
)
def test_a_lift_that_starts_on_floor_0_is_told_so(tmp_path, options, hint):
    source = (ROOT / "reference/wrong/uppgift_8_14/starts_on_zero.py").read_bytes()
    write(tmp_path, {"uppgift_8_14.py": source})
    assert hint in cli("check", "uppgift_8_14.py", *options, cwd=tmp_path).stdout
