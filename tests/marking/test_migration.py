"""A report folder as version 0.1.0 wrote it, for the course and the class below."""

import json
import shutil
from pathlib import Path

import pytest

from grader.reports.results_file import read_results
from tests.classroom import HALF, RIGHT, rows_of

SPEC = """
id: 8.1
title: Double
module: double
cases: [{stdin: 2, stdout: 4}, {stdin: 3, stdout: 6}, {stdin: 4, stdout: 9}]
"""
FILES = {
    "exercises/course.yaml": "grading: {late_percent_per_day: 10}\n",
    "exercises/double/exercise.yaml": SPEC,
    "class/ada/double.py": RIGHT,
    "class/ada/essay.py": RIGHT,
    "class/ada/essay.md": "So.",
    "class/bo/double.py": HALF,
    "class/cia/double.py": HALF + " # second",  # Her override was for “# first”.
    "class/dan/double.ipynb": "{}",
}
EXPORTED = {"ada": ("4.5", "8.10: Clear"), "bo": ("1.6", "Late"), "cia": ("", ""), "dan": ("1", "")}
# Nothing tells whether the notebook that Dan's mark was for is the one in the download.
REGRADED = EXPORTED | {"dan": ("", "")}


@pytest.fixture
def old(classroom):
    classroom.write(FILES)
    shutil.copytree(Path(__file__).with_name("report_without_store"), "report")
    return classroom


def exported(room, *options):
    room.run("export", "csv", "--to", "grades.csv", *options)
    return {row["ID"]: (row["Score"], row["Comments"]) for row in rows_of("grades.csv")}


def test_it_is_exported_as_before_and_its_marks_file_is_left_alone(old):
    typed = old.marks.read_bytes()
    for _ in range(2):
        assert exported(old) == EXPORTED
    assert old.marks.read_bytes() == typed
    old.type_in(8, override="ok")
    assert exported(old)["cia"] == ("2", "")


@pytest.mark.parametrize("is_exported_first", [True, False])
def test_it_is_regraded_with_every_mark_on_its_own_work(old, is_exported_first):
    if is_exported_first:
        exported(old)
    assert "Rows to fill in: 8–9" in old.grade()
    assert exported(old) == REGRADED
    assert read_results("report").exercises[0].cases[2].dropped
    old.type_in(9, override="ok")
    for file in Path("report").glob(".marks.csv.*"):
        file.unlink()
    old.write({"class/ada/data.csv": "1"})
    old.grade()
    assert exported(old) == EXPORTED


def test_work_that_changed_around_the_upgrade_is_reopened(old):
    old.write({"class/ada/essay.md": "Otherwise.", "class/bo/double.py": "print(5)"})
    old.grade()
    assert old.standing("ada")[1] == ("needs_review", 2.5)
    assert old.standing("bo")[0][0] == "needs_review" and old.student("bo").doubt


def test_a_case_that_moved_around_the_upgrade_is_noticed(old):
    old.write({"exercises/double/exercise.yaml": SPEC.replace("[", "[{stdin: 1, stdout: 2}, ")})
    assert "is now case 4" in old.grade(status=2)


def test_a_marks_file_elsewhere_is_still_known(old):
    for name in ("marks.csv", ".marks.csv.cases", ".marks.csv.versions"):
        Path("report", name).rename(name)
    results = json.loads(Path("report/results.json").read_bytes())
    results["marking"]["file"] = str(Path("marks.csv").resolve())
    Path("report/results.json").write_text(json.dumps(results))
    old.grade()
    assert exported(old) == REGRADED


@pytest.mark.parametrize("has_side_files", [True, False])
def test_a_marks_file_without_its_results_loses_no_mark(old, has_side_files):
    Path("report/results.json").unlink()
    if not has_side_files:
        Path("report/.marks.csv.versions").unlink()
    old.grade()
    assert old.standing("ada")[1] == ("partial", 2.5)
    assert old.standing("bo")[0] == ("passed" if has_side_files else "needs_review", 2)
    assert old.standing("cia")[0] == ("needs_review", 2)
    assert "days late 2" in old.student("bo").doubt


def test_it_becomes_an_assignment_of_a_term(old):
    Path("report").rename("lab1")
    Path("report").mkdir()
    Path("lab1").rename("report/lab1")
    term = "title: Programming\nassignments: {lab1: {exercises: [8.1, 8.10]}}"
    old.write({"exercises/course.yaml": FILES["exercises/course.yaml"] + term})
    old.grade("--assignment", "lab1")
    assert exported(old, "--assignment", "lab1") == REGRADED
