"""This module tries a student's other programs: beside a failed add.py, main.py may be the work."""

from typing import NamedTuple

from grader.course.model import Exercise
from grader.grading.executors.dispatch import Settings, score_tasks
from grader.grading.executors.worker import GradingTask, Plan
from grader.languages.registry import LANGUAGES
from grader.results import ExerciseResult
from grader.submissions.sorting import ExerciseFiles, Sorter, split_name
from grader.translation import _

_MAX_OTHER_PROGRAMS = 8


class FailedExercise(NamedTuple):
    exercise: Exercise
    files: ExerciseFiles
    result: ExerciseResult
    sorter: Sorter

    def other_programs(self) -> list[str]:
        """Return the student's programs that have no exercise's name, and could be for this one."""
        languages = [LANGUAGES[name] for name in self.exercise.languages]
        paths = self.sorter.programs_of_no_exercise()
        return [p for p in paths if split_name(p)[1] in languages and not self._is_helper(p)]

    def task(self, number: int, path: str) -> GradingTask:
        source = self.sorter.source(self.exercise, path)
        return GradingTask(number=number, exercise=self.exercise.id, source=source)

    def _is_helper(self, path: str) -> bool:
        assert self.files.source
        from_program = path.removeprefix(self.files.file[: self.files.file.rfind("/") + 1])
        # An imported main.py may still be the program, since importing it does not start it.
        return from_program in self.files.source.files and split_name(path)[0].lower() != "main"


def try_other_programs(failures: list[FailedExercise], plan: Plan, settings: Settings) -> int:
    """Put a doubt on each exercise where another program scores more. Return the runs made."""
    trials: list[tuple[FailedExercise, str]] = []
    for failed in failures:
        if len(paths := failed.other_programs()) > _MAX_OTHER_PROGRAMS:
            doubt = _("{file} failed, and there are too many other programs to try them all.")
            failed.files.doubt = doubt.format(file=failed.files.file)
        else:
            trials += ((failed, path) for path in paths)
    if not trials:
        return 0
    tasks = (failed.task(number, path) for number, (failed, path) in enumerate(trials))
    outcomes = score_tasks(plan, tasks, settings)
    for (failed, path), outcome in zip(trials, outcomes, strict=True):
        files = failed.files
        if outcome.result.exact_score > failed.result.exact_score and not files.doubt:
            doubt = _("{taken} was graded, but {other} would earn more: {score:g} points.")
            files.doubt = doubt.format(taken=files.file, other=path, score=outcome.result.score)
    return sum(outcome.runs for outcome in outcomes)
