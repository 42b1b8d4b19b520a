"""One observation in, one case's result out."""

import re

from msgspec import Struct

from grader.course.model import Case, Exercise
from grader.course.spec import wording
from grader.judging import answers, dialogue, failures, hints, own_code, tracebacks, values
from grader.judging.differences import Mismatch
from grader.limits import Limits
from grader.results import CaseResult, Frame, Verdict
from grader.running.observation import Events, Observation, read_events
from grader.text import clip, decode
from grader.toolkit import Attempt
from grader.translation import _

# A passed case is kept short, since a class has a great many of them.
_KEPT_IF_PASSED, _KEPT_IF_FAILED, _KEPT_IF_VERBOSE = 400, 4000, 100_000
_COMPILER_ERROR = re.compile(r"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", re.MULTILINE)
_LINKER_ERROR = re.compile(r"(?:undefined reference|multiple definition).*")


def _call_was_made(events: Events) -> bool:
    """A missing function, or one with other parameters, raises too, but earns nothing by it."""
    if (crash := events.crash) and not crash.frames:
        wrong_parameters = crash.classes[0] == "TypeError" and " argument" in crash.message
        if crash.classes[0] == "NameError" or wrong_parameters:
            return False
    return events.returned is not None


class Judge(Struct):
    """Judges the runs of one program."""

    exercise: Exercise
    sources: dict[str, str] = {}
    shadowed: list[str] = []
    verbose: bool = False

    def case(self, case: Case, seen: Observation, limits: Limits) -> CaseResult:
        events = read_events(seen.report)
        attempts = answers.attempts(self.exercise, case, seen, events)
        attempt = next(attempts)
        result = CaseResult(case.name, Verdict.PASSED, time=seen.time, memory=seen.memory)
        if broken := failures.broken_limit(seen, events.crash, limits):
            result.verdict, result.message = broken
        elif case.test and not events.called:  # That comes before any code of the student's.
            result.verdict, result.message = Verdict.GRADER_ERROR, _("pytest could not be started.")
        elif seen.exit_status or (case.call and not _call_was_made(events)):
            result.verdict = Verdict.RUNTIME_ERROR
            result.message = failures.describe_crash(seen.exit_status, events.crash)
        else:
            try:
                attempt = self._right_one(case, events, [attempt, *attempts])
            except Mismatch as wrong:
                result.verdict, result.message = Verdict.WRONG_ANSWER, clip(str(wrong), 1000)
                result.difference = wrong.difference
                result.picture = wrong.picture or own_code.draw(self.exercise, attempt)
            except own_code.OwnCodeError as error:
                result.verdict, result.message = Verdict.GRADER_ERROR, str(error)
        self._record(result, case, seen, events, attempt)
        return result

    def _right_one(self, case: Case, events: Events, attempts: list[Attempt]) -> Attempt:
        if case.raises:
            answers.check_exception(case, events, attempts[0])
        mismatches = []
        for attempt in attempts:
            try:
                answers.check(self.exercise, case, attempt)
            except Mismatch as mismatch:
                mismatches.append(mismatch)
            else:
                return attempt
        raise mismatches[0]

    def _record(
        self, result: CaseResult, case: Case, seen: Observation, events: Events, attempt: Attempt
    ) -> None:
        passed = result.verdict is Verdict.PASSED
        kept = _KEPT_IF_VERBOSE if self.verbose else _KEPT_IF_PASSED if passed else _KEPT_IF_FAILED
        said = dialogue.transcript(case, seen, events, self.exercise.spec.dialogue)
        answer = attempt.output
        if case.test:
            from grader.judging.unit_tests import explanation

            said, answer = said + answer, explanation(attempt.returned)
        elif events.returned and not events.crash and case.stdout is None:
            said, answer = said + answer, values.show(attempt.returned)
        result.output, result.dialogue = clip(answer, kept), clip(said, kept)
        result.stderr = clip(decode(seen.stderr), max(kept, _KEPT_IF_FAILED))
        if attempt.written:
            result.written = {name: clip(text, kept) for name, text in attempt.written.items()}
        if passed or result.verdict is Verdict.GRADER_ERROR:
            return
        if events.crash:
            sources = self.sources | case.test.files if case.test else self.sources
            result.traceback = tracebacks.fold(events.crash, sources)
            result.hints = list(
                hints.for_crash(events.crash, case, result.traceback, self.shadowed)
            )
        elif case.returns is not None and events.returned and attempt.returned is None:
            result.hints = [_("The function returned None. Does it print instead of return?")]
        own = list(hints.from_spec(self.exercise, case, result.verdict, answer))
        known = [wording(hint.text) for hint in own if hint.answer]
        result.hints = [*known, *result.hints, *(wording(h.text) for h in own if not h.answer)]
        result.is_known_result = bool(known)

    def build_failure(self, built: Observation) -> tuple[str, list[Frame]]:
        """Why the source did not compile, and where."""
        if built.exceeded:
            return _("Compiling took too much time, memory or space."), []
        if nul := next((name for name, text in self.sources.items() if "\0" in text), None):
            return _("{file} is not UTF-8 text, but perhaps UTF-16. Save it as UTF-8.").format(
                file=nul
            ), []
        if crash := read_events(built.report).crash:
            frames, problem = (
                tracebacks.fold(crash, self.sources),
                failures.describe_crash(1, crash),
            )
        elif match := _COMPILER_ERROR.search(decode(built.stderr)):
            place = match[1].removeprefix("./"), int(match[2][:9]), ""
            frames, problem = [tracebacks.frame_at(place, self.sources)], match[3]
        else:
            match = _LINKER_ERROR.search(decode(built.stderr))
            frames, problem = [], match[0] if match else _("The program does not compile.")
        where = f"{frames[-1].file}:{frames[-1].line}: " if frames else ""
        return clip(where + problem, 500), frames
