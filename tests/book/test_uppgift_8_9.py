import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from reference.uppgift_8_9 import HOLES, JUMPS, moves_from, solve
from tests.support import bundled, objection

BOOK = "DF AD GB LE FD JH NL KM BG GI MF CJ OF"
STYLES = ["{0}{1} ", "{0} {1}, ", "{0} {1} ", "{0}-{1}\n", "{0} -> {1}\r\n\n", "Drag {2}: {0}{1}\n"]


@cache
def solutions(marbles):
    return 1 if len(marbles) == 1 else sum(solutions(after) for _, after in moves_from(marbles))


@st.composite
def games(draw):
    """Any empty hole, and any of its solutions."""
    empty = draw(st.sampled_from(sorted(HOLES)))
    marbles, moves = HOLES - {empty}, []
    while len(marbles) > 1:
        move, marbles = draw(st.sampled_from([m for m in moves_from(marbles) if solutions(m[1])]))
        moves.append(move)
    return empty, moves


def judge(output, empty="F"):
    exercise = bundled("8.9")
    case = next(case for case in exercise.cases if case.stdin.strip() == empty)
    return objection(exercise, case, output=output)


def written(moves, style):
    return "".join(style.format(*move, number) for number, move in enumerate(moves, 1))


def test_the_first_moves():
    assert sorted(move for move, _ in moves_from(HOLES - {"F"})) == ["AF", "DF", "MF", "OF"]


@pytest.mark.parametrize(
    ("empty", "count"), {"A": 29760, "B": 14880, "D": 85258, "E": 1550}.items()
)
def test_the_number_of_solutions(empty, count):
    assert solutions(HOLES - {empty}) == count


def test_every_start_is_a_case_and_is_solved():
    assert Counter(case.stdin.strip() for case in bundled("8.9").cases) == Counter(HOLES)
    for empty in HOLES:
        assert judge(" ".join(solve(HOLES - {empty}, set())), empty) is None


@given(games(), st.sampled_from(STYLES), st.sampled_from([str, str.lower, str.upper]))
def test_any_solution_passes(game, style, letter_case):
    empty, moves = game
    assume(moves != solve(HOLES - {empty}, set()))
    assert judge(letter_case(written(moves, style)), empty) is None


@given(games(), st.sampled_from(STYLES), st.integers(0, 12), st.data())
def test_an_illegal_move_is_named(game, style, index, data):
    empty, moves = game
    marbles = HOLES - {empty}
    for move in moves[:index]:
        marbles = dict(moves_from(marbles))[move]
    tempting = {start + end for start, _, end in JUMPS} | {"AB", "CE", "KO", "DJ", "AZ"}
    moves[index] = data.draw(st.sampled_from(sorted(tempting - set(dict(moves_from(marbles))))))
    assume(moves[index] != "AZ" or "{0}{1}" in style)
    mismatch = judge(written(moves, style), empty)
    assert str(mismatch).startswith(f"Move {index + 1}, {moves[index]}: ")
    assert mismatch.picture


@pytest.mark.parametrize(
    "output",
    [
        f"En lösning:\n{BOOK}",
        f"EN LÖSNING\n{BOOK}.",
        f"List of moves\n{BOOK}\nOK",
        f"Solution 1 of 85258: {BOOK}",
        f"Tomt hål: F\nLösning {BOOK}\nSista kulan står i F\nTid: 3 ms",
        f"{BOOK}\n  o\n o o\no o x",
        str(BOOK.split()),
        "".join(f"Flytta {move[0]} till {move[1]}\n" for move in BOOK.split()),
    ],
)
def test_other_text_costs_nothing(output):
    assert judge(output) is None


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("Ingen lösning", "holds no moves"),
        (BOOK[:-3], "After move 12, the last, 2 marbles are left"),
        (f"{BOOK}\n{BOOK}", "Move 14, DF: the game is over"),
        (f"{BOOK}\nAB", "Move 14, AB"),
        ("AF DA CJ", "Move 3, CJ: C is empty"),
        ("DF FD", "Move 2, FD: E is empty"),
    ],
)
def test_wrong_output_is_explained(output, message):
    assert message in str(judge(output))


@pytest.mark.parametrize("junk", ["a", "a ", "a,", " ", "1", "1:", "ord en ", "\0", "٣", "ok "])
def test_a_flood_of_junk_fails(junk):
    assert judge("A" + junk * (10**5 // len(junk)) + "Z")


@pytest.mark.parametrize(
    ("source", "is_flagged"),
    [
        (f'print("{BOOK}")', True),
        (f"moves = {BOOK.lower().split()}", True),
        (f"moves = {[tuple(move) for move in BOOK.split()]}", True),
        (f"moves = {[[ord(hole) - ord('A') for hole in move] for move in BOOK.split()]}", True),
        (f"jumps = {[start + end for start, _, end in JUMPS]}", False),
        (f"jumps = {JUMPS}", False),
        (f"jumps = '{' '.join(map(''.join, JUMPS))}'", False),
    ],
)
def test_a_stored_solution_is_told_from_a_table_of_jumps(source, is_flagged):
    patterns = bundled("8.9").spec.stored_answers
    assert any(re.search(pattern, source) for pattern in patterns) == is_flagged
