from itertools import permutations as library_permutations
from math import factorial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.warmup import stack_template
from reference.warmup.arrangements import arrangements
from reference.warmup.distinct_queens import distinct_queens
from reference.warmup.permutations import permutations
from tests.support import ROOT, bundled, cli, objection, write

ORDERS_OF_FOUR = [list(order) for order in library_permutations([1, 2, 3, 4])]


def judge_orders(returned):
    exercise = bundled("permutations", "exercises/warmup")
    case = next(case for case in exercise.cases if case.call == "permutations(4)")
    return objection(exercise, case, returned=returned)


@pytest.mark.parametrize("n", range(8))
def test_there_are_n_factorial_permutations(n):
    assert len(set(map(tuple, permutations(n)))) == len(permutations(n)) == factorial(n)


@given(st.permutations(ORDERS_OF_FOUR))
def test_permutations_pass_in_any_order(orders):
    assert judge_orders(orders) is None


@given(st.integers(0, 23), st.integers(0, 3), st.sampled_from([0, 5, True, 1.0, "1", 10**5000]))
def test_a_spoilt_permutation_is_named(place, index, value):
    orders = [order.copy() for order in ORDERS_OF_FOUR]
    orders[place][index] = value
    assert f"Item {place + 1} is not" in str(judge_orders(orders))


def test_repeated_and_missing_permutations_fail():
    repeated = [*ORDERS_OF_FOUR[:-1], ORDERS_OF_FOUR[1]]
    assert "Item 24, [1, 2, 4, 3], is the same as item 2" in str(judge_orders(repeated))
    assert "23 of 24" in str(judge_orders(ORDERS_OF_FOUR[1:]))


def test_there_are_six_arrangements_of_two_from_three():
    assert len(list(arrangements(3, 2))) == 6


@given(st.integers(0, 6), st.integers(0, 7))
def test_arrangements_come_in_dictionary_order(n, k):
    assert list(arrangements(n, k)) == list(library_permutations(range(1, n + 1), k))


def test_the_template_finds_2_4_1_3_first(capsys):
    parts = ("init", "successor", "valid", "solution", "emit")
    stack_template.backtrack(4, *(getattr(stack_template, part) for part in parts))
    assert capsys.readouterr().out == "2 4 1 3\n3 1 4 2\n"


def test_distinct_queens():
    counts = [distinct_queens(n) for n in range(1, 13)]
    assert counts == [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]


@pytest.mark.slow
def test_the_deep_fill_passes_once_the_student_raises_the_limit(tmp_path):
    def check(source):
        write(tmp_path, {"flood_fill.py": source})
        return cli("check", "--exercises", "warmup", cwd=tmp_path)

    source = (ROOT / "reference/warmup/wrong/flood_fill/default_limit.py").read_text()
    before = check(source)
    assert before.returncode == 1
    assert "20,000 calls deep" in before.stdout
    assert check(f"import sys\nsys.setrecursionlimit(20_100)\n{source}").returncode == 0
