"""This module verifies that right solutions pass in good time, and that wrong ones are caught."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import structs

from grader.authoring.checker_trials import try_checkers
from grader.course.model import Course, Exercise
from grader.grading import solutions
from grader.grading.examining.observer import Observations, digest
from grader.grading.examining.stimuli import stimulus_of
from grader.grading.executors.dispatch import Settings, plan_for, score_tasks
from grader.grading.executors.worker import GradingTask, Outcome
from grader.judging import answers
from grader.judging.conversations.replies import saying_more_doubt
from grader.reports.labels import verdict_label
from grader.reports.rule_wording import style_title
from grader.results import FAILURES, CaseResult, Verdict
from grader.translation import _

MARGIN = 3
ENOUGH_WRONG = 4
_TIMINGS = 4
"""A solution that misses the margin is timed again, since other work can slow a core."""


class Finding(NamedTuple):
    """A finding is one line in the report of `grader verify`."""

    exercise: str
    level: Literal["ok", "advice", "fault"]
    subject: str
    detail: str


class _Trial(NamedTuple):
    exercise: Exercise
    file: Path
    must_get: Verdict = Verdict.PASSED


def _first(outcome: Outcome, verdicts: tuple[Verdict, ...]) -> CaseResult | None:
    return next((case for case in outcome.result.cases if case.verdict in verdicts), None)


def _describe(case: CaseResult) -> str:
    summary = _("{verdict} on case {name}")
    summary = summary.format(verdict=verdict_label(case.verdict), name=case.name)
    text = f"{summary}: {case.message} {case.doubt}".rstrip()
    if case.doubt == saying_more_doubt():
        text += " " + _("If that is right, give the step “reject: []”.")
    return text


def _with_flags_as_rules(exercise: Exercise) -> Exercise:
    """Make each rule that only flags an ordinary one, so that a false flag shows as a fault."""
    rules = [structs.replace(r, spec=structs.replace(r.spec, flag=False)) for r in exercise.rules]
    return structs.replace(exercise, rules=rules)


def _broken_rule(outcome: Outcome) -> str:
    """Describe the first rule that the solution breaks, or return an empty text."""
    for rule in outcome.result.rules:
        if rule.is_broken:
            parts = [verdict_label(Verdict.BROKEN_RULE), rule.notes[0].place]
            return f"{', '.join(filter(None, parts))}: {rule.notes[0].message}"
    return ""


def _fault_in_writing(outcome: Outcome) -> str:
    """Say why a solution that passes its cases would not get full marks, or would be flagged."""
    doubts = (rule.doubt for rule in outcome.result.rules if rule.doubt)
    return _broken_rule(outcome) or next(doubts, outcome.result.doubt)


def _style_fault(outcome: Outcome) -> str:
    style = outcome.result.style
    if not (style and style.costs_points):
        return ""
    return f"{style_title(style)}. {style.notes[0].place}: {style.notes[0].message}"


class Verification:
    def __init__(self, course: Course, settings: Settings) -> None:
        run = [exercise for exercise in course.exercises if not exercise.is_marked_by_hand]
        course = structs.replace(course, exercises=run)
        self._course, self._settings = course, settings
        self.trials = [trial for exercise in course.exercises for trial in self._trials(exercise)]
        self._plan = structs.replace(plan_for(course, settings), remember=True)
        self._plan.exercises = {
            str(number): _with_flags_as_rules(trial.exercise)
            for number, trial in enumerate(self.trials)
        }
        self._speed = self._plan.speed_factor or 1
        self._outcomes: dict[int, Outcome] = {}

    def _trials(self, exercise: Exercise) -> Iterator[_Trial]:
        folder = self._course.reference
        if reference := solutions.reference_file(exercise, folder):
            yield _Trial(exercise, reference)
        for file in solutions.alternatives(exercise, folder):
            is_plain = file.name.startswith("plain")
            yield _Trial(exercise.without_hard_groups() if is_plain else exercise, file)
        for wrong in solutions.known_wrong(exercise, folder):
            yield _Trial(exercise, wrong.file, wrong.verdict)

    def _task(self, number: int) -> GradingTask:
        exercise, file, must_get = self.trials[number]
        source = solutions.read_solution(exercise, file, self._course.reference)
        until = FAILURES if must_get is Verdict.PASSED else (must_get,)
        return GradingTask(number=number, exercise=str(number), source=source, until=until)

    def run(self, advance: Callable[[int], object] | None = None) -> list[Finding]:
        numbers = list(range(len(self.trials)))
        for _timing in range(_TIMINGS):
            tasks = map(self._task, numbers)
            for outcome in score_tasks(self._plan, tasks, self._settings, advance):
                self._keep_fastest(outcome)
            advance = None  # Only the first round counts as progress.
            numbers = [number for number in numbers if self._lacks_margin(number)]
        return [finding for e in self._course.exercises for finding in self._findings(e)]

    def _keep_fastest(self, outcome: Outcome) -> None:
        if earlier := self._outcomes.get(outcome.number):
            for case, before in zip(outcome.result.cases, earlier.result.cases, strict=True):
                case.time = min(case.time, before.time)
        self._outcomes[outcome.number] = outcome

    def _times(self, number: int) -> Iterator[tuple[float, float, str]]:
        """Yield each case's share of the time limit, its time and its name."""
        results = self._outcomes[number].result.cases
        for case, result in zip(self.trials[number].exercise.cases, results, strict=True):
            yield result.time / (case.limits.time * self._speed), result.time, case.name

    def _lacks_margin(self, number: int) -> bool:
        passes = not _first(self._outcomes[number], (*FAILURES, Verdict.GRADER_ERROR))
        is_right = self.trials[number].must_get is Verdict.PASSED and passes
        return is_right and any(share * MARGIN > 1 for share, *_rest in self._times(number))

    def _is_reference(self, number: int) -> bool:
        return self.trials[number].file.parent == self._course.reference

    def _about_solution(self, number: int) -> tuple[bool, str]:
        must_get = self.trials[number].must_get
        outcome = self._outcomes[number]
        failure = _first(outcome, (Verdict.GRADER_ERROR,))
        if must_get is not Verdict.PASSED and not failure:
            if caught := _first(outcome, (must_get,)):
                return True, _describe(caught)
            other = _first(outcome, FAILURES)
            if (broken := _broken_rule(outcome)) and (must_get is Verdict.BROKEN_RULE or not other):
                return True, broken
            found = _describe(other) if other else _("it passes")
            return False, _("should get “{0}”, but: {1}").format(verdict_label(must_get), found)
        if failure := failure or _first(outcome, FAILURES):
            return False, _describe(failure)
        if fault := _fault_in_writing(outcome):
            return False, fault
        if self._is_reference(number) and (fault := _style_fault(outcome)):
            return False, fault
        share, time, name = max(self._times(number), default=(0, 0, "–"))
        slowest = _("{time:.2f} s on case {name}, {share:.0%} of the limit")
        slowest = slowest.format(time=time, name=name, share=share)
        if self._lacks_margin(number):
            return False, _("no {margin}× margin: {time}").format(margin=MARGIN, time=slowest)
        return True, slowest

    def _try_checkers(self, number: int) -> tuple[bool, str]:
        exercise = self.trials[number].exercise
        known = msgspec.msgpack.decode(self._outcomes[number].observations, type=Observations)
        right = []
        for case in exercise.cases:
            run = known[digest(stimulus_of(exercise, case, self._speed))]
            right.append((case, answers.likeliest_attempt(exercise, case, run)))
        return try_checkers(exercise, right)

    def _proposed_limits(self, exercise: Exercise, numbers: list[int]) -> str:
        """Propose 1.5 times what the margin needs, in whole seconds on the reference machine."""
        slowest: dict[str, float] = {}
        for number in numbers:
            for _share, time, name in self._times(number):
                slowest[name] = max(slowest.get(name, 0), time / self._speed)
        proposals = []
        for group in exercise.groups:
            time = max(slowest.get(case.name, 0) for case in group.cases)
            proposal = max(1, math.ceil(1.5 * MARGIN * time))
            now = group.cases[0].limits.time
            text = _("{group} {proposal} s (now {now:g})")
            proposals.append(text.format(group=group.name, proposal=proposal, now=now).strip())
        return ", ".join(proposals)

    def _findings(self, exercise: Exercise) -> Iterator[Finding]:
        id_ = exercise.id
        folder = self._course.reference
        own = [n for n, trial in enumerate(self.trials) if trial.exercise.id == id_]
        right = [number for number in own if self.trials[number].must_get is Verdict.PASSED]
        for number in own:
            ok, detail = self._about_solution(number)
            name = self.trials[number].file.relative_to(folder).as_posix()
            yield Finding(id_, "ok" if ok else "fault", name, detail)
        if not solutions.reference_file(exercise, folder):
            detail = _("there is no {file}").format(file=folder / f"{exercise.module}.py")
            yield Finding(id_, "fault", _("reference"), detail)
        elif self._outcomes[right[0]].result.is_all_passed:
            ok, detail = self._try_checkers(right[0])
            yield Finding(id_, "ok" if ok else "fault", _("checker"), detail)
            yield Finding(id_, "advice", _("time limits"), self._proposed_limits(exercise, right))
        if len(own) - len(right) < ENOUGH_WRONG:
            detail = _("{enough} known-wrong solutions in {folder} would show what the cases catch")
            detail = detail.format(enough=ENOUGH_WRONG, folder=f"wrong/{exercise.module}/")
            yield Finding(id_, "advice", _("strength"), detail)
