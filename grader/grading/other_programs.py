"""Beside a failed add.py, a main.py may be the real work. Running it shows whether it is."""

from contextlib import closing
from typing import NamedTuple

from msgspec import structs

from grader.course.model import Exercise
from grader.grading.executors.dispatch import Settings, grade_tasks
from grader.grading.executors.worker import GradingTask, Plan
from grader.languages.registry import LANGUAGES
from grader.results import ExerciseResult
from grader.submissions.sorting import ExerciseFiles, Sorter, split_name
from grader.translation import _

_MAX_OTHER_PROGRAMS = 8


class FailedExercise(NamedTuple):
    exercise: Exercise
    work: ExerciseFiles
    result: ExerciseResult
    sorter: Sorter

    def rivals(self) -> list[str]:
        """Return the student's programs that have no exercise's name, and could be for this one."""
        languages = [LANGUAGES[name] for name in self.exercise.languages]
        paths = self.sorter.programs_of_no_exercise()
        return [p for p in paths if split_name(p)[1] in languages and not self._is_helper(p)]

    def _is_helper(self, path: str) -> bool:
        """An imported main.py may still be the program, since importing it does not start it."""
        assert self.work.source
        from_program = path.removeprefix(self.work.file[: self.work.file.rfind("/") + 1])
        return from_program in self.work.source.files and split_name(path)[0].lower() != "main"


def try_other_programs(failures: list[FailedExercise], plan: Plan, settings: Settings) -> int:
    """Put a doubt on each work that a rival does better than. Returns the number of runs."""
    trials: list[tuple[FailedExercise, str]] = []
    for failed in failures:
        if len(rivals := failed.rivals()) > _MAX_OTHER_PROGRAMS:
            doubt = _("{file} failed, and there are too many other programs to try them all.")
            failed.work.doubt = doubt.format(file=failed.work.file)
        else:
            trials += ((failed, path) for path in rivals)
    if not trials:
        return 0
    tasks = (
        GradingTask(
            number=n, exercise=failed.exercise.id, source=failed.sorter.source(failed.exercise, p)
        )
        for n, (failed, p) in enumerate(trials)
    )
    with closing(grade_tasks(structs.replace(plan, explain=False), tasks, settings)) as tried:
        outcomes = sorted(tried, key=lambda outcome: outcome.number)
    for (failed, path), outcome in zip(trials, outcomes, strict=True):
        work, rival = failed.work, outcome.result
        if rival.exact_score > failed.result.exact_score and not work.doubt:
            doubt = _("{taken} was graded, but {other} would earn more: {score:g} points.")
            work.doubt = doubt.format(taken=work.file, other=path, score=rival.score)
    return sum(outcome.runs for outcome in outcomes)
