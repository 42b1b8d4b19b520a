"""This module tries a student's other programs: beside a failed add.py, main.py may be the work."""

from collections.abc import Iterator

from grader.course.model import Exercise
from grader.grading.executors.dispatch import Settings, score_tasks
from grader.grading.executors.worker import GradingTask, Plan
from grader.grading.student_work import StudentWork
from grader.submissions.sorting import split_name
from grader.translation import _

_MAX_OTHER_PROGRAMS = 8


def _other_programs(work: StudentWork, exercise: Exercise) -> Iterator[str]:
    """Yield the student's programs that have no exercise's name, and could be for this one."""
    files = work.files[exercise.id]
    assert files.source
    folder = files.file[: files.file.rfind("/") + 1]
    for path in work.sorter.programs_of_no_exercise():
        stem, language = split_name(path)
        # An imported main.py may still be the program, since importing it does not start it.
        is_helper = path.removeprefix(folder) in files.source.files and stem.lower() != "main"
        fits = language and language.name in exercise.languages and not is_helper
        if fits and not work.sorter.notebooks.fault(exercise, path):
            yield path


def try_other_programs(
    graded: list[tuple[StudentWork, Exercise]], plan: Plan, settings: Settings
) -> int:
    """Put a doubt on each exercise where another program scores more. Return the runs made."""
    trials: list[tuple[StudentWork, Exercise, str]] = []
    for work, exercise in graded:
        files = work.files[exercise.id]
        is_self_check = bool(work.submission.chosen)
        if work.graded[exercise.id].is_all_passed or files.doubt or is_self_check:
            continue
        if len(paths := list(_other_programs(work, exercise))) > _MAX_OTHER_PROGRAMS:
            doubt = _("{file} failed, and there are too many other programs to try them all.")
            files.doubt = doubt.format(file=files.file)
        else:
            trials += ((work, exercise, path) for path in paths)
    if not trials:
        return 0
    tasks = (
        GradingTask(number=number, exercise=exercise.id, source=work.sorter.source(exercise, path))
        for number, (work, exercise, path) in enumerate(trials)
    )
    outcomes = score_tasks(plan, tasks, settings)
    for (work, exercise, path), outcome in zip(trials, outcomes, strict=True):
        files = work.files[exercise.id]
        if outcome.result.exact_score > work.graded[exercise.id].exact_score and not files.doubt:
            doubt = _("{taken} was graded, but {other} would earn more: {score:g} points.")
            files.doubt = doubt.format(taken=files.file, other=path, score=outcome.result.score)
    return sum(outcome.runs for outcome in outcomes)
