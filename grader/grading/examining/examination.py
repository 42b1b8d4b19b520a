"""This module runs one program on all the cases of one exercise."""

from collections.abc import Container, Iterable
from contextlib import suppress

from grader.course.model import Case, Exercise, Group
from grader.grading.examining.case_grader import CaseGrader
from grader.judging import scoring
from grader.results import CaseResult, ExerciseResult, Frame, Verdict
from grader.running.job import RunnerError
from grader.text import clip, decode
from grader.translation import _
lazy from grader.grading.examining import explaining
lazy from grader.grading.examining.inspection import Inspection

_CLOSE_TO_LIMIT = 0.8


def uniform_result(
    exercise: Exercise, verdict: Verdict, message: str, frames: Iterable[Frame] = ()
) -> ExerciseResult:
    """Return the result of a program that could not be run, with one verdict for every case."""
    cases = (CaseResult(c.name, verdict, message, traceback=list(frames)) for c in exercise.cases)
    return scoring.score_cases(exercise, {case.name: case for case in cases})


class Examination:
    """An examination builds one program, grades it group by group, and explains its failures."""

    def __init__(self, grader: CaseGrader, until: Container[Verdict]) -> None:
        """After a verdict in `until`, all other cases are skipped."""
        self._until = until
        self._ended = False
        self._grader = grader
        self._exercise = grader.judge.exercise
        self._results: dict[str, CaseResult] = {}

    def run(self) -> ExerciseResult:
        exercise = self._exercise
        try:
            built = self._grader.observer.build()
        except RunnerError as error:
            return uniform_result(exercise, Verdict.GRADER_ERROR, str(error))
        if built.exit_status or built.exceeded:
            message, frames = self._grader.judge.build_failure(built)
            result = uniform_result(exercise, Verdict.COMPILE_ERROR, message, frames)
        else:
            for group in exercise.groups:
                self._run_group(group)
            result = scoring.score_cases(exercise, self._results)
            result.flags = [*self._grader.flags.values(), *self._near_limit_flags()]
            result.notes = list(self._grader.notes.values())
            result.doubt = self._first_doubt()
            if (exercise.rules or exercise.style) and not self._ended:
                result = self._inspected(result)
        result.compiler_output = clip(decode(built.stderr), 8000)
        return result

    def _inspected(self, result: ExerciseResult) -> ExerciseResult:
        try:
            Inspection(self._grader, result).run()
        except RunnerError as error:
            return uniform_result(self._exercise, Verdict.GRADER_ERROR, str(error))
        scoring.score_writing(self._exercise, result)
        return result

    def _unmet_requirement(self, group: Group) -> str:
        for other in self._exercise.groups:
            if other.name in group.requires and any(
                self._results[case.name].verdict is not Verdict.PASSED for case in other.cases
            ):
                reason = _("Not run, since the group “{name}” must pass first.")
                return reason.format(name=other.name)
        return ""

    def _run_group(self, group: Group) -> None:
        reason_to_skip = self._unmet_requirement(group)
        for case in group.cases:
            if reason_to_skip or self._ended:
                self._results[case.name] = CaseResult(case.name, Verdict.SKIPPED, reason_to_skip)
                continue
            result = self._results[case.name] = self._grader.grade_or_report(case)
            self._ended = result.verdict in self._until
            # Other failures are cheap, and more of them make better feedback.
            if group.all_or_nothing and result.verdict in explaining.TOO_COSTLY:
                reason_to_skip = _("Not run, since the group's points were lost already.")

    def _first_doubt(self) -> str:
        for case in self._results.values():
            if case.doubt:
                return _("Case {name} failed. {why}").format(name=case.name, why=case.doubt)
        return ""

    def _near_limit_flags(self) -> list[str]:
        for case in self._exercise.cases:
            result = self._results[case.name]
            limit = case.limits.time * self._grader.speed_factor
            if result.verdict is Verdict.PASSED and result.time > limit * _CLOSE_TO_LIMIT:
                flag = _("Case {name} passed close to the time limit: {time:.2f} of {limit:g} s.")
                return [flag.format(name=case.name, time=result.time, limit=limit)]
        return []

    def explain(self, result: ExerciseResult, examples: Iterable[Case]) -> None:
        """Add a search profile and a counterexample. The score stays as it is."""
        if not self._results:
            return
        with suppress(RunnerError):
            if self._grader.observer.source.language.has_profiler:
                result.profile = explaining.search_profile(self._grader, self._results)
            result.counterexample = explaining.counterexample(self._grader, self._results, examples)
