"""This module tries an exercise's checkers on answers that are broken in the usual ways."""

import re
import string
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from grader.authoring.conversation_trials import try_conversations
from grader.course.cases import SEARCHING_CHECKERS
from grader.course.document import read_text
from grader.course.model import Case, Exercise
from grader.judging import answers
from grader.judging.comparing.decoding import Opaque
from grader.judging.comparing.differences import Mismatch
from grader.judging.exercise_code import ExerciseCodeError
from grader.toolkit import Attempt
from grader.translation import _

_ALPHABETS = (string.digits, string.ascii_lowercase, string.ascii_uppercase)
_SHIFTED = str.maketrans("".join(_ALPHABETS), "".join(a[3:] + a[:3] for a in _ALPHABETS))
_ODD_WORDS = ("", "0", "-1", "999", "9" * 5000, "²", "1.5", "Z", "\0")
_LONGEST_WITH_ODD_WORDS = 100_000
"""Dozens of trials on each long answer would take minutes, and show no more than on short ones."""
_ODD_VALUES: tuple[Any, ...] = (None, -1, 10**30, "x", [], [[]], {}, Opaque("odd"))

RightAnswer = tuple[Case, Attempt]
"""A right answer is a case with what the reference solution did on it."""
Trial = tuple[str, Any]
"""A trial is the name of a way to break an answer, and the broken answer."""
_MAY_PASS = ""
"""An answer with this name may be right, but must not make the checker raise."""


def _broken_texts(text: str) -> Iterator[Trial]:
    yield _("empty"), ""
    yield _("garbled"), text.translate(_SHIFTED) + "\0¤ %s {0}\n"
    half = len(text.rstrip()) // 2
    # A decimal that loses only its last digits may still be within the checker's tolerance.
    is_rounded = "." in text.split()[-1] and re.fullmatch(r"[0-9.]+\s*", text[half:])
    yield _MAY_PASS if is_rounded else _("truncated"), text[:half]
    # One line that is said twice is still one answer, if the checker sees it so.
    yield _("repeated") if "\n" in text.strip() else _MAY_PASS, f"{text}\n{text}"
    words = list(re.finditer(r"\w+", text)) if len(text) <= _LONGEST_WITH_ODD_WORDS else []
    for word in words[:2] + words[2:][-2:]:
        for odd in _ODD_WORDS:
            yield _MAY_PASS, text[: word.start()] + odd + text[word.end() :]


def _broken_values(value: Any) -> Iterator[Trial]:
    yield _("garbled"), Opaque("garbled")
    for odd in _ODD_VALUES:
        yield _MAY_PASS, odd
    if isinstance(value, list | tuple) and value:
        yield _("empty"), value[:0]
        yield _("truncated"), value[: len(value) // 2]
        yield _("repeated"), value * 2
        for odd in _ODD_VALUES:
            yield _MAY_PASS, [odd, *value[1:]]
            yield _MAY_PASS, [*value[:-1], [odd, odd]]


def _trials(case: Case, right: Attempt) -> Iterator[Trial]:
    if case.checker.name == "doctest":
        if right.output.strip() and case.stdout is not None:
            yield _("empty"), structs.replace(right, output="", returned=None)
        return
    is_custom = case.checker.is_custom and not case.output_files
    if right.returned is not None and (case.returns or (is_custom and case.stdout is None)):
        for kind, value in _broken_values(right.returned):
            yield kind, structs.replace(right, returned=value)
    if right.output.strip() and (case.stdout is not None or (is_custom and not case.call)):
        for kind, text in _broken_texts(right.output):
            yield kind, structs.replace(right, output=text)
    for name, written in right.written.items():
        for kind, text in _broken_texts(written) if written.strip() else ():
            yield kind, structs.replace(right, written=right.written | {name: text})


def checker_fault(exercise: Exercise, case: Case, right: Attempt) -> str | None:
    """Describe the first broken form of the right answer that passes or makes the checker raise."""
    for kind, attempt in _trials(case, right):
        # Half of a long decimal is still within the tolerance.
        if not case.checker.is_custom and (kind == _MAY_PASS or case.checker.tolerance is not None):
            continue
        if case.checker.name in SEARCHING_CHECKERS and kind != _("empty"):
            continue
        try:
            answers.check_answer(exercise, case, attempt)
        except Mismatch as mismatch:
            if mismatch.share and kind == _("empty"):
                return _("case {name} gives points for an empty answer").format(name=case.name)
            continue
        except ExerciseCodeError as error:
            return _("case {name}, on a broken answer: {error}").format(name=case.name, error=error)
        if kind != _MAY_PASS:
            fault = _("case {name} passes an answer that is {kind}")
            return fault.format(name=case.name, kind=kind)
    return None


def _passes(exercise: Exercise, case: Case, attempt: Attempt) -> bool:
    try:
        answers.check_answer(exercise, case, attempt)
    except Mismatch:
        return False
    return True


def _says_everything_fault(exercise: Exercise, right: list[RightAnswer]) -> str | None:
    """Describe the fault if one output, with all that students can read, passes every case."""
    known = [read_text(file) for file in sorted(exercise.folder.glob("statement*.md"))]
    for case, answer in right:
        if not case.hidden:
            known += [answer.output, *answer.written.values()]
    # It is said twice, so that any two answers come in either order.
    everything = "\n".join(known + known)
    for case, _answer in right:
        attempt = answers.blank_attempt(case)
        attempt.output, attempt.written = everything, dict.fromkeys(case.output_files, everything)
        try:
            if case.steps or case.exit_status or not _passes(exercise, case, attempt):
                return None
        except ExerciseCodeError as error:
            return _("case {name}, on a broken answer: {error}").format(name=case.name, error=error)
    return _(
        "a program that prints every public answer passes all cases; add a hidden case with a new "
        "answer, or use “sentences” if there are only a few answers"
    )


def _try_answers(exercise: Exercise, right: list[RightAnswer]) -> tuple[bool, str]:
    """Try all but the conversations. The text is empty if there was nothing to try."""
    for case, answer in right:
        if fault := checker_fault(exercise, case, answer):
            return False, fault
    tried = [case for case, answer in right if next(_trials(case, answer), None)]
    searched = {
        (case.stdout, *case.output_files.values())
        for case in tried
        if case.checker.name in SEARCHING_CHECKERS and (case.stdout or case.output_files)
    }
    if len(searched) > 1:
        if fault := _says_everything_fault(exercise, right):
            return False, fault
        return True, _("rejects empty answers, and a program that prints every public answer")
    if searched or any(case.checker.name == "doctest" for case in tried):
        return True, _("rejects empty answers")
    return True, _("rejects empty, garbled, truncated and repeated answers") if tried else ""


def try_checkers(exercise: Exercise, right: list[RightAnswer]) -> tuple[bool, str]:
    """Return whether the checkers reject broken forms of the right answers, and what was found."""
    findings = [_try_answers(exercise, right)]
    if any(case.steps for case, _answer in right):
        findings.append(try_conversations(exercise))
    if faults := [detail for is_sound, detail in findings if not is_sound]:
        return False, faults[0]
    details = [detail for _is_sound, detail in findings if detail]
    return True, "; ".join(details) or _("there is no printed or returned answer to break")
