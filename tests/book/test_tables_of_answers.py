"""Where the range is small, a table of answers passes the cases, and is flagged instead."""

import pytest

from grader.judging.stored_answers import suspicion
from grader.languages.python.language import PYTHON
from tests.support import ROOT, bundled


@pytest.mark.parametrize(
    ("id_", "source"),
    [
        ("8.2", "T = [1, 3, 6, 15, 44, 149, 512, 1965, 8042, 34815]"),
        ("8.5", "ends = [(5, 5), (2, 5), (8, 5), (5, 2), (5, 8)]"),
        ("8.5", r'print("2 5\n5 2\n5 5\n5 8\n8 5")'),
        ("8.6", 'print("3->4, 5->3, 6->5, 4->6, 2->4")'),
        ("8.6", "starts = [4, 6, 7, 5, 3, 2, 4, 6, 8, 9]"),
    ],
)
def test_a_table_is_flagged_and_a_search_is_not(id_, source):
    exercise = bundled(id_)
    search = (ROOT / "reference" / f"{exercise.module}.py").read_text("utf-8")
    assert suspicion(exercise, PYTHON, [source])
    assert not suspicion(exercise, PYTHON, [search])
