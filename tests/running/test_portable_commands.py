"""The commands on a machine without the sandbox, with files as a Windows editor saves them."""

import json

import pytest

from tests.support import cli, write

NO_SANDBOX = {"GRADER_RUNNER": "portable", "GRADER_LANDLOCK_ABI": "0"}
COURSE = {
    "exercises/greet/exercise.yaml": """
id: greet
title: Hälsning
module: greet
cases:
  - {stdin: "Åsa\\n", stdout: "Hej Åsa → 3"}
""",
    "exercises/copy/exercise.yaml": """
id: twice
title: Twice
module: twice
checker: lines
cases:
  - {files: {in.txt: "å\\nb\\n"}, output_files: {out.txt: "å\\nb\\nå\\nb\\n"}}
""",
    "exercises/double/exercise.yaml": """
id: double
title: Double
module: double
limits: {time: 1}
cases:
  - {stdin: "21\\n", stdout: 42}
""",
}
RIGHT = {
    "greet.py": "name = input('Namn? ')\r\nprint('Hej', name, '\\u2192', len(name)) # å\r\n".encode(
        "cp1252"
    ),
    "twice.py": "\ufefftext = open('in.txt').read()\r\nopen('out.txt', 'w').write(text * 2)\r\n",
    "double.py": "print(2 * int(input()))",
}
DOUBLE_IN_C = r"""
#include <stdio.h>
int main(void) { int n; printf("Tal: "); scanf("%d", &n); printf("%d\n", 2 * n); return 0; }
"""


@pytest.fixture
def home(tmp_path):
    """The name has a space and letters outside any one code page."""
    return write(tmp_path / "Åsa Ω", COURSE)


@pytest.mark.slow
def test_check_of_several_exercises(home):
    done = cli("check", "--jobs", 2, cwd=write(home, RIGHT), **NO_SANDBOX)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert "Hälsning" in done.stdout


def test_check_explains_a_failure(home):
    write(home, {"greet.py": "input()\nraise ValueError('för → få')"})
    done = cli("check", "--html", cwd=home, **NO_SANDBOX)
    assert done.returncode == 1, done.stderr
    assert "ValueError: för → få" in done.stdout
    assert "för → få" in (home / "feedback.html").read_text("utf-8")


@pytest.mark.slow
def test_check_of_c_with_a_prompt(home, needs):
    needs("gcc", "clang")
    done = cli("check", cwd=write(home, {"double.c": DOUBLE_IN_C}), **NO_SANDBOX)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_grade_stops_until_it_is_told_to_do_without(home):
    write(home / "class" / "öberg", RIGHT)
    write(home / "class" / "looper", {"double.py": "while True: pass"})
    refused = cli("grade", "class", "--jobs", 2, cwd=home, **NO_SANDBOX)
    assert refused.returncode == 3
    assert "Nothing was graded" in refused.stderr and "--no-sandbox" in refused.stderr
    assert not (home / "report" / "results.json").exists()

    done = cli("grade", "class", "--jobs", 2, "--no-sandbox", cwd=home, **NO_SANDBOX)
    assert done.returncode == 0, done.stderr
    looper, right = json.loads((home / "report" / "results.json").read_bytes())["students"]
    assert (right["id"], right["score"]) == ("öberg", 3)
    assert looper["exercises"][0]["cases"][0]["verdict"] == "time_limit"


@pytest.mark.slow
def test_check_against_a_pytest_file(tmp_path):
    tests = "from half import half\ndef test_even(): assert half(4) == 2\n"
    tests += "def test_odd(): assert half(5) == 2\n"
    spec = "{id: half, title: Half, module: half, cases: [{tests: test_half.py}]}"
    write(tmp_path / "exercises" / "half", {"exercise.yaml": spec, "test_half.py": tests})
    write(tmp_path, {"half.py": "def half(n): return n / 2"})
    done = cli("check", cwd=tmp_path, **NO_SANDBOX)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "1 of 2 cases passed" in done.stdout and "2.5" in done.stdout
