from fractions import Fraction

import pytest

from grader.course.model import Group
from grader.judging.scoring import score_cases
from grader.results import CaseResult, Verdict
from tests.judging.by_hand import case, exercise

EXERCISE = exercise(
    Group(name="shared", points=1, cases=[case(name="a"), case(name="b", points=2)]),
    Group(name="whole", points=3, cases=[case(name="c"), case(name="d")], all_or_nothing=True),
)


def scored(verdicts):
    """Score the exercise. The cases that `verdicts` does not name have passed."""
    results = {name: CaseResult(name, verdicts.get(name, Verdict.PASSED)) for name in "abcd"}
    return score_cases(EXERCISE, results)


@pytest.mark.parametrize(
    "failed, status, score, groups",
    [
        ("", "passed", 4, [1, 3]),
        ("a", "partial", Fraction(11, 3), [0.67, 3]),
        ("d", "partial", 1, [1, 0]),
        ("abc", "failed", 0, [0, 0]),
    ],
)
def test_a_groups_points_are_shared_by_weight_or_given_whole(failed, status, score, groups):
    result = scored(dict.fromkeys(failed, Verdict.WRONG_ANSWER))
    assert (result.status, result.exact_score, result.max_score) == (status, score, 4)
    assert [group.score for group in result.groups] == groups


@pytest.mark.parametrize("verdict", [v for v in Verdict if v is not Verdict.PASSED])
def test_only_a_pass_earns_points(verdict):
    result = scored({"d": verdict})
    assert result.score == 1
    assert result.status == ("grader_error" if verdict is Verdict.GRADER_ERROR else "partial")


def test_a_checkers_share_counts_exactly_except_in_an_all_or_nothing_group():
    results = {name: CaseResult(name, Verdict.WRONG_ANSWER, share=1 / 3) for name in "abcd"}
    result = score_cases(EXERCISE, results)
    assert (result.status, result.exact_score) == ("partial", Fraction(1, 3))
