"""This module judges what the examples of a doctest showed."""

import re
lazy import doctest

from msgspec import structs

from grader.course.expected import literals
from grader.course.model import Case, Checker
from grader.judging.comparing.decoding import Opaque
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.texts import compare_texts, normalise
from grader.judging.comparing.values import compare_values
from grader.text import clip
from grader.toolkit import Attempt, Instance
from grader.translation import _

_DIRECTIVE = re.compile(r"#\s*doctest:([^\n'\"]*)$", re.MULTILINE)


def _tidied(text: str) -> str:
    """Expand the tabs, as doctest does in its file, and drop the space that nobody can see."""
    return "\n".join(line.expandtabs().rstrip(" ") for line in text.split("\n")).rstrip("\n")


def _passes_by_directive(source: str, actual: str, expected: str) -> bool:
    flags = 0
    for name in re.findall(r"\+(\w+)", " ".join(_DIRECTIVE.findall(source))):
        flags |= doctest.OPTIONFLAGS_BY_NAME.get(name, 0)
    if not flags:
        return False
    flags |= doctest.DONT_ACCEPT_TRUE_FOR_1
    return doctest.OutputChecker().check_output(expected + "\n", actual + "\n", flags)


def _is_comparable(value: object, expected: str) -> bool:
    """Tell whether both are plain data. With an object, the example may be about its repr."""
    try:
        parts = literals.parts_of([value, literals.parse(expected)])
    except literals.LiteralError:
        return False
    return value is not None and not any(isinstance(part, Instance | Opaque) for part in parts)


def _compare_printed(checker: Checker, actual: str, expected: str) -> None:
    # The first comparison has the clearer messages, and the second sees the spaces too.
    compare_texts(structs.replace(checker, name="text"), actual, expected)
    if checker.tolerance is None:
        compare_texts(structs.replace(checker, name="exact"), actual, expected)


def _check_message(case: Case, output: str, expected: str) -> None:
    """Compare an exception's message, which ends the output. Its class is judged elsewhere."""
    last_lines = "\n".join(output.split("\n")[-expected.count("\n") - 1 :])
    actual, wanted = (text.partition(":")[2].lstrip(" ") for text in (last_lines, expected))
    if _passes_by_directive(case.call, actual, wanted):
        return
    try:
        _compare_printed(case.checker, actual, wanted)
    except Mismatch as mismatch:
        message = _("The exception's message should be “{expected}”, but is “{actual}”.")
        message = message.format(expected=clip(wanted, 200), actual=clip(actual, 200))
        raise Mismatch(message, mismatch.difference) from None


def check_example(case: Case, attempt: Attempt) -> None:
    """Raise Mismatch unless the examples showed the expected text, or a value that equals it."""
    if case.stdout is None:
        return
    actual, expected = _tidied(attempt.output), _tidied(normalise(case.stdout))
    if case.raises:
        _check_message(case, actual, expected)
    elif actual == expected or _passes_by_directive(case.call, actual, expected):
        return
    elif _is_comparable(attempt.returned, expected):
        compare_values(case.checker, attempt.returned, expected)
    elif not actual:
        message = _("Expected {expected}, but nothing was returned or printed.")
        raise Mismatch(message.format(expected=clip(expected, 60)))
    else:
        _compare_printed(case.checker, actual, expected)
