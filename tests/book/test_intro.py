"""The introductory course: complete, short to write, and sound wherever students meet it."""

import re
import shutil

import pytest

from grader.course.loading import CourseFolder
from tests.support import ROOT, bundled, cli

COURSE = ROOT / "exercises/intro"
REFERENCE = ROOT / "reference/intro"
IDS = sorted(file.parent.name for file in COURSE.glob("*/exercise.yaml"))
LONGEST_SPEC = 25


@pytest.mark.parametrize("id_", IDS)
def test_an_exercise_is_complete_and_short(id_):
    exercise = bundled(id_, "exercises/intro")
    files = {file.name for file in exercise.folder.iterdir()}
    assert {"statement.en.md", "statement.sv.md", "starter.py"} <= files
    assert {name for name in files if name.endswith(".py")} == {"starter.py", *exercise.provided}
    assert {case.hidden for case in exercise.cases} == {True, False}
    assert len(list((REFERENCE / "alternatives" / id_).glob("*.*"))) >= 2
    assert len(list((REFERENCE / "wrong" / id_).glob("*.*"))) >= 4
    lines = (exercise.folder / "exercise.yaml").read_text("utf-8").splitlines()
    besides_steps = [line for line in lines if line and "{type: " not in line]
    assert len(besides_steps) <= LONGEST_SPEC


def test_every_exercise_is_in_one_assignment():
    assignments = CourseFolder(COURSE).assignments().values()
    assert sorted(id_ for assignment in assignments for id_ in assignment.exercises) == IDS


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"], ids=["default", "portable"])
def test_the_course_is_sound(gcc, runner):
    done = cli("verify", "--exercises", "intro", GRADER_RUNNER=runner)
    assert done.returncode == 0, done.stdout + done.stderr
    tried = re.findall(r"✓ (\w+/\S+):", done.stdout)
    solutions = (file.relative_to(REFERENCE).as_posix() for file in REFERENCE.glob("*/*/*.*"))
    assert sorted(tried) == sorted(solutions)


@pytest.mark.slow
def test_the_cases_catch_every_mutant():
    done = cli("verify", "--exercises", "intro", "--mutants")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def kit(tmp_path):
    assert cli("handout", tmp_path, "--exercises", "intro").returncode == 0
    return tmp_path


@pytest.mark.slow
def test_the_references_pass_in_the_kit(kit):
    for id_ in IDS:
        shutil.copy(REFERENCE / f"{id_}.py", kit)
    done = cli("check", cwd=kit)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.findall(r"(?m)^✓ (\w+)", done.stdout) == IDS


@pytest.mark.slow
def test_an_untidy_triangle_gets_the_linters_finding_in_the_kit(kit):
    (kit / "triangle.py").write_text("import os\n" + (REFERENCE / "triangle.py").read_text())
    done = cli("check", "triangle", cwd=kit)
    assert done.returncode == 1
    assert "2 of 2 public cases passed" in done.stdout and "F401" in done.stdout


@pytest.mark.slow
def test_the_starters_count_as_not_begun(kit):
    done = cli("check", *IDS, cwd=kit)
    assert (done.returncode, done.stdout.count("not begun")) == (1, len(IDS))
