"""Grading one student's own files, on the exercises that they have begun."""

from pathlib import Path

from msgspec import structs

from grader.course.document import nearest
from grader.course.loading import CourseFolder
from grader.course.model import Course, Exercise
from grader.errors import InputError
from grader.grading.batch import Batch
from grader.grading.execution import Settings
from grader.results import Results, Status
from grader.submissions.model import Intake
from grader.submissions.own_work import read_own_work
from grader.submissions.sorting import modules_for, split_name
from grader.translation import _


def _with_one_case(course: Course, name: str) -> Course:
    def narrowed(exercise: Exercise) -> Exercise:
        groups = [
            structs.replace(group, cases=[case], requires=[])
            for group in exercise.groups
            for case in group.cases
            if case.name == name and not case.hidden
        ]
        return structs.replace(exercise, groups=groups)

    exercises = [exercise for exercise in map(narrowed, course.exercises) if exercise.groups]
    if not exercises:
        names = [case.name for e in course.exercises for case in e.cases if not case.hidden]
        cause = _("There is no public case “{name}”; {advice}")
        raise InputError(cause.format(name=name, advice=nearest(name, names)))
    return structs.replace(course, exercises=exercises)


def check(
    folder: CourseFolder,
    paths: list[Path],
    settings: Settings,
    only: list[str],
    case: str | None = None,
) -> Results:
    """The results are not yet redacted. An exercise in `only` counts even if it is not begun."""
    modules = list(folder.modules.values())
    work = read_own_work(paths, modules)
    present = {module for name in work.chosen for module in modules_for(name, modules)}
    wanted = only or [id_ for id_, module in folder.modules.items() if module in present]
    if not wanted:
        cause = _("No file here fits an exercise of “{title}”. They have names like {module}.py.")
        cause = cause.format(title=folder.title, module=modules[0])
        if sources := [name for name in work.chosen if split_name(name)[1]]:
            cause += " " + _("Found: {files}.").format(files=", ".join(sources[:8]))
        raise InputError(cause)
    course = folder.load(wanted)
    if case:
        course = _with_one_case(course, case)
    results = Batch(course, Intake(submissions=[work]), settings).grade()
    [student] = results.students
    begun = [
        (info, result)
        for info, result in zip(results.exercises, student.exercises, strict=True)
        if only or result.status is not Status.MISSING or result.notes
    ]
    results.exercises = [info for info, _result in begun]
    student.exercises = [result for _info, result in begun]
    student.max_score = sum(info.max_score for info in results.exercises if not info.bonus)
    return results
