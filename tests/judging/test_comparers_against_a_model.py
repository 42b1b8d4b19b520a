"""The comparers agree with slow and obvious ones."""

from fractions import Fraction
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from grader.course.model import Checker
from grader.judging.comparing import texts, values
from grader.judging.comparing.differences import Mismatch


def passes(compare, *arguments):
    try:
        compare(*arguments)
    except Mismatch:
        return False
    return True


def rows(text):
    return [line for line in text.split("\n") if line.strip()]


def indents(text):
    return [len(line) - len(line.lstrip()) for line in rows(text)]


def in_some_order(actual, expected, agree):
    orders = permutations(actual) if len(actual) == len(expected) else ()
    return any(all(map(agree, order, expected, strict=True)) for order in orders)


GAPS = st.sampled_from([" ", "  ", "\n", " \n", "\n\n", "\n ", "\n  "])


@st.composite
def two_layouts(draw):
    words = draw(st.lists(st.sampled_from("ab"), max_size=4))
    others = draw(st.just(words) | st.lists(st.sampled_from("ab"), max_size=4))
    return ["".join(draw(GAPS) + word for word in each) for each in (words, others)]


@given(two_layouts())
def test_the_default_checker(pair):
    actual, expected = pair
    same_words = [row.split() for row in rows(actual)] == [row.split() for row in rows(expected)]
    is_right = same_words and (not any(indents(expected)) or indents(actual) == indents(expected))
    assert passes(texts.compare_texts, Checker(), actual, expected) == is_right


TENTHS = st.integers(-6, 6).map(lambda tenths: tenths / 10)
POINTS = st.tuples(TENTHS, TENTHS)
TOLERANCES = st.sampled_from([0, 0.1, 0.2, 0.5])


def is_near(tolerance):
    def agree(one, other):
        pairs = zip(one, other, strict=True)
        errors = (abs(Fraction(str(a)) - Fraction(str(b))) for a, b in pairs)
        return max(errors) <= Fraction(str(tolerance))

    return agree


@st.composite
def two_lists_of_points(draw):
    expected = draw(st.lists(POINTS, max_size=5))
    nudge = st.integers(-2, 2).map(lambda tenths: tenths / 10)
    actual = [(round(x + draw(nudge), 1), round(y + draw(nudge), 1)) for x, y in expected]
    return draw(st.permutations(actual)) + draw(
        st.just([]) | st.lists(POINTS, max_size=1)
    ), expected


@given(two_lists_of_points(), TOLERANCES)
def test_lines_in_any_order_within_a_tolerance(pair, tolerance):
    printed = ["\n".join(f"x={x} {y}" for x, y in points) for points in pair]
    is_right = in_some_order(*pair, is_near(tolerance))
    assert passes(texts.compare_texts, Checker("lines", tolerance), *printed) == is_right


@given(two_lists_of_points(), TOLERANCES)
def test_returned_items_in_any_order_within_a_tolerance(pair, tolerance):
    actual, expected = pair
    is_right = in_some_order(actual, expected, is_near(tolerance))
    assert (
        passes(values.compare_values, Checker("lines", tolerance), actual, repr(expected))
        == is_right
    )


@given(two_lists_of_points(), TOLERANCES)
def test_sets_within_a_tolerance(pair, tolerance):
    actual, expected = map(set, pair)
    is_right = in_some_order(actual, expected, is_near(tolerance))
    checker = Checker(tolerance=tolerance)
    assert passes(values.compare_values, checker, actual, repr(expected)) == is_right


@given(st.floats(1e-300, 1e300), st.sampled_from([-1, 1]), st.integers(1, 15))
def test_floats_agree_to_nine_digits_at_any_size(size, sign, digits):
    actual = sign * size * (1 + 0.5 * 10**-digits)
    assert passes(values.compare_values, Checker(), actual, repr(sign * size)) == (digits >= 9)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from(["", "1", b"1"]),
    lambda inner: st.lists(inner, max_size=2) | st.tuples(inner) | st.builds(dict, key=inner),
    max_leaves=4,
)


@given(VALUES, VALUES)
def test_values_without_floats_agree_just_when_they_look_alike(actual, expected):
    assert passes(values.compare_values, Checker(), expected, repr(expected))
    is_right = repr(actual) == repr(expected)
    assert passes(values.compare_values, Checker(), actual, repr(expected)) == is_right
