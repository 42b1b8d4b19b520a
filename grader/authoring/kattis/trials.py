"""This module runs the example submissions, to find a time limit and see which labels hold."""

import math
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from grader.authoring.kattis.package import Unsupported
from grader.authoring.kattis.problem import Problem
from grader.authoring.kattis.submissions import Example, left_out
from grader.authoring.verifying import MARGIN
from grader.course.exercise import resolve_limits
from grader.course.model import Course
from grader.course.spec import LimitsSpec
from grader.errors import InputError
from grader.grading.executors.dispatch import Settings, plan_for, score_tasks
from grader.grading.executors.worker import GradingTask
from grader.languages.language import Source
from grader.reports.labels import verdict_label
from grader.results import FAILURES, CaseResult, Verdict
from grader.translation import _

MEASURING_SECONDS = 15
"""This time limit holds while the real one is not yet known."""

_DEPEND_ON_INTERPRETER = {Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.RUNTIME_ERROR}


class Run(NamedTuple):
    slowest: float
    """This is in seconds on the reference machine."""
    failure: CaseResult | None
    """This is the failure that the label promises, or else the first one."""

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.PASSED


Runs = dict[Example, Run]


class Trials:
    def __init__(self, problem: Problem, course: Course, jobs: int | None) -> None:
        """The course holds the one exercise, whose time limits are changed here."""
        self._problem, self._course = problem, course
        [self._exercise] = course.exercises
        self._settings = Settings(sandbox=None, jobs=jobs)

    def _task(self, number: int, example: Example) -> GradingTask:
        module = self._exercise.module
        main = module + example.ending
        until = (*(example.must_get or FAILURES), Verdict.GRADER_ERROR)
        files = {main: example.text.encode()}
        source = Source(language=example.language, main=main, module=module, files=files)
        return GradingTask(number=number, exercise=self._exercise.id, source=source, until=until)

    def run(self, examples: list[Example], seconds: float) -> Runs:
        wall = resolve_limits(LimitsSpec(time=seconds)).wall
        for case in self._exercise.cases:
            case.limits = structs.replace(case.limits, time=seconds, wall=wall)
        plan = plan_for(self._course, self._settings)
        tasks = (self._task(*numbered) for numbered in enumerate(examples))
        outcomes = score_tasks(plan, tasks, self._settings)
        runs = {}
        for example, outcome in zip(examples, outcomes, strict=True):
            cases = outcome.result.cases
            wanted = ((Verdict.GRADER_ERROR,), example.must_get, FAILURES)
            failure = next((c for kinds in wanted for c in cases if c.verdict in kinds), None)
            slowest = max(case.time for case in cases) / (plan.speed_factor or 1)
            runs[example] = run = Run(slowest, failure)
            if failure and run.verdict is Verdict.GRADER_ERROR and not example.must_get:
                raise Unsupported(f"submissions/{example.name}, {failure.name}: {failure.message}")
        return runs

    def _limit_for(self, runs: list[Run]) -> float:
        limits = self._problem.metadata.limits
        slowest = max(run.slowest for run in runs)
        factor = limits.time_multipliers.ac_to_time_limit
        if self._problem.is_legacy:
            factor = limits.time_multiplier
        # With just the margin, a slightly slower run would fail `grader verify`.
        steps = math.ceil(slowest * max(factor, MARGIN + 1) / limits.time_resolution)
        return round(max(1, steps) * limits.time_resolution, 6)

    def derive_limit(self, examples: list[Example]) -> tuple[float, Runs]:
        """Find a time limit from the submissions' times, and return it with their runs."""
        measured = self.run([e for e in examples if e.bounds_time], MEASURING_SECONDS)
        unfinished = (Verdict.TIME_LIMIT, Verdict.COMPILE_ERROR)
        bounds = {e: run for e, run in measured.items() if run.verdict not in unfinished}
        if all(example.must_get for example in bounds):
            cause = _("The package has no time limit and no accepted submission that runs here.")
            raise InputError(f"{cause} " + _("Give the limit with --time-limit."))
        limit = self._limit_for(list(bounds.values()))
        others = [example for example in examples if example not in measured]
        runs = measured | self.run(others, limit)
        # CPython may need so much more than PyPy that its limit lets the slow solutions through.
        compiled = {e: run for e, run in bounds.items() if e.language.is_compiled}
        slip_through = any(Verdict.TIME_LIMIT in e.must_get and not runs[e].failure for e in others)
        can_do_without = slip_through and not all(example.must_get for example in compiled)
        if can_do_without and (lower := self._limit_for(list(compiled.values()))) < limit:
            return lower, runs | self.run([e for e in examples if e not in compiled], lower)
        return limit, runs


def _why_left_out(example: Example, run: Run, limit: float, is_fastest: bool) -> str:
    is_interpreted = not example.language.is_compiled
    if run.failure and run.verdict is Verdict.COMPILE_ERROR:
        return _("it does not compile here ({why})").format(why=run.failure.message)
    if example.must_get:
        depends = _DEPEND_ON_INTERPRETER & {run.verdict, *example.must_get}
        is_off_label = run.verdict not in (*example.must_get, Verdict.GRADER_ERROR)
        if is_interpreted and depends and is_off_label:
            why = _("its label may depend on PyPy, which Kattis uses; here it gets “{verdict}”")
            return why.format(verdict=verdict_label(run.verdict))
    elif run.verdict is Verdict.TIME_LIMIT or (run.slowest * MARGIN > limit and not is_fastest):
        why = _("it needs {time:.2f} s or more here, which leaves no {margin}× margin")
        why = why.format(time=run.slowest, margin=MARGIN)
        return why + _(" (Kattis runs Python under PyPy)") if is_interpreted else why
    return ""


def solution_files(problem: Problem, runs: Runs, limit: float, module: str) -> dict[Path, str]:
    """Return the examples to keep, by their paths in the folder of reference solutions."""
    right = [example for example, run in runs.items() if not (example.must_get or run.failure)]
    reference = min(right, key=lambda example: runs[example].slowest, default=None)
    files = {}
    for example, run in sorted(runs.items(), key=lambda pair: pair[0].name):
        if why := _why_left_out(example, run, limit, example is reference):
            problem.notes.append(left_out(example.name, why))
            continue
        name = example.name.replace("/", "-").removesuffix(example.ending) + example.ending
        holds = run.verdict in (example.must_get or [Verdict.PASSED])
        if example is reference:
            files[Path(module + example.ending)] = example.text
        elif example.must_get:
            verdict = run.verdict if holds else example.must_get[0]
            header = f"{example.language.line_comment} {verdict}: submissions/{example.name}\n"
            files[Path("wrong", module, name)] = header + example.text
        else:
            files[Path("alternatives", module, name)] = example.text
        if not holds:
            note = _(
                "{name} gets “{verdict}” here, against its label. It is kept for you to look at."
            )
            problem.notes.append(note.format(name=example.name, verdict=verdict_label(run.verdict)))
    if not reference:
        problem.notes.append(_("No accepted submission passes here, so there is no reference."))
    elif runs[reference].slowest * MARGIN > limit:
        note = _(
            "Even the fastest submission lacks the {margin}× margin that “grader verify” asks."
        )
        problem.notes.append(note.format(margin=MARGIN))
    return files
