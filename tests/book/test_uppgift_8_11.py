import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.uppgift_8_11.generator import generate
from reference.uppgift_8_11 import init, journeys
from tests.support import bundled, objection

STYLES = st.tuples(
    st.sampled_from(["Resan: ", "RESAN:\n", "resan ", "", "Uppgift 8.11\nSöker bland 20 städer\n"]),
    st.sampled_from([" ", ", ", " -> ", "-", "\n"]),
)


def case_named(name):
    return next(case for case in bundled("8.11").cases if case.name == name)


def routes(text):
    start, n = init(text)
    return list(journeys([start], n))


ROUTES = routes(case_named("twenty").files["uppg5.dat"])


def judge(name, output):
    return objection(bundled("8.11"), case_named(name), output=output)


def written(route, style):
    label, separator = style
    return label + separator.join(map(str, route)) + "\n"


def test_the_book_case_has_the_books_route_and_no_other():
    assert routes(case_named("book").files["uppg5.dat"]) == [[1, 3, 4, 6, 5, 7, 2]]


@given(st.randoms(use_true_random=False), st.integers(1, 20))
def test_generated_maps_keep_the_statements_promises(random, size):
    text = generate(random, size).files["uppg5.dat"]
    for city, row in enumerate(text.splitlines()[1:], 1):
        assert len(row.split()) == 3 and str(city) not in row.split()
    start, n = init(text)
    assert len(next(journeys([start], n))) == size


@given(st.sampled_from(ROUTES[1:]), STYLES)
def test_any_route_passes(route, style):
    assert judge("twenty", written(route, style)) is None


@given(st.sampled_from(ROUTES), STYLES, st.integers(0, 19), st.integers(0, 21))
def test_an_illegal_step_is_named(route, style, index, city):
    rows = case_named("twenty").files["uppg5.dat"].splitlines()
    ends = set(map(int, rows[route[index - 1]].split())) if index else {1}
    assume(city not in ends - {0, *route[:index]})
    mismatch = judge("twenty", written([*route[:index], city, *route[index + 1 :]], style))
    assert str(mismatch).startswith(f"Visit {index + 1}, city {city}: ")
    assert mismatch.picture.route == list(map(str, route[:index]))


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("Resan:", "holds no route"),
        ("Resan: 1 3", "has not visited 2"),
        ("Resan: 1 3 2 1", "Visit 4, city 1: you have been there"),
        ("Resan: 1 -3 2", "Visit 2, city -3: there is no such city"),
        ("Resan: 1 ٣ 2", "Visit 2"),
        ("Resan: 1 " + "9" * 5000, "no such city"),
        ("Resan: 1 3 2\nResan: 1 2 3", "two different routes"),
        ("1 3 2\n1 2 3", "two different routes"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_output_is_explained(output, message):
    assert message in str(judge("two-routes", output))


def test_the_same_route_twice_is_one_answer():
    assert judge("two-routes", "1 3 2\nResan: 1 3 2.") is None


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["1", "1 ", "1\n", " ", "-", "1.", "resan ", "\0"])
def test_a_flood_of_junk_fails(junk):
    assert judge("two-routes", "Resan" + junk * 50_000 + "x")
