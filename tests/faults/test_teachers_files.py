"""A fault in the teacher's files is never the student's failure."""

import pytest

from grader.errors import SpecError
from grader.judging import exercise_code
from tests.support import QUEENS, cli, first_is_quick, grade, write

ECHO = "import sys\nsys.stdout.write(sys.stdin.read() + open('map.dat', newline='').read())"


def test_files_with_bom_and_crlf(one_case):
    files = {"a.in": "å 1\n", "a.dat": "x\no\n", "a.out": "å 1\nx\no\n"}
    saved = {name: text.replace("\n", "\r\n").encode("utf-8-sig") for name, text in files.items()}
    case = "{stdin: {file: a.in}, files: {map.dat: {file: a.dat}}, stdout: {file: a.out}}"
    course = one_case(case, "checker: exact", saved)
    [loaded] = course.exercises[0].cases
    assert [loaded.stdin, loaded.files["map.dat"], loaded.stdout] == list(files.values())
    assert grade(course, ECHO).status == "passed"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_other_encodings_are_named(one_case, encoding):
    with pytest.raises(SpecError, match=r"a\.out:1: not UTF-8.*UTF-16"):
        one_case("{stdout: {file: a.out}}", files={"a.out": "2 öar\n".encode(encoding)})


@pytest.mark.parametrize("typed", ["010", "no", "0", "1.50", "12:30", "null", "~", "1e3", "[a, 1]"])
def test_text_is_kept_as_typed(one_case, typed):
    [case] = one_case(f"stdout: {typed}").exercises[0].cases
    assert case.stdout == typed


def test_a_misspelt_key_stops_everything(tmp_path):
    files = {"exercises/q/exercise.yaml": QUEENS.replace("stdout", "stdot"), "c/a/queens.py": ""}
    done = cli("grade", "c", cwd=write(tmp_path, files))
    assert done.returncode == 2
    assert "exercise.yaml:7: unknown key “stdot”; did you mean “stdout”?" in done.stderr
    assert not (tmp_path / "report").exists()


CHECKERS = {
    "def check(attempt):\n    1 / 0": "checker.py:2 failed with ZeroDivisionError",
    "def check(attempt):\n    exit(0)": "SystemExit",
    "def check(attempt):\n    return False": "must return nothing",
    "def chekc(attempt):\n    pass": "no attribute 'check'",
    "import no_such_module": "no_such_module",
    "def check(attempt):\n    while True:\n        pass": "took more than",
    "import time\ndef check(attempt):\n    time.sleep(60)": "took more than",
}


@pytest.mark.parametrize("checker", first_is_quick(CHECKERS), ids=range(len(CHECKERS)))
def test_faulty_checker(one_case, monkeypatch, checker):
    monkeypatch.setattr(
        exercise_code, "TIMEOUT_SECONDS", 0.3 if "took" in CHECKERS[checker] else 10
    )
    result = grade(one_case("{checker: checker.py}", files={"checker.py": checker}), "print(2)")
    assert (result.status, result.cases[0].verdict) == ("grader_error", "grader_error")
    assert CHECKERS[checker] in result.cases[0].message


def test_a_faulty_picture_changes_nothing(one_case):
    course = one_case("{stdout: 2}", files={"picture.py": "def draw(attempt):\n    return 1"})
    [case] = grade(course, "print(3)").cases
    assert (case.verdict, case.picture) == ("wrong_answer", None)
