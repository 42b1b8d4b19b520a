import errno

import pytest

from grader.course.model import Checker
from grader.running.observation import Access, Exceeded, Refusal
from tests.judging.by_hand import case, crash, judged, observed

TWO = case(stdout="2")
REFUSED = Refusal(Access.READ, "/etc/hosts")


@pytest.mark.parametrize("access", Access)
def test_a_failure_after_a_refusal_is_in_doubt(access):
    result = judged(TWO, observed("3", refusals=[Refusal(access, "this")]))
    assert result.verdict == "wrong_answer"
    assert result.doubt.startswith("The sandbox did not let the program")
    assert result.doubt.endswith("this.")


def test_a_pass_is_never_in_doubt():
    result = judged(TWO, observed("2", refusals=[REFUSED]))
    assert (result.verdict, result.doubt) == ("passed", "")


def test_reaching_for_the_answers_earns_no_doubt():
    refusals = [REFUSED, Refusal(Access.READ, "/course/1.out", is_private=True)]
    assert judged(TWO, observed("3", refusals=refusals)).doubt == ""


@pytest.mark.parametrize(
    "observation",
    [
        observed(crash(PermissionError(errno.EACCES, "Permission denied")), exit_status=1),
        observed(stderr=b"hello\nfopen: Permission denied\n", exit_status=1),
    ],
)
def test_a_refusal_may_show_only_in_what_the_program_says(observation):
    doubt = judged(TWO, observation).doubt
    assert "perhaps by the sandbox" in doubt
    assert doubt.endswith("Permission denied")


@pytest.mark.parametrize(
    "observation",
    [
        observed("3"),
        observed(crash(KeyError(1)), exit_status=1),
        observed(exceeded=Exceeded.TIME),
    ],
)
def test_an_ordinary_failure_is_not_in_doubt(observation):
    result = judged(TWO, observation)
    assert result.verdict != "passed"
    assert result.doubt == ""


@pytest.mark.parametrize(
    "error, subject, path",
    [
        (ModuleNotFoundError(), "helper", "old/Helper.py"),
        (FileNotFoundError(), "C:\\labs\\words.txt", "data/words.txt"),
    ],
)
def test_a_missing_file_is_in_doubt_only_if_it_was_handed_in(error, subject, path):
    observation = observed(crash(error, subject=subject), exit_status=1)
    assert f"{path} was handed in" in judged(TWO, observation, judge={"handed_in": [path]}).doubt
    assert judged(TWO, observation, judge={"handed_in": ["a.py"]}).doubt == ""


@pytest.mark.parametrize(
    "checker, expected, output, is_in_doubt",
    [
        (Checker(), "98.6 F", "98.60000000000001 F", True),
        (Checker(), "98.60000000000001 F", "98.6 F", True),
        (Checker(), "98.6 F", "98.60000000000001 C", False),
        (Checker(), "98.6 F", "98.60000001000000 F", False),
        (Checker(), "98.6 F", "98.60 F", False),
        (Checker("exact"), "98.6 F", "98.60000000000001 F", False),
        (Checker(tolerance=0), "98.6 F", "98.60000000000001 F", False),
    ],
)
def test_a_floats_last_digits(checker, expected, output, is_in_doubt):
    result = judged(case(stdout=expected, checker=checker), observed(output))
    assert result.verdict == "wrong_answer"
    assert ("last digits" in result.doubt) == is_in_doubt
