"""This module turns the observation of one run into the result of its case."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from grader.course.model import Case, Exercise
from grader.course.spec import wording
from grader.course.steps import may_wait
from grader.judging import (
    answers,
    dialogue,
    doubts,
    ending,
    exercise_code,
    failures,
    hints,
    raising,
)
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.showing import show
from grader.judging.tracebacks import fold_traceback, frame_at
from grader.languages.language import CrashContext, Language
from grader.limits import Limits
from grader.results import CaseResult, Frame, Verdict
from grader.running.observation import Events, Observation, read_events
from grader.text import clip, decode
from grader.toolkit import Attempt
from grader.translation import _
lazy from grader.judging.conversations.judge import judge_conversation
lazy from grader.judging.conversations.turns import read_past_end
lazy from grader.judging.unit_tests import explanation

# A passed case is kept short, since a class has a great many of them.
_KEPT_IF_PASSED, _KEPT_IF_FAILED, _KEPT_IF_VERBOSE = 400, 4000, 100_000


def _call_was_made(case: Case, events: Events) -> bool:
    if events.crash and raising.is_from_missing_code(events.crash, case.raises):
        return False
    if events.returned is None and may_wait(case):
        return bool(events.called) and not events.crash and read_past_end(case, events)
    return events.returned is not None


class Judge(Struct):
    """A judge gives the verdicts and the feedback for the runs of one program."""

    exercise: Exercise
    language: Language
    sources: dict[str, str] = {}
    shadowed: list[str] = []
    verbose: bool = False
    handed_in: list[str] = []
    """These are the paths of all the student's files, used or not."""

    def case(self, case: Case, run: Observation, limits: Limits) -> CaseResult:
        events = read_events(run.report)
        attempts = answers.attempts(self.exercise, case, run, events)
        attempt = next(attempts)
        result = CaseResult(case.name, Verdict.PASSED, time=run.time, memory=run.memory)
        if broken := failures.broken_limit(run, events.crash, limits):
            result.verdict, result.message = broken
        elif case.test and not events.called:  # No code of the student's has run yet.
            result.verdict, result.message = Verdict.GRADER_ERROR, _("pytest could not be started.")
        elif ending.has_crashed(case, run, events) or (
            case.call and not _call_was_made(case, events)
        ):
            result.verdict = Verdict.RUNTIME_ERROR
            result.message = failures.describe_crash(run.exit_status, events.crash)
        else:
            try:
                ending.check_ending(case, run)
                if case.raises:
                    raising.check_raised(case, events.crash, attempt)
                attempt = self._passing_attempt(case, attempt, attempts)
            except Mismatch as wrong:
                result.verdict, result.message = Verdict.WRONG_ANSWER, clip(str(wrong), 1000)
                result.difference, result.share = wrong.difference, wrong.share
                result.picture = wrong.picture or exercise_code.draw_picture(self.exercise, attempt)
            except exercise_code.ExerciseCodeError as error:
                result.verdict, result.message = Verdict.GRADER_ERROR, str(error)
        if case.steps:
            judge_conversation(result, self.exercise, case, run, events, self._kept(Verdict.PASSED))
        self._add_feedback(result, case, run, events, attempt)
        return result

    def _passing_attempt(self, case: Case, first: Attempt, others: Iterator[Attempt]) -> Attempt:
        """Return the first attempt that passes. If none does, raise the Mismatch of `first`."""
        try:
            answers.check_answer(self.exercise, case, first)
        except Mismatch:
            for attempt in others:
                # An own checker need not be ready for an answer with prompts in it.
                with suppress(Mismatch, exercise_code.ExerciseCodeError):
                    answers.check_answer(self.exercise, case, attempt)
                    return attempt
            raise
        return first

    def _context(self, case: Case) -> CrashContext:
        is_call = bool(case.call)
        return CrashContext(case.files, case.output_files, is_call, self.handed_in, self.shadowed)

    def _doubt(self, case: Case, run: Observation, events: Events, attempt: Attempt) -> str:
        if doubts.private_path(run):
            return ""
        if doubt := doubts.about_sandbox(run, events.crash):
            return doubt
        if events.crash:
            return self.language.crash_doubt(events.crash, self._context(case))
        ended_well = not (run.exit_status or run.exceeded)
        if ended_well and answers.differs_in_last_digits(self.exercise, case, attempt):
            return _("The answer differs only in a float's last digits, and no tolerance is set.")
        return ""

    def _kept(self, verdict: Verdict) -> int:
        """Return how many characters of each output a result keeps."""
        if self.verbose:
            return _KEPT_IF_VERBOSE
        return _KEPT_IF_PASSED if verdict is Verdict.PASSED else _KEPT_IF_FAILED

    def _answer_and_dialogue(
        self, case: Case, run: Observation, events: Events, attempt: Attempt
    ) -> tuple[str, str]:
        shown = dialogue.transcript(case, run, events, self.exercise.spec.dialogue)
        if case.test:
            return explanation(attempt.returned), shown + attempt.output
        if events.returned and not events.crash and case.stdout is None:
            return show(attempt.returned), shown + attempt.output
        return attempt.output, shown

    def _add_feedback(
        self, result: CaseResult, case: Case, run: Observation, events: Events, attempt: Attempt
    ) -> None:
        passed, kept = result.verdict is Verdict.PASSED, self._kept(result.verdict)
        if case.steps:
            answer = result.output
        else:
            answer, shown = self._answer_and_dialogue(case, run, events, attempt)
            result.output, result.dialogue = clip(answer, kept), clip(shown, kept)
        result.stderr = clip(decode(run.stderr), max(kept, _KEPT_IF_FAILED))
        if attempt.written:
            result.written = {name: clip(text, kept) for name, text in attempt.written.items()}
        if passed or result.verdict is Verdict.GRADER_ERROR:
            return
        result.doubt = self._doubt(case, run, events, attempt) or result.doubt
        if events.crash and not (case.steps and result.verdict is Verdict.WRONG_ANSWER):
            sources = self.sources | case.test.files if case.test else self.sources
            result.traceback = fold_traceback(events.crash, sources)
            result.hints = self.language.crash_hints(events.crash, self._context(case))
        elif case.returns is not None and events.returned and attempt.returned is None:
            result.hints = [_("The function returned None. Does it print instead of return?")]
        from_spec = list(hints.from_spec(self.exercise, case, result.verdict, answer))
        specific = [wording(hint.text) for hint in from_spec if hint.answer]
        general = [wording(hint.text) for hint in from_spec if not hint.answer]
        result.hints = [*specific, *result.hints, *ending.ending_hints(case, run, events), *general]
        result.is_known_result = bool(specific)

    def build_failure(self, built: Observation) -> tuple[str, list[Frame]]:
        """Return why the source did not compile, and where."""
        if built.exceeded:
            return _("Compiling took too much time, memory or space."), []
        for name, text in self.sources.items():
            if "\0" in text:
                message = _("{file} is not UTF-8 text, but perhaps UTF-16. Save it as UTF-8.")
                return message.format(file=name), []
        error = self.language.compile_error(built)
        if not error:
            return _("The program does not compile."), []
        frames = [frame_at(error.location, self.sources)] if error.location else []
        where = f"{frames[-1].file}:{frames[-1].line}: " if frames else ""
        if frames and frames[-1].notebook:
            where = f"{frames[-1].place}: "
        return clip(where + error.message, 500), frames
