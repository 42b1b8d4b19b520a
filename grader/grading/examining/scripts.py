"""This module keeps a script's main program from deciding what its functions score."""

from collections.abc import Callable

from grader.course.model import Case
from grader.judging.tracebacks import frame_at
from grader.judging.verdicts import Judge
from grader.results import CaseResult, Frame, Verdict
from grader.running.observation import Crash, Observation, TopLevel, read_events
from grader.running.stimulus import WHOLE_SCRIPT
from grader.translation import _

type Graded = tuple[CaseResult, Observation]


def _is_about_global(crash: Crash) -> bool:
    is_in_module = "AttributeError" in crash.classes and crash.message.startswith("module ")
    return is_in_module or "NameError" in crash.classes


class ScriptGrader:
    """Grades cases under the likeliest reading of a top level, and tries others if one fails.

    Another reading counts only if it passes every call, so that no program gets the best of two.
    """

    def __init__(
        self, judge: Judge, main: str, grade: Callable[[Case, int], Graded], notes: dict[str, str]
    ) -> None:
        """`grade` runs and judges a case under one reading. Remarks are added to `notes`."""
        self._judge, self._main, self._grade, self._notes = judge, main, grade, notes
        self._reading = 0
        self._passes: dict[int, int] = {}
        self._whole_never_ends = False

    def grade_case(self, case: Case) -> CaseResult:
        result, run = self._grade(case, self._reading)
        if not run.top_level:
            return result
        if result.verdict not in (Verdict.PASSED, Verdict.GRADER_ERROR) and not self._reading:
            result, run = self._reconsidered(case, result, run, run.top_level)
        if run.top_level:
            self._add_notes(case, run.top_level)
        return result

    def _calls(self) -> list[Case]:
        return [case for case in self._judge.exercise.cases if case.call]

    def _passed_under(self, reading: int) -> int:
        if reading not in self._passes:
            verdicts = [self._grade(case, reading)[0].verdict for case in self._calls()]
            self._passes[reading] = verdicts.count(Verdict.PASSED)
        return self._passes[reading]

    def _is_better(self, case: Case, reading: int) -> bool:
        """Tell whether the reading passes this case, and more cases in all than the likeliest."""
        result, run = self._grade(case, reading)
        if reading == WHOLE_SCRIPT and run.exceeded and not read_events(run.report).called:
            self._whole_never_ends = True
        is_passed = result.verdict is Verdict.PASSED
        return is_passed and self._passed_under(reading) > self._passed_under(0)

    def _reconsidered(
        self, case: Case, result: CaseResult, run: Observation, top_level: TopLevel
    ) -> Graded:
        """Return a better result of a failed case, or else the same with any hint and doubt."""
        for reading in range(1, top_level.readings):
            if self._is_better(case, reading):
                if self._passed_under(reading) == len(self._calls()):
                    self._reading = reading
                    return self._grade(case, reading)
                result.doubt = _("It passes if less of the code outside the functions is run.")
        crash = read_events(run.report).crash
        if crash and _is_about_global(crash) and crash.subject in top_level.unset:
            hint = _(
                "Only the main program sets {name}, and it is not run before a call. "
                "Use the function's parameters, or set {name} at the top of the file."
            )
            result.hints.insert(0, hint.format(name=crash.subject))
            if crash.subject not in top_level.mistaken_for_parameters:
                doubt = _("It needs {name}, which only the main program sets.")
                result.doubt = doubt.format(name=crash.subject)
        may_try_whole = top_level.may_matter and not (result.doubt or self._whole_never_ends)
        if may_try_whole and self._is_better(case, WHOLE_SCRIPT):
            result.doubt = _("It passes only if the main program is run before the call.")
        return result, run

    def _frame(self, line: int) -> Frame:
        return frame_at((self._main, line, ""), self._judge.sources)

    def _add_notes(self, case: Case, top_level: TopLevel) -> None:
        if top_level.first_left_out and "main" not in self._notes:
            frame = self._frame(top_level.first_left_out)
            note = _("Your functions were called without running the main program ({place}).")
            advice = _(
                'Put it under `if __name__ == "__main__":`, so that the file can be imported.'
            )
            note = note.format(place=frame.place)
            self._notes["main"] = note if frame.notebook else f"{note} {advice}"
        if top_level.failed_line and not case.hidden:
            note = _(
                "Code outside your functions ended with {error} ({place}). "
                "It was skipped, and the functions were called all the same."
            )
            place = self._frame(top_level.failed_line).place
            self._notes.setdefault("failed", note.format(error=top_level.error, place=place))
