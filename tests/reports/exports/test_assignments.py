"""Exports and kits for one assignment of a term, and for a member with marks of their own."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from msgspec import structs

from grader.reports.exports.canvas import write_canvas
from grader.reports.exports.feedback import write_feedback
from grader.reports.exports.gradebook import ScoreOptions
from grader.reports.exports.spreadsheets import score_table, write_csv
from grader.reports.results_file import read_results
from grader.sheets.reading import read_roster
from tests.classroom import HALF, RIGHT, rows_of

TERM = """
assignments:
  lab1: {title: Labb 1, exercises: [8.1]}
  lab2: {title: Labb 2, exercises: [8.10]}
"""
GRADEBOOK = """Student,ID,Section,Labb 2 (5502),Labb 1 (5501)
Points Possible,,,20.00,10.00
Åsa,4711,A,,
Per,4712,A,,
"""


@pytest.fixture
def term(classroom):
    classroom.write({"exercises/course.yaml": TERM, "gradebook.csv": GRADEBOOK})
    return classroom


def test_a_list_a_kit_and_an_autograder_hold_one_assignment(term):
    listed = term.run("list", "--assignment", "lab1")
    assert "Double" in listed and "Essay" not in listed
    term.run("handout", "kit", "--assignment", "lab1")
    assert term.run("list", "--exercises", "kit/exercises").split()[-5:] == listed.split()[-5:]
    term.run("export", "gradescope", "--assignment", "lab1")
    with ZipFile("autograder.zip") as archive:
        specs = [name for name in archive.namelist() if name.endswith("exercise.yaml")]
    assert [name for name in specs if name.startswith("exercises/")] == [
        "exercises/double/exercise.yaml"
    ]


def test_other_results_are_not_passed_off_as_an_assignments(term):
    term.write({"class/Åsa/double.py": RIGHT})
    term.grade("--only", "8.1")
    said = term.run("export", "csv", "--assignment", "lab2", status=2)
    assert "no results for the assignment “lab2”" in said


def test_a_members_own_mark_reaches_every_export(term):
    roster = "id,name,group\n4711,Åsa,G\n4712,Per,G\n4713,Eva,H"
    downloaded = {"class/g_4711_901_double.py": RIGHT, "class/h_4713_902_double.py": HALF}
    term.write({"roster.csv": roster, **downloaded})
    term.grade("--only", "8.1", "--roster", "roster.csv")
    results = read_results("report")
    pair, other = results.students
    pair.own_marks = {"4712": structs.replace(other, id=pair.id, origin=pair.origin)}

    write_csv(score_table(results)[0], Path("grades.csv"), ",")
    assert [(row["Name"], row["Score"]) for row in rows_of("grades.csv")[:2]] == [
        ("Åsa", "2"),
        ("Per", "1"),
    ]
    gradebook = read_roster(Path("gradebook.csv"))
    export = write_canvas(results, Path("canvas.csv"), gradebook, ["Labb 1"], ScoreOptions())
    assert [row["Labb 1 (5501)"] for row in rows_of("canvas.csv")] == ["100%", "50%"]
    assert any(line.endswith("members differ: G (Åsa, Per)") for line in export.lines())
    export = write_feedback(results, Path("feedback.zip"))
    with ZipFile("feedback.zip") as archive:
        assert archive.namelist()[:2] == ["g_4711_901_feedback.html", "Per (4712).html"]
    assert any(line.endswith("send them yourself: Per") for line in export.lines())
