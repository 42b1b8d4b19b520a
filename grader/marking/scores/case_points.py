"""This module amends a course with the cases that the teacher has dropped or given new points."""

from msgspec import structs

from grader.course.model import Course, Exercise, Group
from grader.grading.describing import exercise_info
from grader.points import exact_sum
from grader.results import CaseResult, ExerciseInfo, GroupResult, Results, Verdict
from grader.translation import _

CasePoints = dict[str, dict[str, float | None]]
"""The new points of a case or a group, by exercise and by name. None drops it."""


def drops_every_case(info: ExerciseInfo, case_points: dict[str, float | None]) -> bool:
    names = [case.name for case in info.cases]
    return all(_is_dropped(case_points, case.name, case.group, names) for case in info.cases)


def _is_dropped(
    case_points: dict[str, float | None], case: str, group: str, cases: list[str]
) -> bool:
    """Tell whether the case or its group is dropped. A name that both have means the case."""
    return case_points.get(case, 0) is None or (
        case_points.get(group, 0) is None and group not in cases
    )


def _amended_group(exercise: Exercise, group: Group, case_points: dict[str, float | None]) -> Group:
    names = [case.name for case in exercise.cases]
    cases = [
        structs.replace(case, points=case_points.get(case.name, case.points))
        for case in group.cases
        if not _is_dropped(case_points, case.name, group.name, names)
    ]
    is_fixed = any(g.name == group.name and g.points is not None for g in exercise.spec.groups)
    points = group.points if is_fixed else float(exact_sum(case.points for case in cases))
    if group.name not in names or [group.name] == [case.name for case in group.cases]:
        points = case_points.get(group.name, points) or 0
    return structs.replace(group, cases=cases, points=points)


def amend(course: Course, case_points: CasePoints) -> Course:
    """Return the course with the new points. A dropped case is left out, so it holds nothing up."""

    def amended(exercise: Exercise) -> Exercise:
        if exercise.id not in case_points:
            return exercise
        groups = [_amended_group(exercise, g, case_points[exercise.id]) for g in exercise.groups]
        return structs.replace(exercise, groups=[group for group in groups if group.cases])

    return structs.replace(course, exercises=list(map(amended, course.exercises)))


def list_dropped_cases(results: Results, course: Course, case_points: CasePoints) -> None:
    """Put the dropped cases back into the results, as skipped. `course` is not amended."""
    message = _("The teacher has dropped this case.")
    for index, (exercise, info) in enumerate(zip(course.exercises, results.exercises, strict=True)):
        if exercise.id not in case_points:
            continue
        whole = exercise_info(course, exercise, results.speed_factor)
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
