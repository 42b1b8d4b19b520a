"""This module turns the verdicts of an exercise's cases, its rules and its style into its score."""

from collections.abc import Mapping
from fractions import Fraction

from grader.course.model import Exercise, Group
from grader.points import exact, exact_sum, rounded
from grader.results import CaseResult, ExerciseResult, GroupResult, RuleResult, Status, Verdict
from grader.translation import _

_LARGEST_DENOMINATOR = 10_000
_FINDINGS_TO_ZERO = 10


def _share(result: CaseResult) -> Fraction:
    """Return the part of its points that a case earns."""
    return Fraction(1) if result.verdict is Verdict.PASSED else _as_fraction(result.share)


def _as_fraction(share: float) -> Fraction:
    """Read a checker's 1 / 3 as a third, so that three of them make a whole point."""
    simple = Fraction(share).limit_denominator(_LARGEST_DENOMINATOR)
    return simple if float(simple) == share else exact(share)


def _earned(group: Group, results: Mapping[str, CaseResult]) -> Fraction:
    if all(results[case.name].verdict is Verdict.PASSED for case in group.cases):
        return exact(group.points)
    weight = exact_sum(case.points for case in group.cases)
    if group.all_or_nothing or not weight:
        return Fraction()
    earned = sum(exact(case.points) * _share(results[case.name]) for case in group.cases)
    return exact(group.points) * earned / weight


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


def _style_score(exercise: Exercise, result: ExerciseResult) -> Fraction:
    """Return the style points. A program that earns nothing from the cases gets none."""
    if not (exercise.style and result.style and result.style.linter):
        return Fraction()
    if not (result.exact_score or result.is_all_passed):
        return Fraction()
    most, per_finding = exact(exercise.style_points), exercise.style.per_finding
    cost = most / _FINDINGS_TO_ZERO if per_finding is None else exact(per_finding)
    return max(most - cost * result.style.findings, Fraction())


def score_writing(exercise: Exercise, result: ExerciseResult) -> None:
    """Add the style points, take off what broken rules cost, and raise any doubt that matters."""
    style_score = _style_score(exercise, result)
    earned = result.exact_score + style_score
    if style := result.style:
        style.score = rounded(style_score, style.max_score)
        if not style.linter and style.max_score and earned:
            doubt = _(
                "No linter of the exercise reads this program, so it has no style points yet."
            )
            result.doubt = f"{result.doubt} {doubt}".strip()

    def after(broken: list[RuleResult]) -> Fraction:
        costs = (earned if o.rule.points is None else exact(o.rule.points) for o in broken)
        return max(earned - sum(costs), Fraction())

    broken = [outcome for outcome in result.rules if outcome.is_broken]
    result.set_score(after(broken), exercise.exact_max)
    if result.status is not Status.GRADER_ERROR and not result.is_faultless:
        result.status = Status.PARTIAL if result.exact_score else Status.FAILED
    doubtful = [outcome for outcome in result.rules if outcome.doubt]
    certain = [outcome for outcome in broken if not outcome.doubt]
    if after(certain) != after(certain + doubtful):
        result.doubt = " ".join([result.doubt, *(outcome.doubt for outcome in doubtful)]).strip()
