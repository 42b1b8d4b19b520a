"""This module grades a program on one case, with the extra runs that a fair verdict may take."""

from msgspec import structs

from grader.course.model import Case
from grader.grading.examining.observer import Observer
from grader.grading.examining.scripts import Graded, ScriptGrader
from grader.grading.examining.stimuli import stimulus_of
from grader.judging import doubts
from grader.judging.verdicts import Judge
from grader.results import FAILURES, CaseResult, Verdict
from grader.running.job import RunnerError
from grader.running.observation import Observation
from grader.running.stimulus import Stimulus
from grader.translation import _


class CaseGrader:
    def __init__(self, judge: Judge, observer: Observer, speed_factor: float) -> None:
        self.judge, self.observer, self.speed_factor = judge, observer, speed_factor
        self.flags: dict[str, str] = {}
        """These remarks are for the teacher. Only the first of each kind is kept."""
        self.notes: dict[str, str] = {}
        """These remarks are for the student, so they tell nothing of a hidden case."""
        self._scripts = ScriptGrader(judge, observer.source.main, self._grade_reading, self.notes)

    def grade_case(self, case: Case) -> CaseResult:
        """Run and judge the case. Raise RunnerError if it cannot be run."""
        return self._scripts.grade_case(case)

    def _grade_reading(self, case: Case, reading: int) -> Graded:
        stimulus = stimulus_of(self.judge.exercise, case, self.speed_factor)
        stimulus.line_buffered = self.judge.verbose
        stimulus.reading = reading
        run = self.observer.observe(stimulus)
        result = self.judge.case(case, run, stimulus.limits)
        if run.refusals or run.reads_unknown:
            self._flag(case, stimulus, run, result)
        if result.verdict is Verdict.WRONG_ANSWER:
            result = self._with_every_prompt(case, stimulus, result)
        may_doubt = result.verdict in FAILURES and not (result.doubt or doubts.private_path(run))
        if may_doubt and self.observer.depends_on_unset_memory(stimulus):
            result.doubt = _(
                "The program reads memory that it never set, which this compiler or system "
                "leaves to chance."
            )
        return result, run

    def grade_or_report(self, case: Case) -> CaseResult:
        """Run and judge the case. If it cannot be run, the verdict is a grader error."""
        try:
            return self.grade_case(case)
        except RunnerError as error:
            return CaseResult(case.name, Verdict.GRADER_ERROR, str(error))

    def _with_every_prompt(self, case: Case, stimulus: Stimulus, usual: CaseResult) -> CaseResult:
        if not (run := self.observer.observe_thoroughly(stimulus)):
            return usual
        if run.exceeded:
            usual.doubt = _("The input is too long to tell the program's prompts from its answer.")
            return usual
        result = self.judge.case(case, run, stimulus.limits)
        return result if result.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER) else usual

    def _flag(self, case: Case, stimulus: Stimulus, run: Observation, result: CaseResult) -> None:
        if path := doubts.private_path(run):
            flag = _("In case {name}, the program tried to reach {path}, which is closed to it.")
            self.flags.setdefault("private", flag.format(name=case.name, path=path))
        if run.reads_unknown and result.verdict is Verdict.PASSED:
            unguessed = structs.replace(run, reads_unknown=False)
            if self.judge.case(case, unguessed, stimulus.limits).verdict is not Verdict.PASSED:
                flag = _("Case {name} passed since the start of its output was taken for prompts.")
                self.flags.setdefault("prompts", flag.format(name=case.name))
