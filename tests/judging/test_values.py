import itertools
import math
from collections import namedtuple
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.expected import literals
from grader.course.model import Checker
from grader.judging.comparing.decoding import Opaque, from_json
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.showing import show
from grader.judging.comparing.values import compare_values
from grader.running.child.python import values
from tests.judging.by_hand import CALL, case, judged, observed, returns


@dataclass(frozen=True)
class Point:
    x: object
    y: object
    cache: object = field(default=None, repr=False)


class Corner(Point):
    pass


class Liar:
    def __eq__(self, other):
        return True

    def __repr__(self):
        return "Liar(x=1)"


@dataclass
class Counter:
    count: object


Pair = namedtuple("Pair", "left right")


def sent(value, expected):
    draws = literals.draws(case(call="f()", returns=expected)) or (0,)
    return from_json(values.encode(value, draws[0]).encode(), literals.class_names(expected))


def objection(value, expected, **checker):
    try:
        compare_values(Checker(**checker), sent(value, expected), expected)
    except Mismatch as mismatch:
        return mismatch
    return None


def reads_back(value):
    text = show(from_json(values.encode(value, literals.USUAL_DRAWS).encode()))
    return objection(value, text) is None


@pytest.mark.parametrize(
    "value, expected",
    [
        (Fraction(2, 6), "Fraction(1, 3)"),
        ([Fraction(-1, 3), 2], "[-fractions.Fraction('1/3'), Fraction(2)]"),
        (Decimal("0.1"), "Decimal('0.10')"),
        (Decimal("sNaN"), "Decimal('NaN')"),
        ([math.nan, -math.inf, math.inf], "[nan, -inf, float('inf')]"),
        ({math.nan: 1, 2.0: 3}, "{2.0: 3, math.nan: 1}"),
        (Point(1, 0.1 + 0.2, cache=object()), "Point(y=0.3, x=1)"),
        (Corner(1, 2), "Point(1, y=2)"),
        ({Point(1, 2), Point(2, 1)}, "{Point(2, 1), Point(y=2, x=1)}"),
        (Counter(3), "Counter(count=3)"),
        ({"a": 1}, "Counter({'a': 1})"),
        (Pair(1, 2), "(1, 2)"),
        (Pair(1, 2), "Pair(left=1, right=2)"),
        ({frozenset([1])}, "{frozenset({1})}"),
    ],
)
def test_a_right_value_passes_and_reads_back(value, expected):
    assert objection(value, expected) is None
    assert objection([7], expected)
    assert reads_back(value)


@pytest.mark.parametrize(
    "value, expected, message",
    [
        (0.5, "Fraction(1, 2)", "Expected Fraction(1, 2) (Fraction), but got 0.5 (float)."),
        (Fraction(1, 2), "0.5", "Expected 0.5 (float), but got Fraction(1, 2) (Fraction)."),
        (Fraction(10**12 + 1, 10**12), "Fraction(1)", "Expected “Fraction(1, 1)”"),
        (Decimal(0.1), "Decimal('0.1')", "Expected “Decimal('0.1')”"),  # noqa: RUF032
        (True, "Fraction(1)", "(bool)"),
        (0.0, "nan", "Expected “nan”, but got “0.0”."),
        (math.nan, "1.0", "Expected “1.0”, but got “nan”."),
        ([Point(1, 3)], "[Point(1, 2)]", "At [0].y: Expected “2”, but got “3”."),
        (Point(1, 2.0), "Point(1, 2)", "At .y: Expected 2 (int), but got 2.0 (float)."),
        (Point(1, 2), "Point(x=1, z=2)", "Expected the fields of Point(x=1, z=2), but got"),
        (Point(1, 2), "Point(1, x=1)", "Expected the fields of"),
        (Point(1, 2), "Corner(1, 2)", "(Corner), but got Point(x=1, y=2) (Point)."),
        ((1, 2), "Pair(1, 2)", "(Pair), but got (1, 2) (tuple)."),
        (Liar(), "Liar(x=1)", "Liar must be a dataclass."),
        ([1], "iter([1])", "Expected iter([1]) (iterator), but got [1] (list)."),
        (iter([1]), "[1]", "but got <list_iterator object>"),
        (iter([1]), "iter([1, 2])", "The iterator ends where 2 should come."),
        (iter([1]), "iter([1, 2, ...])", "The iterator ends where 2 should come."),
        (itertools.count(), "iter([0, 1])", "goes on with 2, where it should have ended."),
        (itertools.count(), "iter([0, 2, ...])", "At [1]: Expected “2”, but got “1”."),
    ],
)
def test_a_wrong_value_is_explained(value, expected, message):
    assert message in str(objection(value, expected))


def test_a_tolerance_reaches_into_every_kind():
    value = [Fraction(1, 3), Decimal("2.001"), Point(1.001, 0)]
    expected = "[Fraction(33, 100), Decimal(2), Point(1, 0)]"
    assert objection(value, expected, tolerance=0.01) is None
    assert objection(value[::-1], expected, tolerance=0.01, name="lines") is None
    assert objection(value, expected, tolerance=0.001)


def test_only_the_listed_items_of_an_endless_iterator_are_drawn():
    numbers = itertools.count()
    assert objection(numbers, "iter([0, 1, 2, ...])") is None
    assert next(numbers) == 3


def test_an_iterator_that_is_not_judged_is_left_alone():
    numbers = itertools.count()
    assert isinstance(sent(numbers, None), Opaque)
    assert next(numbers) == 0


def test_the_number_of_draws_does_not_tell_the_length():
    calls = [case(returns=f"iter({[0] * length})") for length in (0, 999, 1000)]
    assert [literals.draws(call) for call in calls] == [(1000,), (1000,), (10_000,)]
    assert objection(iter([2, 1]), "iter([1, 2])", name="lines") is None


def test_a_dataclass_that_holds_itself_or_too_much_is_not_followed(monkeypatch):
    monkeypatch.setattr(values, "MAX_PARTS", 100)
    ring = Counter(None)
    ring.count = [ring, ring]
    assert show(sent(ring, None)) == "Counter(count=[<Counter object>, <Counter object>])"
    tree = None
    for _level in range(60):
        tree = Point(tree, tree)
    assert show(sent([tree, 1], None)) == "[<very large Point object>, 1]"


@pytest.mark.parametrize(
    "source, cause",
    [
        ("__import__('os').getcwd()", "not a Python literal"),
        ("sorted([2, 1])", "cannot call sorted"),
        ("dict(a=1)", "cannot call dict"),
        ("1 / 3", "not a Python literal"),
        ("hello", "not a Python literal"),
        ("Fraction(1, 0)", "not a Python literal"),
        ("Fraction('1e999999999')", "not a Python literal"),
        ("Point(**{'x': 1})", "not a Python literal"),
        ("Decimal(0.1)", "in quotes"),
        ("array([[1], [1, 2]])", "equally long"),
        ("DataFrame({'a': [1], 'b': []})", "one value for each column"),
        ("Series([1], index=[1, 2])", "one label for each row"),
        ("iter([1, ..., 9])", "can only stand last"),
    ],
)
def test_what_is_no_value_is_refused(source, cause):
    with pytest.raises(literals.LiteralError, match=cause):
        literals.parse(source)


def test_a_function_that_returns_what_it_should_print_is_told_so():
    result = judged(case(call="f()", stdout="Hi"), observed(CALL, returns("Hi")))
    assert result.message == "The function should print its answer, but only returned 'Hi'."


TAGS = "array table series iterator instance namedtuple fraction decimal list tuple object set"
FORGED = st.recursive(
    st.none() | st.integers(-2, 2) | st.sampled_from(["", "x", "Point", "sNaN", "\0"]),
    lambda parts: st.builds(
        lambda tag, items: [tag, *items], st.sampled_from(TAGS.split()), st.lists(parts, max_size=3)
    ),
    max_leaves=12,
)


@pytest.mark.slow
@given(FORGED, st.sampled_from(["array([9])", "Series([9])", "DataFrame([[9]])", "iter([9])"]))
def test_any_forged_value_is_only_wrong(data, expected):
    with pytest.raises(Mismatch):
        compare_values(Checker(), from_json(msgspec.json.encode(data)), expected)
