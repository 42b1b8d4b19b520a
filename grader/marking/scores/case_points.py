"""Dropped cases and changed points: a course as the teacher has amended it."""

from msgspec import structs

from grader.course.model import Course, Exercise, Group
from grader.grading.describing import describe_exercise
from grader.points import exact_sum
from grader.results import CaseResult, ExerciseInfo, GroupResult, Results, Verdict
from grader.translation import _

CasePoints = dict[str, dict[str, float | None]]
"""By exercise, the new points of a case or a group. None drops it."""


def drops_every_case(info: ExerciseInfo, worths: dict[str, float | None]) -> bool:
    names = [case.name for case in info.cases]
    return all(_is_dropped(worths, case.name, case.group, names) for case in info.cases)


def _is_dropped(worths: dict[str, float | None], case: str, group: str, cases: list[str]) -> bool:
    """A name that is both a case's and a group's means the case."""
    return worths.get(case, 0) is None or (worths.get(group, 0) is None and group not in cases)


def _amended_group(exercise: Exercise, group: Group, worths: dict[str, float | None]) -> Group:
    names = [case.name for case in exercise.cases]
    cases = [
        structs.replace(case, points=worths.get(case.name, case.points))
        for case in group.cases
        if not _is_dropped(worths, case.name, group.name, names)
    ]
    is_fixed = any(g.name == group.name and g.points is not None for g in exercise.spec.groups)
    points = group.points if is_fixed else float(exact_sum(case.points for case in cases))
    if group.name not in names or [group.name] == [case.name for case in group.cases]:
        points = worths.get(group.name, points) or 0
    return structs.replace(group, cases=cases, points=points)


def amend(course: Course, worths: CasePoints) -> Course:
    """A dropped case is left out, so that it can neither cost points nor hold up a group."""

    def amended(exercise: Exercise) -> Exercise:
        if exercise.id not in worths:
            return exercise
        groups = [_amended_group(exercise, g, worths[exercise.id]) for g in exercise.groups]
        return structs.replace(exercise, groups=[group for group in groups if group.cases])

    return structs.replace(course, exercises=list(map(amended, course.exercises)))


def list_dropped_cases(results: Results, course: Course, worths: CasePoints) -> None:
    """Put them back in their places, as skipped. `course` is as it was before `amend`."""
    message = _("The teacher has dropped this case.")
    for index, (exercise, info) in enumerate(zip(course.exercises, results.exercises, strict=True)):
        if exercise.id not in worths:
            continue
        whole = describe_exercise(course, exercise, results.speed_factor)
        kept, groups = {case.name for case in info.cases}, {g.name: g for g in info.groups}
        info.cases = [structs.replace(c, dropped=c.name not in kept) for c in whole.cases]
        info.groups = [groups.get(g.name) or structs.replace(g, points=0) for g in whole.groups]
        for result in (student.exercises[index] for student in results.students):
            if outcomes := {outcome.name: outcome for outcome in result.cases}:
                result.cases = [
                    outcomes.get(case.name) or CaseResult(case.name, Verdict.SKIPPED, message)
                    for case in info.cases
                ]
                scores = {group.name: group for group in result.groups}
                result.groups = [
                    scores.get(g.name) or GroupResult(g.name, 0, 0) for g in info.groups
                ]
