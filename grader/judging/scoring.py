"""From verdicts to points."""

from collections.abc import Mapping

from grader.course.model import Exercise, Group
from grader.results import CaseResult, ExerciseResult, GroupResult, Status, Verdict


def _share(group: Group, results: Mapping[str, CaseResult]) -> float:
    passed = [case for case in group.cases if results[case.name].verdict is Verdict.PASSED]
    if len(passed) == len(group.cases):
        return 1
    weight = sum(case.points for case in group.cases)
    return 0 if group.all_or_nothing or not weight else sum(c.points for c in passed) / weight


def _points(group: Group, share: float) -> float:
    """Two decimals, and never rounded up to full marks."""
    points = round(group.points * share, 2)
    return points if share == 1 else max(0, min(points, round(group.points - 0.01, 2)))


def score(exercise: Exercise, results: Mapping[str, CaseResult]) -> ExerciseResult:
    groups = [
        GroupResult(group.name, _points(group, _share(group, results)), round(group.points, 2))
        for group in exercise.groups
    ]
    total = round(sum(group.score for group in groups), 2)
    verdicts = {result.verdict for result in results.values()}
    if Verdict.GRADER_ERROR in verdicts:
        status = Status.GRADER_ERROR
    elif verdicts <= {Verdict.PASSED}:
        status = Status.PASSED
    else:
        status = Status.PARTIAL if total else Status.FAILED
    cases = [results[case.name] for case in exercise.cases]
    return ExerciseResult(exercise.id, status, total, exercise.max_score, cases, groups)
