import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.uppgift_8_6 import swap
from tests.support import bundled, objection

BOOK = "3 4, 5 3, 6 5, 4 6, 2 4, 1 2, 3 1, 5 3, 7 5, 6 7, 4 6, 2 4, 3 2, 5 3, 4 5"
MOVES = [tuple(map(int, move.split())) for move in BOOK.split(",")]


def fault(output):
    exercise = bundled("8.6")
    return objection(exercise, next(c for c in exercise.cases if c.name == "book"), output=output)


def test_the_books_sequence():
    assert swap(3) == MOVES


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_the_specs_example_is_the_references_sequence(k):
    case = next(case for case in bundled("8.6").cases if int(case.stdin) == k)
    assert len(swap(k)) == k * k + 2 * k
    assert case.stdout == ", ".join(f"{start} {target}" for start, target in swap(k))


@given(
    heading=st.sampled_from(["", "Lösning för k = 3:", "Uppgift 8.6, 15 drag\n"]),
    within=st.sampled_from([" ", "-", " - ", "->", "→", ",", ":", ".", " till ", "\n"]),
    between=st.sampled_from([" ", ", ", ";", "\n", "\n\n"]),
)
def test_any_separator_passes(heading, within, between):
    moves = between.join(f"{start}{within}{target}" for start, target in MOVES)
    assert fault(f"{heading}\n{moves}") is None


@given(index=st.integers(0, 14), target=st.integers(-9, 99))
def test_a_move_that_misses_the_gap_is_named(index, target):
    moves = list(MOVES)
    moves[index] = moves[index][0], target + (target == moves[index][1])
    assert str(fault(str(moves))).startswith(f"Move {index + 1}, ")


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (str([(8 - start, 8 - target) for start, target in MOVES]), "black moves first"),
        ("1 4", "over one tile only"),
        (f"3 4, 4 3, {BOOK}", "only 15 moves are allowed"),
        (str(MOVES[:-1]), "After move 14"),
        (f"{BOOK}, 3", "Move 16 has only one square"),
    ],
)
def test_each_rule(output, message):
    assert message in str(fault(output))
