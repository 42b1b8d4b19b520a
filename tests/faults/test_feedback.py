"""The feedback that students ask for."""

import json

import pytest

from grader.text import visible
from tests.support import cli, grade, write


@pytest.mark.parametrize(
    "expected, printed",
    [("a b", "a b "), ("a b", "a\tb"), ("ab", "аb"), ("ab", "a\u200bb"), ("a", "a\u0338")],
)
def test_expected_and_actual_never_look_the_same(one_case, expected, printed):
    course = one_case(f"{{stdout: {expected}, checker: exact}}")
    [case] = grade(course, f"print({printed!r})").cases
    assert case.verdict == "wrong_answer"
    assert any(word in visible(case.message) for word in ("a space", "U+", "\\t"))


@pytest.mark.slow
@pytest.mark.parametrize("separator", ["\n", " ", "-"])
def test_the_part_that_differs_is_never_cut_away(one_case, tmp_path, separator):
    numbers = separator.join(map(str, range(9000)))
    one_case("{stdin: the-input, stdout: {file: a.out}}", files={"a.out": numbers})
    write(tmp_path, {"queens.py": f"print({numbers.replace('4567', '45x7')!r})"})
    shown = cli("check", cwd=tmp_path).stdout
    assert len(shown) < 5000
    assert "the-input" in shown
    assert "4567" in shown.partition("Your answer")[0].rpartition("Expected\n")[2]
    assert "45x7" in shown.partition("Your answer")[2]


@pytest.mark.slow
def test_input_at_top_level_of_a_called_module(one_case, tmp_path):
    one_case("{call: count(4), returns: 2}")
    write(tmp_path, {"c/a/queens.py": "def count(n):\n    return 2\nprint(count(input()))"})
    checked = cli("check", "c/a", cwd=tmp_path).stdout
    assert "crash" not in checked
    assert '__name__ == "__main__"' in " ".join(checked.split())
    cli("grade", "c", cwd=tmp_path)
    [student] = json.loads((tmp_path / "report/results.json").read_bytes())["students"]
    assert student["exercises"][0]["cases"][0]["verdict"] == "passed"


HINTS = {
    "def f():\n    f()\nf()": "The recursion does not end",
    "a = input()\nb = input()\nprint(a, b)": "asks for more input",
    "open('C:/Users/me/map.dat')": "This case has map.dat",
    "import numpy": "Only the standard library",
    "open('/etc/hostname')": "only its own folder",
}


@pytest.mark.parametrize("source", HINTS, ids=range(len(HINTS)))
def test_hints_for_common_crashes(one_case, source):
    [case] = grade(one_case("{stdin: 4, files: {map.dat: x}, stdout: 2}"), source).cases
    assert HINTS[source] in case.hints[0]


def test_hint_for_a_shadowed_module(queens):
    [case] = grade(queens, {"queens.py": "import random\nrandom.seed()", "random.py": ""}).cases
    assert "random.py hides" in case.hints[0]


def test_traceback_has_own_frames_with_repeats_folded(queens):
    source = (
        "import json\ndef a(n):\n    b(n)\ndef b(n):\n    a(n - 1) if n else json.loads('')\na(9)"
    )
    [case] = grade(queens, source).cases
    frames = [(f.file, f.line, f.function, f.cycle, f.repeats) for f in case.traceback]
    assert frames == [
        ("queens.py", 6, "<module>", 1, 0),
        ("queens.py", 3, "a", 1, 0),
        ("queens.py", 5, "b", 2, 9),
    ]
