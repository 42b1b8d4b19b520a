"""This module judges a teacher's pytest or unittest test by what its run returned."""

import re

from grader.judging.comparing.differences import Mismatch
from grader.judging.exercise_code import ExerciseCodeError
from grader.text import clip
from grader.translation import _

# Addresses differ from run to run, and a student cannot give pytest any options.
_NOISE = re.compile(r" at 0x[0-9a-fA-F]+|, use '-vv' to show|\n *Use -v to .*")


def explanation(returned: object) -> str:
    """Return pytest's account of a failed assertion, or an empty text."""
    match returned:
        case ("failed", str(text)):
            return _NOISE.sub("", text)
    return ""


def check_outcome(returned: object) -> None:
    """Raise Mismatch if the test did not pass, or ExerciseCodeError if it could not be run."""
    match returned:
        case True:
            return
        case ("failed", _text):
            why = clip(explanation(returned).strip().partition("\n")[0], 300)
            raise Mismatch(_("The test failed: {why}").format(why=why or "AssertionError"))
        case ("broken", str(text)):
            cause = _(
                "The test file cannot be run: {why}. Does the spec name its packages and files?"
            )
            raise ExerciseCodeError(cause.format(why=clip(text, 300)))
    raise Mismatch(_("The test was skipped or did not run to its end, which earns nothing."))
