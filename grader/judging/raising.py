"""This module decides whether a call raised the exception that its case asks for."""

import builtins

from grader.course.model import Case
from grader.judging.comparing.differences import Mismatch
from grader.judging.comparing.showing import show
from grader.running.observation import Crash
from grader.toolkit import Attempt
from grader.translation import _

_ANY_EXCEPTION = ("Exception", "BaseException")
_SIGNS_OF_NO_CALL = {
    "NameError": ("",),
    "TypeError": (
        " argument",
        "is not callable",
        "is not subscriptable",
        "has no len",
        "'NoneType'",
    ),
    "AttributeError": ("'NoneType'",),
}


def is_from_missing_code(crash: Crash, expected: str | None) -> bool:
    """Tell whether the call itself failed, as the student's function is missing or does not fit.

    A crash in no line of the student's may still be the right one, as for a property with no
    setter.
    """
    if crash.frames:
        return False
    kind, message = crash.classes[0], crash.message
    if any(sign in message for sign in _SIGNS_OF_NO_CALL.get(kind, ())):
        return True
    lacks_method = kind == "AttributeError" and "has no attribute" in message
    lacks_operator = kind == "TypeError" and "abstract" not in message
    return expected in _ANY_EXCEPTION and (lacks_method or lacks_operator)


def check_raised(case: Case, crash: Crash | None, attempt: Attempt) -> None:
    """Raise Mismatch unless the call raised the case's exception, or a subclass of it."""
    assert case.raises
    if not crash:
        message = _("Expected {exception} to be raised, but the call returned {value}.")
        raise Mismatch(message.format(exception=case.raises, value=show(attempt.returned)))
    # IOError is another name for OSError.
    proper_name = getattr(getattr(builtins, case.raises, None), "__name__", case.raises)
    if {case.raises, proper_name}.isdisjoint(crash.classes):
        message = _("Expected {exception} to be raised, but got {actual}.")
        raise Mismatch(message.format(exception=case.raises, actual=crash.classes[0]))
