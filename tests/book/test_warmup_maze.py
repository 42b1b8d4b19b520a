import copy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from exercises.warmup.maze.generator import generate
from reference.warmup.maze import all_paths, shortest_path
from tests.support import bundled, objection

OPEN_ROOM = 'rows = ["....", "....", "...#"]\nmaze = [[*row] for row in rows]'
START, GOAL = (0, 0), (2, 2)


def maze_in(setup):
    names = {}
    exec(setup, names)
    return names["maze"]


PATHS = all_paths(maze_in(OPEN_ROOM), START, GOAL)
SHORTEST = shortest_path(maze_in(OPEN_ROOM), START, GOAL)


def judge(function, returned):
    exercise = bundled("maze", "exercises/warmup")
    case = structs.replace(
        next(exercise.cases),
        setup=OPEN_ROOM,
        call=f"{function}(maze, {START}, {GOAL})",
        returns=repr(PATHS if function == "all_paths" else SHORTEST),
        after={},
    )
    return objection(exercise, case, returned=returned)


def test_the_large_maze_has_paths_of_46_and_50_steps_and_is_left_unchanged():
    cases = bundled("maze", "exercises/warmup").cases
    maze = maze_in(next(case.setup for case in cases if case.name == "large-all"))
    before = copy.deepcopy(maze)
    assert [len(row) for row in maze] == [13] * 13
    assert sorted(len(path) - 1 for path in all_paths(maze, (1, 0), (11, 12))) == [46, 50]
    assert len(shortest_path(maze, (1, 0), (11, 12))) - 1 == 46
    assert maze == before


@given(st.permutations(PATHS))
def test_the_paths_pass_in_any_order(paths):
    assert judge("all_paths", paths) is None


def test_each_of_the_shortest_paths_passes_and_no_other():
    passing = [path for path in PATHS if judge("shortest_path", path) is None]
    assert passing == [path for path in PATHS if len(path) == 5]
    assert len(passing) == 6


@given(st.data())
def test_a_spoilt_step_is_named(data):
    paths = copy.deepcopy(PATHS)
    number = data.draw(st.integers(1, len(paths)))
    path = paths[number - 1]
    step = data.draw(st.integers(1, len(path) - 1))
    faults = {(-1, 0): "outside", (0, 4): "outside", (2, 3): "a wall", START: "already"}
    path[step] = data.draw(st.sampled_from(list(faults)))
    mismatch = judge("all_paths", paths)
    assert f"Path {number}, step {step}: {path[step]} is {faults[path[step]]}" in str(mismatch)
    assert mismatch.picture


@pytest.mark.parametrize(
    ("function", "returned", "message"),
    [
        ("shortest_path", [START, (1, 1), GOAL], "step 1: (1, 1) is not next to (0, 0)"),
        ("shortest_path", SHORTEST[1:], "does not begin with the start"),
        ("shortest_path", SHORTEST[:-1], "but the goal is (2, 2)"),
        ("shortest_path", None, "there is a path"),
        ("shortest_path", [START, (10**5000, 0)], "must be a list of squares"),
        ("shortest_path", [(False, False), *SHORTEST[1:]], "must be a list of squares"),
        ("all_paths", [PATHS[0], *PATHS], "Path 2 is the same as path 1"),
        ("all_paths", PATHS[1:], f"{len(PATHS) - 1} of {len(PATHS)}"),
        ("all_paths", len(PATHS), "Return a list"),
    ],
    ids=range(9),
)
def test_other_faults_are_told_apart(function, returned, message):
    assert message in str(judge(function, returned))


@given(st.integers(0, 10**6), st.integers(2, 13))
def test_a_fresh_maze_has_a_path_but_not_many(seed, size):
    fresh = generate(Random(seed), size)
    names = {"maze": maze_in(fresh.setup), "all_paths": all_paths, "shortest_path": all_paths}
    assert 1 <= len(eval(fresh.call, names)) <= 8
