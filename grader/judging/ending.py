"""This module judges how a program ended: its standard error and its exit status."""

import re

from grader.course.model import Case, Checker
from grader.judging.answers import check_text
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.texts import normalise
from grader.running.observation import Events, Observation
from grader.text import decode
from grader.translation import _

# The interpreter writes these, with the line of code below, and the student never asked for them.
_WARNING = re.compile(r"^[^\n]{1,300}:[0-9]+: \w*Warning: .*\n(?:  .*\n)?", re.MULTILINE)


def has_crashed(case: Case, run: Observation, events: Events) -> bool:
    """Tell whether the run ended in a crash, and not with a status that the case will judge."""
    if case.exit_status and 0 <= run.exit_status <= 255 and not events.crash:
        return False
    return bool(run.exit_status)


def _checker_for_stderr(checker: Checker) -> Checker:
    if checker.is_custom or checker.name == "sentence":
        return Checker(ignore_case=checker.ignore_case)
    return checker


def check_ending(case: Case, run: Observation) -> None:
    """Raise Mismatch if standard error or the exit status is not what the case expects."""
    if case.stderr is not None:
        written = _WARNING.sub("", normalise(decode(run.stderr)))
        if case.stderr.strip() and not written.strip():
            raise Mismatch(_("The program wrote nothing to standard error."))
        checker = _checker_for_stderr(case.checker) if case.stderr.strip() else Checker()
        check_text(checker, written, case.stderr, _("Standard error"))
    if case.exit_status is not None and run.exit_status != case.exit_status:
        message = _("The program ended with exit status {status}, not {expected}.")
        raise Mismatch(message.format(status=run.exit_status, expected=case.exit_status))


def ending_hints(case: Case, run: Observation, events: Events) -> list[str]:
    """Return advice for a failed case that expects an error, or that sets a seed."""
    hints = []
    if case.exit_status and events.crash:
        hint = _("A crash is not an error exit. Handle the error, then exit with status {status}.")
        hints.append(hint.format(status=case.exit_status))
    message = (case.stderr or "").strip()
    if message and message in decode(run.stdout) and message not in decode(run.stderr):
        hints.append(_("The message went to standard output, but belongs on standard error."))
    if case.seed is not None and not run.exit_status:
        hints.append(
            _("Draw the random numbers just as the exercise says, and set no seed of your own.")
        )
    return hints
