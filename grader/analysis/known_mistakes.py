"""This module names a class's common mistakes after known-wrong solutions that fail alike."""

from collections import defaultdict
from contextlib import closing

from msgspec import structs

from grader.course.model import Course
from grader.grading import solutions
from grader.grading.examining.explaining import TOO_COSTLY
from grader.grading.executors.dispatch import Settings, grade_tasks, plan_for
from grader.grading.executors.worker import GradingTask
from grader.reports.insights import REVEALING_VERDICTS, Symptoms, symptoms
from grader.results import CaseResult, ExerciseResult, Results, Verdict


def name_mistakes(course: Course, results: Results, settings: Settings) -> None:
    """Set `resembles` on the results. Only quick cases are run, where two students fail alike."""
    course = structs.replace(course, exercises=[e.without_hard_groups() for e in course.exercises])
    names = {exercise.id: {case.name for case in exercise.cases} for exercise in course.exercises}

    def quick_cases(result: ExerciseResult) -> list[CaseResult]:
        return [case for case in result.cases if case.name in names[result.id]]

    def mistake(result: ExerciseResult) -> tuple[str, Symptoms]:
        # A known-wrong solution need not print the other numbers that a student's program does.
        return result.id, symptoms(quick_cases(result), with_numbers=False)

    alike = defaultdict(list)
    for result in (result for student in results.students for result in student.exercises):
        if any(case.verdict in REVEALING_VERDICTS for case in quick_cases(result)):
            alike[mistake(result)].append(result)
    shared = {id_ for (id_, _failures), group in alike.items() if len(group) > 1}
    known = [
        (exercise, wrong)
        for exercise in course.exercises
        if exercise.id in shared
        for wrong in solutions.known_wrong(exercise, course.reference)
        if wrong.verdict not in (*TOO_COSTLY, Verdict.BROKEN_RULE)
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
            for result in alike[mistake(outcome.result)]:
                result.resembles = result.resembles or known[outcome.number][1].bug
