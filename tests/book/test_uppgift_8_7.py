"""Uppgift 8.7 and its bonus task, whose three ways to find islands are held against each other."""

from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec import structs

from exercises.shared.maps import Map
from grader.toolkit import Attempt
from reference.uppgift_8_7 import count_islands, read_land
from reference.uppgift_8_7x import best_filling
from tests.support import bundled, objection

STYLES = ["{} {}\n", "{},{}\n", "({}, {}) ", "  Ruta 1: {}   {}\r\n\n"]


def maps(longest):
    def rows(width):
        row = st.text("xo", min_size=width, max_size=width)
        return st.lists(row, min_size=1, max_size=longest).map(tuple)

    return st.integers(1, longest).flatmap(rows)


def file_of(rows):
    return f"{len(rows)} {len(rows[0])}\n" + "".join(f"{row}\n" for row in rows)


def squares(rows, sign):
    places = product(range(len(rows)), range(len(rows[0])))
    return [(r + 1, c + 1) for r, c in places if rows[r][c] == sign]


@cache
def outcomes(rows):
    """Every filling, with the number of islands that it leaves."""
    fillings = (f for size in range(5) for f in combinations(squares(rows, "o"), size))
    return {filling: count_islands({*squares(rows, "x"), *filling}) for filling in fillings}


def best_fillings(rows):
    fewest = min(outcomes(rows).values())
    return [filling for filling, count in outcomes(rows).items() if count == fewest]


def judge(rows, output):
    exercise = bundled("8.7x")
    case = structs.replace(
        next(exercise.cases),
        stdin="map.dat\n",
        files={"map.dat": file_of(rows)},
        stdout=f"Kartan har {best_filling(rows)[0]} öar\n",
    )
    return objection(exercise, case, output=output)


def answer(count, filling, style=STYLES[0]):
    return f"Kartan har {count} öar\n" + "".join(style.format(*square) for square in filling)


def test_the_book_case_has_ten_islands():
    assert count_islands(read_land(next(bundled("8.7").cases).files["oar1.dat"])) == 10


def test_squares_that_touch_at_a_corner_are_separate():
    assert count_islands(read_land("2 2\nxo\nox\n")) == 2


@given(maps(19))
def test_the_picture_numbers_as_many_islands_as_there_are(rows):
    picture = Map.of(Attempt(stdin="m\n", files={"m": file_of(rows)})).picture("")
    numbers = {cell.text for row in picture.rows for cell in row} - {"~"}
    assert numbers == {str(n + 1) for n in range(count_islands(read_land(file_of(rows))))}


@given(maps(4))
def test_the_bonus_reference_finds_a_best_filling(rows):
    count, filling = best_filling(rows)
    assert count == outcomes(rows)[tuple(filling)] == min(outcomes(rows).values())


@given(maps(4), st.sampled_from(STYLES), st.data())
def test_any_best_filling_passes(rows, style, data):
    filling = data.draw(st.sampled_from(best_fillings(rows)))
    assume(list(filling) != best_filling(rows)[1])
    shuffled = data.draw(st.permutations(filling))
    assert judge(rows, "Uppgift 8.7x\n" + answer(outcomes(rows)[filling], shuffled, style)) is None


@given(maps(4), st.sampled_from(STYLES), st.data())
def test_an_illegal_square_is_named(rows, style, data):
    filling = data.draw(st.sampled_from(best_fillings(rows)))
    index = data.draw(st.integers(0, len(filling)))
    illegal = [(0, 1), (1, -1), (len(rows) + 1, 1), *squares(rows, "x"), *filling[:index]]
    square = data.draw(st.sampled_from(illegal))
    corrupted = [*filling[:index], square, *filling[index + 1 :]]
    mismatch = judge(rows, answer(outcomes(rows)[filling], corrupted, style))
    assert str(mismatch).startswith(f"Square {index + 1}, {square}: ")
    assert mismatch.picture


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (answer(1, [(1, 2), (1, 3), (2, 1), (2, 2), (2, 3)]), "Square 5, (2, 3): at most four"),
        (answer(1, [(1, 2)]), "is 2, not 1"),
        (answer(2, []), "can be as low as 1"),
        (answer(1, [(1, 2), (1, 3)]) + "2", "two different answers"),
        ("1\n1 2\n1 3 1", "a number too many"),
        ("1 2\n1 3", "holds no answer"),
        ("1\n1 " + "9" * 5000, "outside the map"),
        ("1\n١ ٢\n١ ٣\0", "is 2, not 1"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_output_is_explained(output, message):
    assert message in str(judge(("xoox", "oooo"), output))


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["1", "1 ", " ", "-", "1.", "ö\n"])
def test_a_flood_of_junk_fails(junk):
    assert judge(("xox",), "1" + junk * 50_000 + "x")
