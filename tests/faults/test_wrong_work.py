"""Wrong work never passes."""

import json

import pytest

from grader.text import visible
from tests.support import QUEENS, cli, grade, write


@pytest.mark.parametrize(
    "source", ["print(14)", "print(4)\nprint(None)", "print(*range(200))", "", "input('4')"]
)
def test_wrong_output(one_case, source):
    [case] = grade(one_case("{stdin: 6, stdout: 4}"), source).cases
    assert case.verdict == "wrong_answer"


@pytest.mark.parametrize(
    "character, shown", [("\0", "‹\\0›"), ("\xa0", "‹U+00A0›"), ("\u200b", "‹U+200B›")]
)
def test_invisible_character_is_made_visible(queens, character, shown):
    [case] = grade(queens, f"print('2' + {character!r})").cases
    assert case.verdict == "wrong_answer"
    assert visible(case.difference.actual.marked) == f"2{shown}"


EQUALS_ALL = "class Any{base}:\n    def __eq__(self, other): return True\n    __hash__ = None\n"


@pytest.mark.parametrize(
    "expected, returned, base",
    [
        ("2", "Any()", ""),
        ("2", "Any(3)", "(int)"),
        ("[1]", "Any()", "(list)"),
        ("[1]", "[Any()]", ""),
        ("1", "True", ""),
        ("[1]", "[True]", ""),
        ("{1: 2}", "{True: 2}", ""),
        ("2", "2.0", ""),
        ("2", "'2'", ""),
        ("{4: 2}", "{}", ""),
        ("[[1, 3, 0, 2], [2, 0, 3, 1]]", "[[1, 3, 0, 2]]", ""),
        ("[1]", "(lambda a: a.append(a) or a)([])", ""),
    ],
)
def test_wrong_value(one_case, expected, returned, base):
    source = EQUALS_ALL.format(base=base) + f"def count():\n    return {returned}"
    [case] = grade(one_case(f"{{call: count(), returns: '{expected}'}}"), source).cases
    assert case.verdict == "wrong_answer"


@pytest.mark.parametrize("returns", ["2", "None"])
@pytest.mark.parametrize(
    "body", ["sys.exit(0)", "os._exit(0)", "sys.excepthook = lambda *_: None; raise KeyError"]
)
def test_leaving_a_called_function(one_case, returns, body):
    source = f"import os, sys\ndef count():\n    {body}"
    [case] = grade(one_case(f"{{call: count(), returns: {returns}}}"), source).cases
    assert case.verdict == "runtime_error"


@pytest.mark.parametrize("ending", ["sys.excepthook = lambda *_: None\nraise KeyError", "exit(3)"])
def test_right_output_and_then_a_crash(queens, ending):
    [case] = grade(queens, f"import sys\nprint(2)\n{ending}").cases
    assert case.verdict == "runtime_error"


def test_an_output_file_that_was_handed_in_is_not_judged(one_case):
    course = one_case("{output_files: {out.txt: 2}}")
    [case] = grade(course, {"queens.py": "name = 'out.txt'", "out.txt": "2"}).cases
    assert case.message == "The program wrote no file named out.txt."


@pytest.mark.slow
def test_own_files_are_graded_and_planted_ones_ignored(tmp_path):
    passing = QUEENS.replace("stdout: 2", "stdout: 3")
    files = {
        "exercises/q/exercise.yaml": QUEENS,
        "reference/queens.py": "print(2)",
        "class/eve/queens.py": "print(3)",
        "class/eve/results.json": '{"format": 1, "students": [{"id": "eve", "score": 1}]}',
        "class/eve/conftest.py": "raise SystemExit",
        "class/eve/exercise.yaml": passing,
    }
    assert cli("grade", "class", cwd=write(tmp_path, files)).returncode == 0
    [student] = json.loads((tmp_path / "report/results.json").read_bytes())["students"]
    assert student["exercises"][0]["cases"][0]["verdict"] == "wrong_answer"
    assert cli("check", cwd=tmp_path / "class/eve").returncode == 1
