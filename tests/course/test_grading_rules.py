import pytest

from grader.errors import SpecError
from grader.grading_rules import GradingRules
from tests.support import make_course, write


def test_a_score_on_a_limit_reaches_it():
    rules = GradingRules(grades={"A": 90, "F": 0, "E": 57})
    assert [rules.grade(score, 1) for score in (0.56, 0.57, 0.9, 1.2)] == ["F", "E", "A", "A"]
    assert [rules.passes(score, 1) for score in (0.56, 0.57)] == [False, True]


@pytest.mark.parametrize(
    ("grading", "cause"),
    [
        ("grades: {G: 50, VG: 80}", "the lowest 0"),
        ("grades: {U: 0, G: 50}, pass_percent: 60", "one of the grades"),
        ("deadline: 3/4", "2025-03-03"),
        ("pass_percent: 150", "<= 100"),
    ],
)
def test_a_bad_rule_names_its_line(tmp_path, grading, cause):
    write(tmp_path, {"exercises/course.yaml": f"title: T\ngrading: {{{grading}}}"})
    with pytest.raises(SpecError, match=f":2: .*{cause}"):
        make_course(tmp_path)
