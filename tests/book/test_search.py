"""The book's exercises flag a solution that does no search."""

import pytest

from grader.course.loading import load_course
from grader.results import Status
from tests.support import ROOT, grade

TABLE = """calls = [1, 3, 6, 15, 44, 149, 512, 1965, 8042, 34815, 164246, 841989]
print("Antal anrop:", calls[int(input()) - 1])
"""


@pytest.mark.slow
def test_a_table_of_answers_is_flagged_and_keeps_its_points():
    result = grade(load_course(ROOT / "exercises", ["8.2"]), TABLE)
    assert result.score > 0
    assert result.status is not Status.FAILED
    assert any("No search was found" in flag for flag in result.flags)
