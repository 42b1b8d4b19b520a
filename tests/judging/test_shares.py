import pytest

from grader.course.model import Checker
from tests.judging.by_hand import CALL, case, judged, observed, returns

SOURCE = """
from grader.toolkit import Wrong

def check(attempt):
    raise Wrong("Nearly.", share=attempt.returned)
"""


def result_of(share, left=1):
    call = case(call="f()", after={"left": "1"}, checker=Checker("partly.py"))
    return judged(call, observed(CALL, returns(share, left)), code={"partly.py": SOURCE})


def test_a_checker_gives_part_of_the_points():
    result = result_of(0.75)
    assert (result.verdict, result.message, result.share) == ("wrong_answer", "Nearly.", 0.75)


@pytest.mark.parametrize("share", [1, 75, -0.1, float("nan"), "half"])
def test_a_share_outside_the_range_is_the_teachers_fault(share):
    result = result_of(share)
    assert (result.verdict, result.share) == ("grader_error", 0)


def test_a_wrong_value_after_the_call_loses_the_share():
    result = result_of(0.75, left=2)
    assert result.message.startswith("After the call, left is wrong.")
    assert result.share == 0
