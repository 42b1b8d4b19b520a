import pytest

from reference.uppgift_8_10 import GOAL, fewest_moves, layers, neighbours
from tests.support import bundled

BOOK_TABLE = [
    *("123456789", "123469758", "123498765", "123458976", "123457698", "123456798"),
    *("123456897", "123456987", "123584679", "123654789", "147268359", "387654921"),
]


@pytest.mark.parametrize(("moves", "position"), list(enumerate(BOOK_TABLE)))
def test_the_books_table(moves, position):
    assert fewest_moves(position) == moves


def test_the_statements_example_is_a_move():
    assert "413526789" in neighbours(GOAL)


@pytest.mark.slow
def test_the_positions_at_each_distance():
    sizes = [1, 8, 52, 328, 1996, 11336, 51582, 130042, 125929, 39706, 1880, 20]
    assert [len(layer) for layer in layers(GOAL)] == sizes


def test_every_distance_is_tested_and_only_those_beyond_six_are_hard():
    found = {
        (int(case.stdout.split()[-2]), group.hard)
        for group in bundled("8.10").groups
        for case in group.cases
    }
    assert found == {(moves, moves > 6) for moves in range(12)}
