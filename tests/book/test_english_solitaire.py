"""Uppgift 8.4 and 8.5."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from exercises.shared.english_board import HOLES, JUMPS, read_position, write_position
from exercises.shared.english_positions import MOST_CALLS, winnable
from reference import uppgift_8_4, uppgift_8_5
from tests.support import bundled, objection

FULL_BOARD = write_position(frozenset(HOLES) - {(5, 5)})
FULL_BOARD_ENDS = [(2, 5), (5, 2), (5, 5), (5, 8), (8, 5)]
positions = st.builds(winnable, st.builds(Random, st.integers()), st.integers(2, 7))


def games(marbles, played=()):
    """Every beginning of a game, with the marbles that it leaves."""
    yield played, marbles
    for jump in JUMPS:
        if marbles & set(jump) == set(jump[:2]):
            yield from games(marbles ^ set(jump), (*played, jump))


def won_games(marbles):
    return [played for played, left in games(marbles) if len(left) == 1]


def fault_in_game(position, game, form="{} {} {} {} {} {}"):
    exercise = bundled("8.4")
    text = "\n".join(form.format(*start, *over, *target) for start, over, target in game)
    case = structs.replace(next(iter(exercise.cases)), stdin=position)
    return objection(exercise, case, written={"drag.txt": text})


def fault_in_holes(name, lines):
    exercise = bundled("8.5")
    case = next(case for case in exercise.cases if case.name == name)
    return objection(exercise, case, output="\n".join(lines))


def test_the_full_board_takes_31_moves():
    game = uppgift_8_4.solve(FULL_BOARD.split())
    assert len(game) == 31
    assert fault_in_game(FULL_BOARD, game) is None


def test_the_full_board_ends_in_five_holes():
    assert uppgift_8_5.solve(FULL_BOARD.split()) == FULL_BOARD_ENDS


@pytest.mark.slow
@pytest.mark.parametrize("directions", list(permutations(uppgift_8_4.DIRECTIONS)))
def test_the_advised_search_is_short_whatever_the_order_of_directions(directions):
    holes, seen, ends = set(HOLES), set(), set()

    def search(marbles):
        if marbles in seen or ((5, 5) in ends and len(ends) > 1):
            return
        seen.add(marbles)
        ends.update(marbles if len(marbles) == 1 else ())
        for row, col in sorted(marbles):
            for down, right in directions:
                jump = [(row + step * down, col + step * right) for step in range(3)]
                if jump[1] in marbles and jump[2] in holes - marbles:
                    search(marbles ^ set(jump))

    search(read_position(FULL_BOARD))
    assert len(seen) <= 11_000


@pytest.mark.slow
@pytest.mark.parametrize("id_", ["8.4", "8.5"])
def test_cases_that_are_not_hard_are_small_and_quick(id_):
    for case in (c for group in bundled(id_).groups if not group.hard for c in group.cases):
        marbles = read_position(case.stdin)
        assert 2 <= len(marbles) <= 12
        assert sum(1 for _ in games(marbles)) <= MOST_CALLS


@given(positions)
def test_the_shortcuts_give_the_same_holes_as_trying_every_game(marbles):
    ends = {game[-1][2] for game in won_games(marbles)}
    assert uppgift_8_5.solve(write_position(marbles).split()) == sorted(ends)


@given(positions, st.sampled_from(["{} {} {} {} {} {}", "Drag 1: ({},{}) -> ({},{}) -> ({},{})"]))
def test_every_won_game_passes(marbles, form):
    for game in won_games(marbles):
        assert fault_in_game(write_position(marbles), game, form) is None


@given(positions, st.data())
def test_a_corrupted_move_is_named(marbles, data):
    game = [list(jump) for jump in data.draw(st.sampled_from(won_games(marbles)))]
    index, part = data.draw(st.integers(0, len(game) - 1)), data.draw(st.integers(0, 2))
    squares = st.tuples(st.integers(-1, 10), st.integers(-1, 10))
    game[index][part] = data.draw(squares.filter(lambda square: square != game[index][part]))
    fault = fault_in_game(write_position(marbles), game)
    assert str(fault).startswith(f"Move {index + 1}, ")
    assert fault.picture.caption == f"Before move {index + 1}"


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ([((3, 5), (4, 5), (5, 5))], "there is no marble at (3, 5)"),
        ([((2, 5), (3, 5), (4, 5))], "there is no marble at (3, 5)"),
        ([((5, 3), (5, 4), (5, 5))], "(5, 5) is not empty"),
        ([((6, 3), (5, 4), (4, 5))], "along a row or a column"),
        ([], "31 marbles are left"),
    ],
)
def test_each_rule_of_the_game(second, message):
    assert message in str(fault_in_game(FULL_BOARD, [((3, 5), (4, 5), (5, 5)), *second]))


@given(
    st.permutations(FULL_BOARD_ENDS),
    st.sampled_from(["{} {}", "({},{})", "Kulan kan hamna på rad {}, kolumn {}."]),
)
def test_holes_pass_in_any_order(holes, form):
    lines = ["Uppgift 8.5: 5 av 33 hål", *(form.format(*hole) for hole in holes)]
    assert fault_in_holes("book", lines) is None


@given(st.integers(0, 4), st.sampled_from(HOLES))
def test_a_wrong_or_repeated_hole_is_named(index, hole):
    holes = [*FULL_BOARD_ENDS[:index], hole, *FULL_BOARD_ENDS[index:]]
    assert str(hole) in str(fault_in_holes("book", map(str, holes)))


@pytest.mark.parametrize(
    ("name", "lines", "passes"),
    [
        ("stuck", ["INGEN."], True),
        ("stuck", ["Möjliga hål: inga"], True),
        ("stuck", ["Ingenting att läsa"], False),
        ("stuck", ["Ingen", "6 6"], False),
        ("pair", ["2 5", "5 5", "Ingen"], False),
        ("pair", ["2 5"], False),
    ],
)
def test_the_word_for_no_hole(name, lines, passes):
    assert (fault_in_holes(name, lines) is None) == passes
