"""This module decides whether a program that ended normally gave the right answer."""

import re
from collections.abc import Iterator

from msgspec import structs

from grader.course.expected import literals
from grader.course.model import Case, Checker, Exercise
from grader.judging import dialogue, exercise_code
from grader.judging.comparing import values
from grader.judging.comparing.decoding import Opaque, from_json
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.showing import show
from grader.judging.comparing.texts import compare_texts, normalise
from grader.running.observation import Events, Observation, read_events
from grader.text import clip, decode
from grader.toolkit import Attempt
from grader.translation import _
lazy from grader.judging import unit_tests
lazy from grader.judging.comparing.examples import check_example

_LONG_DECIMAL = re.compile(r"\.[0-9]{12}")


def blank_attempt(case: Case) -> Attempt:
    """Return an attempt with the case's input and expected answer, but no answer of its own."""
    return Attempt(
        args=list(case.args),
        seed=case.seed,
        stdin=case.stdin,
        files=case.files,
        setup=case.setup,
        call=case.call,
        expected=case.stdout or "",
        expected_files=case.output_files,
        expected_value=None if case.returns is None else literals.parse(case.returns),
    )


def attempts(exercise: Exercise, case: Case, run: Observation, events: Events) -> Iterator[Attempt]:
    """Yield an attempt for each way to tell the answer from the prompts, the likeliest first."""
    for output in dialogue.possible_answers(case, run, events, exercise.spec.dialogue):
        attempt = blank_attempt(case)
        attempt.output = output
        attempt.written = {name: normalise(decode(data)) for name, data in run.written.items()}
        if events.returned:
            attempt.returned = from_json(events.returned.value, literals.class_names(case.returns))
            for name, encoded in zip(case.after, events.returned.after, strict=False):
                attempt.after[name] = from_json(encoded, literals.class_names(case.after[name]))
        yield attempt


def likeliest_attempt(exercise: Exercise, case: Case, run: Observation) -> Attempt:
    return next(attempts(exercise, case, run, read_events(run.report)))


def check_answer(exercise: Exercise, case: Case, attempt: Attempt) -> None:
    """Raise Mismatch if the answer is wrong, or ExerciseCodeError if the checker fails."""
    if case.test:
        unit_tests.check_outcome(attempt.returned)
    for name in case.output_files:
        if name not in attempt.written:
            raise Mismatch(_("The program wrote no file named {name}.").format(name=name))
    if case.checker.is_custom:
        _check_by_own_checker(exercise, case, attempt)
    elif case.checker.name == "doctest":
        check_example(case, attempt)
    else:
        if case.returns is not None:
            values.compare_values(case.checker, attempt.returned, case.returns)
        _check_printed_at_all(case, attempt)
        if case.stdout is not None:
            check_text(case.checker, attempt.output, case.stdout)
        for name, expected in case.output_files.items():
            check_text(case.checker, attempt.written[name], expected, name)
        _check_after(case.checker, case, attempt)


def _check_by_own_checker(exercise: Exercise, case: Case, attempt: Attempt) -> None:
    built_in = structs.replace(case.checker, name="text")
    try:
        exercise_code.run_checker(exercise, case.checker.name, attempt)
    except Mismatch as mismatch:
        # A partly right answer must not earn what a wholly right one would lose here.
        if mismatch.share:
            _check_after(built_in, case, attempt)
        raise
    _check_after(built_in, case, attempt)


def _check_printed_at_all(case: Case, attempt: Attempt) -> None:
    should_print = case.returns is None and attempt.expected.strip()
    if should_print and attempt.returned is not None and not attempt.output.strip():
        message = _("The function should print its answer, but only returned {value}.")
        raise Mismatch(message.format(value=clip(show(attempt.returned), 60)))


def check_text(checker: Checker, actual: str, expected: str, subject: str = "") -> None:
    """Raise Mismatch if the texts disagree, or ExerciseCodeError if a pattern is too slow."""
    try:
        compare_texts(checker, actual, expected, subject)
    except TimeoutError, MemoryError:
        cause = _("The exercise's pattern is too slow on this output, and must be made simpler.")
        raise exercise_code.ExerciseCodeError(cause) from None


def _check_after(checker: Checker, case: Case, attempt: Attempt) -> None:
    for name, expected in case.after.items():
        actual = attempt.after.get(name, Opaque("missing"))
        values.compare_values(checker, actual, expected, name)


def differs_in_last_digits(exercise: Exercise, case: Case, attempt: Attempt) -> bool:
    """Tell whether an answer's only fault is 98.60000000000001 for 98.6, or the reverse."""
    checker = case.checker
    if checker.is_custom or checker.name == "exact" or checker.tolerance is not None:
        return False
    both = attempt.output, *attempt.written.values(), attempt.expected, *case.output_files.values()
    if not any(_LONG_DECIMAL.search(text) for text in both):
        return False
    lenient = structs.replace(checker, tolerance=1e-13, relative=True)
    try:
        check_answer(exercise, structs.replace(case, checker=lenient), attempt)
    except Mismatch:
        return False
    return True
