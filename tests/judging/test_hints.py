import pytest

from grader.course.spec import HintSpec, Translated
from grader.results import Verdict
from grader.translation import set_language
from tests.judging.by_hand import CALL, case, crash, judged, observed, returns

TWO = case(stdout="2")


@pytest.mark.parametrize(
    "conditions, output, is_given",
    [
        ({}, "0", True),
        ({}, "2", False),
        ({"case": "1", "group": "main", "verdicts": [Verdict.WRONG_ANSWER]}, "0", True),
        ({"case": "other", "group": "main"}, "0", False),
        ({"case": "1", "group": "other"}, "0", False),
        ({"verdicts": [Verdict.TIME_LIMIT]}, "0", False),
        ({"answer": "0"}, "Found 0.", True),
        ({"answer": "none"}, "NONE", True),
        ({"answer": "0"}, "10", False),
        ({"answer": "1"}, "-1", False),
    ],
)
def test_a_hint_needs_a_failure_and_all_of_its_conditions(conditions, output, is_given):
    result = judged(TWO, observed(output), hints=[HintSpec(text="Look.", **conditions)])
    assert result.hints == (["Look."] if is_given else [])
    assert result.is_known_result == (is_given and "answer" in conditions)


def test_the_most_specific_hint_comes_first():
    hints = [HintSpec(text="General."), HintSpec(text="Zero.", answer="0")]
    result = judged(TWO, observed("0", crash(IndexError()), exit_status=1), hints=hints)
    assert [hint.split()[0] for hint in result.hints] == ["Zero.", "An", "General."]


def test_a_hint_is_in_the_readers_language():
    set_language("sv")
    hints = [HintSpec(text=Translated(en="Look.", sv="Titta."))]
    assert judged(TWO, observed("0"), hints=hints).hints == ["Titta."]


def test_printing_instead_of_returning():
    [hint] = judged(case(call="f()", returns="2"), observed(CALL, "2\n", returns(None))).hints
    assert "print instead of return" in hint


def test_the_language_is_told_about_the_case_and_the_students_files():
    missing = observed(crash(FileNotFoundError(), subject="x.dat"), exit_status=1)
    assert "has map.dat" in judged(case(files={"map.dat": ""}, stdout="2"), missing).hints[0]
    hidden = observed(crash(AttributeError("module 'random' has no randint")), exit_status=1)
    assert "random.py hides" in judged(TWO, hidden, judge={"shadowed": ["random"]}).hints[0]


def traceback(lines, depth=0):
    frames = [("a.py", line, "f") for line in lines]
    observation = observed(crash(ValueError(), frames=frames, depth=depth), exit_status=1)
    return judged(TWO, observation, judge={"sources": {"a.py": "one\n  two\nthree"}}).traceback


def test_a_traceback_shows_the_lines_that_exist():
    assert [frame.code for frame in traceback([1, 2, 0, 9])] == ["one", "two", "", ""]


def test_a_recursion_is_folded():
    frames = traceback([1, *[2, 3] * 50], depth=121)
    assert [(f.line, f.cycle, f.repeats) for f in frames] == [(1, 1, 0), (2, 1, 0), (3, 2, 59)]


def test_a_recursion_without_a_pattern_loses_its_middle():
    frames = traceback(range(1, 101))
    assert [frame.line for frame in frames] == [1, 2, 3, 97, 98, 99, 100]
    assert frames[2].left_out == 93
