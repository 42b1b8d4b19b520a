from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Settings, grade_class, load_course
from grader.course.model import Case, Checker, Exercise, Group
from grader.course.spec import ExerciseSpec
from grader.grading_rules import GradingRules
from grader.judging.scoring import score_cases
from grader.limits import Limits
from grader.points import rounded
from grader.results import CaseResult, Verdict
from grader.workflows.minimum_score import MinimumScore
from tests.support import write

THIRDS = "[{stdin: 1, stdout: 1}, {stdin: 2, stdout: 2}, {stdin: 3, stdout: 3}]"


def graded(tmp_path, groups_by_exercise):
    files = {"exercises/course.yaml": "grading: {pass_percent: 50}"}
    for name, groups in groups_by_exercise.items():
        lines = [f"\n  - {{name: g{n}, points: 1, cases: {g}}}" for n, g in enumerate(groups)]
        spec = f"id: {name}\ntitle: T\nmodule: {name}\ngroups:" + "".join(lines)
        files |= {f"exercises/{name}/exercise.yaml": spec, f"class/ada/{name}.py": "print(1)"}
    write(tmp_path, files)
    course = load_course(tmp_path / "exercises")
    return grade_class(
        tmp_path / "class", course, tmp_path / "out", settings=Settings(jobs=1)
    ).results


@pytest.mark.parametrize("apart", [False, True])
def test_three_thirds_make_one(tmp_path, apart):
    groups = ["[{stdin: 1, stdout: 1}]", THIRDS, THIRDS, THIRDS]
    exercises = dict(zip("abcd", ([g] for g in groups), strict=True)) if apart else {"a": groups}
    results = graded(tmp_path, exercises)
    [student] = results.students
    assert (student.score, student.max_score, student.grade) == (2, 4, "P")
    least = [MinimumScore.parse(text).compare(results) for text in ("50%", "2", "2.01", "50.01%")]
    assert [standing.is_enough for standing in least] == [True, True, False, False]


def test_rounding():
    assert [rounded(value) for value in (0.125, 2.675, 1.005)] == [0.13, 2.68, 1.01]
    assert [rounded(0.999, most) for most in (1, 0.999, 2)] == [0.99, 1, 1]


thousandths = st.integers(0, 5000).map(lambda n: Fraction(n, 1000))
groups = st.tuples(
    thousandths, st.booleans(), st.lists(st.tuples(thousandths, st.booleans()), min_size=1)
)


def modelled(points, all_or_nothing, cases):
    if all(passed for _weight, passed in cases):
        return points
    earned = sum(weight for weight, passed in cases if passed)
    return 0 if all_or_nothing or not earned else points * earned / sum(w for w, _passed in cases)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(groups, min_size=1, max_size=5), st.integers(0, 100), st.integers(0, 12))
def test_scores_follow_a_model_in_fractions(drawn, pass_percent, days):
    built, outcomes = [], {}
    for number, (points, whole, weights) in enumerate(drawn):
        group = Group(name=str(number), points=float(points), cases=[], all_or_nothing=whole)
        for weight, passed in weights:
            name = str(len(outcomes))
            case = Case(name=name, points=float(weight), limits=Limits(), checker=Checker())
            group.cases.append(case)
            outcomes[name] = CaseResult(name, Verdict.PASSED if passed else Verdict.WRONG_ANSWER)
        built.append(group)
    exercise = Exercise(
        spec=ExerciseSpec(id="e", title="E", module="e"),
        folder=Path(),
        course_folder=Path(),
        languages=[],
        limits=Limits(),
        checker=Checker(),
        groups=built,
        code={},
        starters={},
    )
    result = score_cases(exercise, outcomes)
    right, most = sum(modelled(*group) for group in drawn), sum(group[0] for group in drawn)
    assert (result.exact_score, exercise.exact_max) == (right, most)
    assert abs(result.score - right) < 0.015
    assert (result.score == result.max_score) == (right == most) or not result.max_score

    policy = GradingRules(
        pass_percent=pass_percent, late_percent_per_day=3.3, late_percent_at_most=30
    )
    left = result.exact_score - policy.penalty(result.exact_score, days)
    assert left == right * (1 - min(days * Fraction(33, 1000), Fraction(3, 10)))
    assert (policy.grade(left, exercise.exact_max) == "P") == (100 * left >= pass_percent * most)
