"""The reader of lists that the checkers of 8.3 to 8.6 share."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exercises.shared.listings import entries
from tests.support import bundled, objection


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("3-4", [(3, 4)]),
        ("3 -4", [(3, -4)]),
        ("12. 3 4", [(3, 4)]),
        ("Drag 12: från 3 till 4 (svart)", [(3, 4)]),
        ("3 4 5", [(3, 4, 5)]),
        ("7", [(7,)]),
        ("Tid: 0.25 s för 15 drag", []),
        ("٣ ٤", []),
        (f"{'0' * 5000}3 4", [(3, 4)]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_counts_as_an_entry(text, numbers):
    assert [entry.numbers for entry in entries(text, 2)] == numbers


@pytest.mark.parametrize("id_", ["8.1", "8.3", "8.4", "8.5", "8.6"])
@given(st.lists(st.sampled_from([*"0345 \n\n.:-)Dk=²\0", "9" * 5000, "antal anrop", "ingen"])))
def test_junk_is_an_objection_and_never_an_error(id_, pieces):
    exercise, junk = bundled(id_), "".join(pieces)
    case = next(case for case in exercise.cases if case.name == "book")
    assert objection(exercise, case, output=junk, written={"drag.txt": junk})
