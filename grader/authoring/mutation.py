"""This module finds holes in a course's cases: changes to a reference that no case catches."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from grader.authoring.verifying import Finding
from grader.course.document import Document, read_text
from grader.course.model import Course, Exercise
from grader.grading import solutions
from grader.grading.executors.dispatch import Settings, plan_for, score_tasks
from grader.grading.executors.worker import GradingTask
from grader.languages.language import Mutant
from grader.languages.registry import language_of
from grader.results import FAILURES
from grader.translation import _


class Equivalents(Struct, forbid_unknown_fields=True):
    """reference/equivalent/MODULE.yaml lists the mutants that are right too, by the reason."""

    equivalent: dict[str, list[str]] = {}


class MutationRun:
    def __init__(self, course: Course, settings: Settings) -> None:
        self._course, self._settings = course, settings
        self.mutants: list[tuple[Exercise, Path, Mutant]] = [
            (exercise, file, mutant)
            for exercise in course.exercises
            if (file := solutions.reference_file(exercise, course.reference))
            if (language := language_of(file.name))
            for mutant in language.mutants(read_text(file))
        ]

    def _task(self, number: int) -> GradingTask:
        exercise, file, mutant = self.mutants[number]
        source = solutions.read_solution(exercise, file, file.parent)
        source.files[source.main] = mutant.source.encode()
        return GradingTask(number=number, exercise=exercise.id, source=source, until=FAILURES)

    def run(self, advance: Callable[[int], object] | None = None) -> Iterator[Finding]:
        plan = plan_for(self._course, self._settings)
        tasks = map(self._task, range(len(self.mutants)))
        caught = {
            outcome.number
            for outcome in score_tasks(plan, tasks, self._settings, advance)
            if any(case.verdict in FAILURES for case in outcome.result.cases)
        }
        for exercise in self._course.exercises:
            own = {n: m for n, (e, _file, m) in enumerate(self.mutants) if e is exercise}
            survivors = [mutant for number, mutant in own.items() if number not in caught]
            yield from self._findings(exercise, len(own), survivors)

    def _findings(
        self, exercise: Exercise, count: int, survivors: list[Mutant]
    ) -> Iterator[Finding]:
        file = self._course.reference / "equivalent" / f"{exercise.module}.yaml"
        reasons = Document(file, Equivalents).spec.equivalent if file.exists() else {}
        known = {label for labels in reasons.values() for label in labels}
        holes = [mutant for mutant in survivors if mutant.label not in known]
        tally = _("{caught} of {count} caught, {equivalent} known to be equivalent").format(
            caught=count - len(survivors), count=count, equivalent=len(survivors) - len(holes)
        )
        yield Finding(exercise.id, "fault" if holes else "ok", _("mutants"), tally)
        for mutant in holes:
            subject = _("line {line} survives").format(line=mutant.line)
            yield Finding(exercise.id, "fault", subject, mutant.label)
        for label in sorted(known - {mutant.label for mutant in survivors}):
            subject = _("listed as equivalent, but not a survivor")
            yield Finding(exercise.id, "advice", subject, label)
