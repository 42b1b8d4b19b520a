"""This module turns the verdicts of an exercise's cases into its score."""

from collections.abc import Mapping
from fractions import Fraction

from grader.course.model import Exercise, Group
from grader.points import exact, exact_sum, rounded
from grader.results import CaseResult, ExerciseResult, GroupResult, Status, Verdict


def _earned(group: Group, results: Mapping[str, CaseResult]) -> Fraction:
    passed = [case for case in group.cases if results[case.name].verdict is Verdict.PASSED]
    if len(passed) == len(group.cases):
        return exact(group.points)
    weight = exact_sum(case.points for case in group.cases)
    if group.all_or_nothing or not weight:
        return Fraction()
    return exact(group.points) * exact_sum(case.points for case in passed) / weight


def score_cases(exercise: Exercise, results: Mapping[str, CaseResult]) -> ExerciseResult:
    """Add up the points of each group, and give the exercise its status."""
    earned = [_earned(group, results) for group in exercise.groups]
    groups = [
        GroupResult(group.name, rounded(points, group.points), rounded(group.points))
        for group, points in zip(exercise.groups, earned, strict=True)
    ]
    total = sum(earned, Fraction())
    verdicts = {result.verdict for result in results.values()}
    if Verdict.GRADER_ERROR in verdicts:
        status = Status.GRADER_ERROR
    elif verdicts <= {Verdict.PASSED}:
        status = Status.PASSED
    else:
        status = Status.PARTIAL if total else Status.FAILED
    cases = [results[case.name] for case in exercise.cases]
    result = ExerciseResult(exercise.id, status, 0, exercise.max_score, cases, groups)
    result.set_score(total, exercise.exact_max)
    return result
