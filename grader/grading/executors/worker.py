"""A worker grades tasks, whether it is in this process, in another or on a cluster."""

from collections.abc import Iterator
from itertools import tee

import msgspec
from msgspec import Struct

from grader.course.model import Case, Exercise
from grader.course.provided import with_provided, without_provided
from grader.grading.examining.case_grader import CaseGrader
from grader.grading.examining.examination import Examination, uniform_result
from grader.grading.examining.observer import LazyRunner, Observations, Observer
from grader.judging.verdicts import Judge
from grader.languages.language import Source
from grader.results import ExerciseResult, Verdict
from grader.running.speed import speed_factor
from grader.translation import set_language
lazy from grader.grading.examining.reference import Oracle
lazy from grader.judging import stored_answers


class Plan(Struct, kw_only=True):
    """A plan holds all that a worker needs to know besides its tasks."""

    exercises: dict[str, Exercise]
    references: dict[str, Source] = {}
    language: str
    sandbox: bool | None
    private: tuple[str, ...]
    speed_factor: float | None
    """If it is None, each worker measures its own."""
    explain: bool = True
    remember: bool = False
    verbose: bool = False


class GradingTask(Struct, kw_only=True):
    """A task asks for one program to be graded on one exercise."""

    number: int
    exercise: str
    source: Source
    shadowed: list[str] = []
    handed_in: list[str] = []
    """These are the paths of all the student's files."""
    until: tuple[Verdict, ...] = ()
    """Stop at the first of these verdicts."""
    cached: bytes = b""
    """These are the `observations` of an earlier outcome for the same source."""


class Outcome(Struct, kw_only=True):
    """An outcome is a worker's answer to one task."""

    number: int
    result: ExerciseResult
    runs: int = 0
    observations: bytes = b""
    """They are encoded for the cache, and empty if nothing is new."""
    sandbox: bool | None = None
    speed_factor: float = 1


def lost_outcome(plan: Plan, task: GradingTask, why: str) -> Outcome:
    """Return the outcome of a task that no worker could finish."""
    result = uniform_result(plan.exercises[task.exercise], Verdict.GRADER_ERROR, why)
    return Outcome(number=task.number, result=result)


class Worker:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._runner = LazyRunner(sandbox=plan.sandbox, private=plan.private)
        self._speed = plan.speed_factor or speed_factor()
        self._small_cases: dict[str, Iterator[Case]] = {}

    def grade(self, task: GradingTask) -> Outcome:
        set_language(self._plan.language)
        exercise = self._plan.exercises[task.exercise]
        source = with_provided(task.source, exercise.provided)
        known = msgspec.msgpack.decode(task.cached, type=Observations) if task.cached else None
        observer = Observer(self._runner, source, known)
        sources = without_provided(source, exercise.provided).texts()
        every_text = source.texts() if exercise.provided else sources
        judge = Judge(
            exercise, source.language, every_text, task.shadowed, self._plan.verbose, task.handed_in
        )
        examination = Examination(CaseGrader(judge, observer, self._speed), task.until)
        result = examination.run()
        result.sources = sources
        if flag := stored_answers.suspicion(exercise, source.language, sources.values()):
            result.flags.append(flag)
        if self._plan.explain and not result.is_all_passed:
            examination.explain(result, self._examples(exercise))
        remember = self._plan.remember and observer.runs
        return Outcome(
            number=task.number,
            result=result,
            runs=observer.runs,
            observations=msgspec.msgpack.encode(observer.known) if remember else b"",
            sandbox=self._runner.sandbox,
            speed_factor=self._speed,
        )

    def _examples(self, exercise: Exercise) -> Iterator[Case]:
        """Return the small cases. Each is made when first needed, and kept for the next student."""
        if not (reference := self._plan.references.get(exercise.id)):
            return iter(())
        if not (cases := self._small_cases.get(exercise.id)):
            cases = Oracle(self._runner, exercise, reference, self._speed).small_cases()
        self._small_cases[exercise.id], examples = tee(cases)
        return examples

    def close(self) -> None:
        self._runner.close()
