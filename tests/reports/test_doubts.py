"""A doubt about a run leaves the student the feedback and the points of the other cases."""

import pytest

from grader.reports.ci.suites import own_suites
from grader.reports.html.pages import student_page
from grader.reports.redaction import for_student
from grader.reports.terminal.feedback import summary
from grader.results import Status
from grader.workflows.minimum_score import MinimumScore
from tests.support import grade_class, make_course

SPEC = """
id: echo
title: Echo
module: echo
cases:
  - {stdin: 1, stdout: 1}
  - {stdin: 2, stdout: 2}
  - {stdin: 3, stdout: 3, hidden: true}
"""


@pytest.fixture
def own(tmp_path):
    results = grade_class(make_course(tmp_path, SPEC), {"ada": {"echo.py": "print(1)"}})
    [result] = results.students[0].exercises
    result.cases[1].doubt, result.cases[2].doubt = "Refused in public.", "Refused in secret."
    result.doubt, result.status = "Refused in secret.", Status.NEEDS_REVIEW
    return for_student(results, results.students[0])


def test_only_a_public_cases_doubt_is_shown(own):
    for text in (summary(own, lambda *_: ""), student_page(own).decode(), repr(own_suites(own))):
        assert "Refused in public." in text
        assert "in secret" not in text


def test_the_passed_cases_still_count_in_ci(own):
    assert [entry.outcome for entry in own_suites(own)[0].entries] == ["passed"] + 2 * ["failure"]
    assert MinimumScore.parse("1").compare(own).is_enough
