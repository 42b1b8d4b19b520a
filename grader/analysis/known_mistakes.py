"""Naming a class's common mistakes, by the known-wrong solutions that fail in the same way."""

from collections import defaultdict
from contextlib import closing

from msgspec import structs

from grader.course.model import Course
from grader.grading import solutions
from grader.grading.examining.explaining import TOO_COSTLY
from grader.grading.executors.dispatch import Settings, grade_tasks, plan_for
from grader.grading.executors.worker import GradingTask
from grader.results import FAILURES, ExerciseResult, Results, Verdict

Pattern = tuple[str, tuple[tuple[str, str], ...]]

_TELLING = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


def _pattern(result: ExerciseResult, compared: set[str]) -> Pattern:
    """Messages, unlike outputs, are the same however a program words its answer."""
    failed = (case for case in result.cases if case.name in compared and case.verdict in FAILURES)
    return result.id, tuple((case.name, case.message) for case in failed)


def name_mistakes(course: Course, results: Results, settings: Settings) -> None:
    """Only quick solutions and cases are run, and only where two students fail alike."""
    course = structs.replace(course, exercises=[e.without_hard_groups() for e in course.exercises])
    compared = {
        exercise.id: {case.name for case in exercise.cases} for exercise in course.exercises
    }
    alike: dict[Pattern, list[ExerciseResult]] = defaultdict(list)
    for result in (result for student in results.students for result in student.exercises):
        names = compared[result.id]
        if any(case.verdict in _TELLING and case.name in names for case in result.cases):
            alike[_pattern(result, names)].append(result)
    shared = {id_ for (id_, _failures), group in alike.items() if len(group) > 1}
    known = [
        (exercise, wrong)
        for exercise in course.exercises
        if exercise.id in shared
        for wrong in solutions.known_wrong(exercise, course.reference)
        if wrong.verdict not in TOO_COSTLY
    ]
    if not known:
        return
    tasks = (
        GradingTask(
            number=number,
            exercise=exercise.id,
            source=solutions.read_solution(exercise, wrong.file, course.reference),
            until=TOO_COSTLY,
        )
        for number, (exercise, wrong) in enumerate(known)
    )
    plan = structs.replace(plan_for(course, settings), explain=False)
    with closing(grade_tasks(plan, tasks, settings)) as outcomes:
        for outcome in sorted(outcomes, key=lambda outcome: outcome.number):
            for result in alike[_pattern(outcome.result, compared[outcome.result.id])]:
                result.resembles = result.resembles or known[outcome.number][1].bug
