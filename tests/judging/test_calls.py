from collections import Counter

import pytest

from grader.course.model import Checker
from grader.running.stimulus import UnitTest
from tests.judging.by_hand import CALL, case, crash, judged, observed, returns

TEXT = Checker()


@pytest.mark.parametrize(
    "checker, expected, value",
    [
        (TEXT, "{1: (2, 3), 4: {5}}", {4: frozenset([5]), 1: (2, 3)}),
        (TEXT, "{'a': 2}", Counter("aa")),
        (TEXT, '[2.0, b"x", None, 1j, "å"]', [2, b"x", None, 1j, "å"]),
        (TEXT, str(2**200), 2**200),
        (Checker(tolerance=1e-9), "[0.3]", [0.1 + 0.2]),
        (Checker("lines"), "[[1], [2]]", [[2], [1]]),
    ],
)
def test_a_returned_value(checker, expected, value):
    call = case(call="f()", returns=expected, checker=checker)
    assert judged(call, observed(CALL, returns(value))).verdict == "passed"
    assert judged(call, observed(CALL, returns([7]))).verdict == "wrong_answer"


@pytest.mark.parametrize(
    "checker, expected, value, message",
    [
        (TEXT, "1", True, "Expected 1 (int), but got True (bool)."),
        (TEXT, "1", 1.0, "Expected 1 (int), but got 1.0 (float)."),
        (TEXT, "(1,)", [1], "Expected (1,) (tuple), but got [1] (list)."),
        (TEXT, "1", object(), "Expected 1 (int), but got <object object> (object)."),
        (TEXT, "[1, 2]", [1], "Expected a length of 2, but got 1."),
        (TEXT, "[1, 2]", [2, 1], "Expected “[1, 2]”, but got “[2, 1]”."),
        (Checker("lines"), "[1, 2]", [2], "1 is missing."),
        (Checker("lines"), "[1, 2]", [2, 2], "2 comes too many times."),
        (Checker("lines"), "[1, 2]", [2, 3], "3 should not be there."),
    ],
)
def test_a_wrong_value_is_explained(checker, expected, value, message):
    call = case(call="f()", returns=expected, checker=checker)
    result = judged(call, observed(CALL, returns(value)))
    assert (result.verdict, result.message) == ("wrong_answer", message)


def test_the_value_is_the_output_and_what_was_printed_is_dialogue():
    result = judged(case(call="f()", returns="'a'"), observed("1\n", CALL, "2\n", returns("a")))
    assert (result.verdict, result.output, result.dialogue) == ("passed", "'a'", "1\n2\n")


def test_only_what_the_call_prints_is_judged():
    call = case(call="f()", stdout="hello")
    assert judged(call, observed("test\n", CALL, "hello\n", returns(None))).verdict == "passed"
    assert judged(call, observed("hello\n", CALL, returns(None))).verdict == "wrong_answer"


def test_expressions_after_the_call():
    call = case(setup="a = [2, 1]", call="f(a)", after={"a": "[1, 2]"})
    assert judged(call, observed(CALL, returns(None, [1, 2]))).verdict == "passed"
    for wrong in (returns(None, [2, 1]), returns(None)):
        result = judged(call, observed(CALL, wrong))
        assert result.verdict == "wrong_answer"
        assert result.message.startswith("After the call, a is wrong. Expected")


@pytest.mark.parametrize("events", [[], [CALL], [CALL, crash(SystemExit(0), "call")]])
def test_leaving_the_program_is_not_returning_none(events):
    result = judged(case(call="f()", returns="None"), observed(*events))
    assert result.verdict == "runtime_error"
    assert result.message == "The program exited before the function returned."


def raising(error, **facts):
    """The harness ends a call that was allowed to raise with a crash and a return."""
    return observed(CALL, crash(error, "call", **facts), returns(None))


@pytest.mark.parametrize(
    "expected, observation, message",
    [
        ("KeyError", raising(KeyError()), ""),
        ("LookupError", raising(KeyError()), ""),
        ("IOError", raising(OSError()), ""),
        ("AttributeError", raising(AttributeError("property has no setter"), frames=[]), ""),
        ("KeyError", raising(LookupError()), "to be raised, but got LookupError."),
        ("KeyError", observed(CALL, returns([7])), "to be raised, but the call returned [7]."),
    ],
)
def test_an_expected_exception(expected, observation, message):
    result = judged(case(call="f()", raises=expected), observation)
    assert result.verdict == ("wrong_answer" if message else "passed")
    assert result.message.endswith(message)


@pytest.mark.parametrize(
    "expected, error",
    [
        ("NameError", NameError("name 'f' is not defined")),
        ("Exception", NameError("name 'f' is not defined")),
        ("TypeError", TypeError("f() takes 0 positional arguments but 1 was given")),
        ("AttributeError", AttributeError("'NoneType' object has no attribute 'pop'")),
        ("Exception", AttributeError("'Stack' object has no attribute 'pop'")),
        ("Exception", TypeError("unsupported operand type(s) for +")),
    ],
)
def test_an_exception_counts_only_if_the_students_code_raised_it(expected, error):
    call = case(call="f()", raises=expected)
    assert judged(call, raising(error, frames=[])).verdict == "runtime_error"
    assert judged(call, raising(error)).verdict == "passed"


def test_an_exception_on_import_is_not_the_expected_one():
    observation = observed(crash(KeyError(), "import"), exit_status=1)
    assert judged(case(call="f()", raises="KeyError"), observation).verdict == "runtime_error"


@pytest.mark.parametrize(
    "events, verdict, message",
    [
        ([CALL, returns(True)], "passed", ""),
        (
            [CALL, returns(("failed", "assert <A at 0x7f> == 2\nmore"))],
            "wrong_answer",
            "The test failed: assert <A> == 2",
        ),
        ([CALL, returns(None)], "wrong_answer", "The test was skipped"),
        ([CALL, returns(("broken", "no numpy"))], "grader_error", "The test file cannot be run"),
        ([], "grader_error", "pytest could not be started."),
    ],
)
def test_a_teachers_unit_test(events, verdict, message):
    test = UnitTest(id="t.py::test", arguments=(), index=0, variants=1, files={}, pytest="9")
    result = judged(case(call="# t.py::test", test=test), observed(*events))
    assert result.verdict == verdict
    assert result.message.startswith(message)
