from itertools import product

import pytest

from reference.uppgift_8_8 import count
from tests.support import bundled


def counts(n):
    return {grey: count(n, grey) for grey in product(range(1, n + 1), repeat=2)}


def test_the_books_board():
    corners = dict.fromkeys([(1, 1), (1, 5), (5, 1), (5, 5)], 8)
    sides = dict.fromkeys([(1, 3), (3, 1), (3, 5), (5, 3)], 16)
    coverable = {grey: found for grey, found in counts(5).items() if found}
    assert coverable == corners | sides | {(3, 3): 32}


@pytest.mark.parametrize(("n", "found"), [(2, 1), (3, 0), (4, 1), (6, 0)])
def test_boards_where_the_grey_square_makes_no_difference(n, found):
    assert set(counts(n).values()) == {found}


def test_the_largest_board():
    figures = {(1, 1): 1440, (1, 2): 704, (2, 3): 288, (4, 4): 736}
    assert {grey: count(7, grey) for grey in figures} == figures


def test_the_book_group_has_the_six_squares_that_differ_under_symmetry():
    book = next(group for group in bundled("8.8").groups if group.name == "book")
    inputs = {tuple(map(int, case.stdin.split())) for case in book.cases}
    assert inputs == {(5, row, column) for column in (1, 2, 3) for row in range(1, column + 1)}
