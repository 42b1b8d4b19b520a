"""This module calls an exercise's checker, picture or generator, which may be faulty."""

import copy
import sys
from contextlib import redirect_stdout
from typing import Any
lazy import traceback

import msgspec

from grader.course.model import Exercise
from grader.course.plugins import load_function
from grader.judging.comparing.differences import Mismatch, excerpt
from grader.judging.deadline import DeadlineExceeded, deadline
from grader.results import Difference
from grader.toolkit import Attempt, Picture, Wrong
from grader.translation import _

TIMEOUT_SECONDS = 10


class ExerciseCodeError(Exception):
    """The teacher's checker, generator or reference failed, which is no fault of a student's."""


def call_function(exercise: Exercise, file: str, name: str, *arguments: object) -> Any:
    """Call a function of the exercise's under a deadline, or return None if `file` is missing.

    Wrong passes through. Any other failure raises ExerciseCodeError.
    """
    seconds = TIMEOUT_SECONDS
    try:
        with deadline(seconds), redirect_stdout(sys.stderr):
            function = load_function(exercise, file, name)
        seconds = getattr(function, "patience", seconds)
        with deadline(seconds), redirect_stdout(sys.stderr):
            return function and function(*arguments)
    except Wrong:
        raise
    except DeadlineExceeded:
        cause = _("{file} took more than {seconds} seconds.")
        raise ExerciseCodeError(cause.format(file=file, seconds=seconds)) from None
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename.endswith(file)]
        where = f"{file}:{lines[-1]}" if lines else file
        cause = _("{file} failed with {error}")
        raise ExerciseCodeError(cause.format(file=where, error=repr(error)[:300])) from None


def _as_picture(value: object) -> Picture | None:
    """Return the value if it is a picture. A malformed one would make results.json unreadable."""
    try:
        picture: Picture | None = msgspec.convert(msgspec.to_builtins(value), Picture | None)
    except msgspec.ValidationError, TypeError:
        return None
    return picture


def run_checker(exercise: Exercise, file: str, attempt: Attempt) -> None:
    """Run a custom checker. Raise Mismatch if it objects, or ExerciseCodeError if it fails."""
    try:
        result = call_function(exercise, file, "check", _private_copy(attempt))
    except Wrong as wrong:
        difference = None
        if wrong.at:
            text = attempt.written.get(wrong.file, "") if wrong.file else attempt.output
            difference = Difference(excerpt(text, wrong.at), None, wrong.file or "")
        picture = _as_picture(wrong.picture)
        raise Mismatch(str(wrong), difference, picture, share=wrong.share) from None
    if result is not None:
        cause = _("{file} returned a value. It must return nothing, or raise Wrong.")
        raise ExerciseCodeError(cause.format(file=file))


def draw_picture(exercise: Exercise, attempt: Attempt) -> Picture | None:
    """Return what the exercise's picture.py draws, or None if it is missing or fails."""
    try:
        return _as_picture(call_function(exercise, "picture.py", "draw", _private_copy(attempt)))
    except Wrong, ExerciseCodeError:
        return None


def _private_copy(attempt: Attempt) -> Attempt:
    """Copy the attempt, so that a checker cannot change the next student's case."""
    return msgspec.structs.replace(
        attempt,
        files=dict(attempt.files),
        expected_files=dict(attempt.expected_files),
        expected_value=copy.deepcopy(attempt.expected_value),
    )
