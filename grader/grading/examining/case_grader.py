"""Trying a program on one case, with the further runs that a fair verdict may take."""

from msgspec import structs

from grader.course.model import Case
from grader.grading.examining.observer import Observer
from grader.grading.examining.stimuli import stimulus_of
from grader.judging import doubts
from grader.judging.verdicts import Judge
from grader.results import FAILURES, CaseResult, Verdict
from grader.running.observation import Observation
from grader.running.stimulus import Stimulus
from grader.translation import _


class CaseGrader:
    def __init__(self, judge: Judge, observer: Observer, speed_factor: float) -> None:
        self._judge, self._observer, self._speed = judge, observer, speed_factor
        self.flags: dict[str, str] = {}
        """For the teacher: the first remark of each kind."""

    def try_case(self, case: Case) -> CaseResult:
        """Raises RunnerError."""
        stimulus = stimulus_of(self._judge.exercise, case, self._speed)
        stimulus.line_buffered = self._judge.verbose
        seen = self._observer.observe(stimulus)
        result = self._judge.case(case, seen, stimulus.limits)
        if seen.refusals or seen.reads_unknown:
            self._flag(case, stimulus, seen, result)
        if result.verdict is Verdict.WRONG_ANSWER:
            result = self._with_every_prompt(case, stimulus, result)
        may_doubt = result.verdict in FAILURES and not (result.doubt or doubts.private_path(seen))
        if may_doubt and self._observer.depends_on_unset_memory(stimulus):
            result.doubt = _(
                "The program reads memory that it never set, which this compiler or system "
                "leaves to chance."
            )
        return result

    def _with_every_prompt(self, case: Case, stimulus: Stimulus, usual: CaseResult) -> CaseResult:
        if not (seen := self._observer.observe_thoroughly(stimulus)):
            return usual
        if seen.exceeded:
            usual.doubt = _("The input is too long to tell the program's prompts from its answer.")
            return usual
        result = self._judge.case(case, seen, stimulus.limits)
        return result if result.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER) else usual

    def _flag(self, case: Case, stimulus: Stimulus, seen: Observation, result: CaseResult) -> None:
        if path := doubts.private_path(seen):
            flag = _("In case {name}, the program tried to reach {path}, which is closed to it.")
            self.flags.setdefault("private", flag.format(name=case.name, path=path))
        if seen.reads_unknown and result.verdict is Verdict.PASSED:
            unguessed = structs.replace(seen, reads_unknown=False)
            if self._judge.case(case, unguessed, stimulus.limits).verdict is not Verdict.PASSED:
                flag = _("Case {name} passed since the start of its output was taken for prompts.")
                self.flags.setdefault("prompts", flag.format(name=case.name))
