"""pytest in a student's kit."""

import subprocess
import sys

import pytest

from tests.support import cli, write

COUNTING_CHECKER = """\
from grader.toolkit import Wrong
def check(attempt):
    with open("checked.log", "a") as log:
        log.write(attempt.stdin)
    if int(attempt.output) != 2 * int(attempt.stdin):
        raise Wrong("That is not twice as much.")
"""
COURSE = {
    "course.yaml": "",
    "double/checker.py": COUNTING_CHECKER,
    "double/exercise.yaml": """
id: 1.10
title: Double
module: double
checker: checker.py
cases:
  - {name: zero, stdin: 0}
  - {name: "two [2]", stdin: 2}
  - {name: secret, stdin: 7654321, hidden: true}
""",
    "later/exercise.yaml": "{id: 2, title: Later, module: later, cases: [{stdout: 1}]}",
    "later/conftest.py": "raise SystemError('The course is not for pytest to collect.')",
}


def run_pytest(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-pno:xdist", "-pno:hypothesispytest", *arguments],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


@pytest.fixture
def kit(tmp_path):
    course = write(tmp_path / "course", COURSE)
    assert cli("handout", tmp_path / "kit", "--exercises", course).returncode == 0
    own = {"double.py": "print(input())\n", "test_own.py": "def test_own(): pass\n"}
    return write(tmp_path / "kit", own | {"exercises/later/conftest.py": "1/0"})


def test_each_case_is_a_test_with_our_feedback_from_one_batch(kit):
    ran = run_pytest(kit)
    assert ran.returncode == 1
    assert "1 failed, 2 passed, 1 skipped" in ran.stdout
    assert "That is not twice as much." in ran.stdout
    assert (kit / "checked.log").read_text() == "02"


@pytest.mark.slow
def test_collecting_runs_nothing_and_its_ids_can_be_run(kit):
    ids = [line for line in run_pytest(kit, "--co", "-q").stdout.splitlines() if "yaml" in line]
    assert ids == [
        f"exercises/course.yaml::{id_}" for id_ in ("1.10::zero", "1.10::two [2]", "2::1")
    ]
    assert not (kit / "checked.log").exists()
    assert "1 failed in" in run_pytest(kit, ids[1]).stdout
    assert "1 passed, 3 deselected" in run_pytest(kit, "-k", "double and zero").stdout


@pytest.mark.slow
def test_a_course_elsewhere_with_hidden_and_required_parts(tmp_path):
    required = COURSE["later/exercise.yaml"].replace("cases", "required: true, cases")
    course = write(tmp_path / "course", COURSE | {"later/exercise.yaml": required})
    work = write(tmp_path / "work", {"double.py": "print(input())\n"})
    ran = run_pytest(work, "-o", f"grader_exercises={course}")
    assert "3 failed, 1 passed" in ran.stdout
    assert "This case is hidden." in ran.stdout
    assert "No program was handed in." in ran.stdout
    assert "7654321" not in ran.stdout


@pytest.mark.slow
def test_other_projects_load_only_the_switch(tmp_path):
    test = """\
import sys
def test_it():
    assert {n for n in sys.modules if n.startswith("grader")} == {"grader", "grader.pytest_plugin"}
"""
    course = {f"exercises/{name}": text for name, text in COURSE.items() if "conftest" not in name}
    write(tmp_path, course | {"test_it.py": test, "double.py": "print(0)\n"})
    assert "= 1 passed in" in run_pytest(tmp_path).stdout
    assert "1 passed" in run_pytest(tmp_path, "--grader", "-k", "zero").stdout
