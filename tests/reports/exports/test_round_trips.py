"""From each LMS's download to the file for upload."""

import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from tests.classroom import HALF, RIGHT, rows_of
from tests.submissions.archives import zipped

GRADEBOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Labb 1 (5501),Labb 2 (5502),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"Öberg, Åsa",4711,s1,asaob,A,,,
"Berg, Ann",4712,s2,annb,A,,,
"Berg, Ann",4713,s3,annb2,A,,,
"Ek, Eva",4714,s4,evaek,A,3.00,,
"Fri, Per",4715,s5,perf,A,EX,,
"Student, Test",4799,,x,A,,,
"""
WORKSHEET = """Identifierare,Fullständigt namn,Status,Grupp,Betyg,Maximalt betyg,\
Senast modifierat (betyg),Feedback comments
Deltagare31,Åsa Öberg,Inlämnad,Grupp 7,,"10,00",-,
Deltagare32,Ann Berg,Inlämnad,Grupp 7,,"10,00",-,Kept
Deltagare33,Eva Ek,Ingen,Grupp 8,"4,00","10,00",-,
"""


def pages():
    with ZipFile("report/feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def column(file, key, value):
    return {row[key]: row[value] for row in rows_of(file)}


def test_canvas(classroom):
    download = {
        "öbergåsa_4711_901_double-1.py": "from twice import twice\nprint(twice(int(input())))",
        "öbergåsa_4711_902_twice-3.py": "def twice(n): return 2 * n",
        "bergann_4712_903_lab.zip": zipped({"lab/double.py": HALF}),
        "bergann_4713_904_essay.py": RIGHT,
        "friper_4715_905_double.py": RIGHT,
    }
    classroom.write({"submissions.zip": zipped(download), "grades.csv": GRADEBOOK})
    output = classroom.grade("--roster", "grades.csv", submissions="submissions.zip")
    assert "Handed in nothing: Ek, Eva" in output
    assert classroom.student("4711").name == "Öberg, Åsa"
    assert "Labb 2 (5502)" in classroom.run("export", "canvas", "grades.csv", status=2)

    export = "export", "canvas", "grades.csv", "--assignment", "labb 1"
    assert "scaled from 5 to the assignment's 10" in classroom.run(*export)
    assert Path("report/canvas.csv").read_text("utf-8-sig").splitlines() == [
        "Student,ID,Section,Labb 1 (5501)",
        '"Öberg, Åsa",4711,A,40%',
        '"Berg, Ann",4712,A,20%',
    ]
    classroom.type_in(2, written="1.5")
    classroom.run(*export, "--points", "raw", "--zero-absent")
    scores = column("report/canvas.csv", "ID", "Labb 1 (5501)")
    assert scores == {"4711": "20%", "4712": "10%", "4713": "25%"}

    classroom.run("export", "feedback")
    assert len(pages()) == 4
    page = pages()["bergann_4712_903_feedback.html"]
    assert "Berg, Ann" in page and "Öberg" not in page
    assert "31337" not in page and "62674" not in page


def test_moodle(classroom):
    download = {
        "Åsa Öberg_31_assignsubmission_file/double.py": RIGHT,
        "Ann Berg_32_assignsubmission_file_/double.py": HALF,
    }
    classroom.write({"lab.zip": zipped(download), "sheet.csv": WORKSHEET})
    classroom.grade("--only", "8.1", submissions="lab.zip")
    classroom.type_in(student="Åsa Öberg", exercise="#8.1", comment="a < b")
    classroom.run("export", "moodle", "sheet.csv")
    filled = WORKSHEET.replace('7,,"10,00",-,\n', '7,"10,00","10,00",-,8.1: a &lt; b\n')
    filled = filled.replace("7,,", '7,"5,00",').partition("Deltagare33")[0]
    assert Path("report/moodle.csv").read_text("utf-8-sig") == filled
    for options in ([], ["--individual"]):
        classroom.run("export", "feedback", *options)
        assert set(pages()) == {name.replace("double.py", "feedback.html") for name in download}


def test_a_moodle_group_is_not_taken_for_the_participant_with_its_number(classroom):
    sheet = WORKSHEET.replace("Maximalt betyg", "Skala").replace('"10,00"', '"U\nG"')
    classroom.write({"class/Grupp 7_33_assignsubmission_file/double.py": RIGHT, "sheet.csv": sheet})
    classroom.write({"exercises/course.yaml": "grading: {grades: {U: 0, G: 50}}"})
    classroom.grade("--only", "8.1", "--roster", "sheet.csv")
    classroom.run("export", "moodle", "sheet.csv")
    assert column("report/moodle.csv", "Identifierare", "Betyg") == {
        "Deltagare31": "G",
        "Deltagare32": "G",
    }
    classroom.run("export", "feedback")
    # In an assignment for groups, Moodle's import takes every number for a group's.
    assert list(pages()) == ["Grupp 7_33_assignsubmission_file/feedback.html"]


@pytest.mark.parametrize(
    ("folder", "has_groups", "page"),
    [
        ("Åsa Öberg", False, "Åsa Öberg_31_assignsubmission_file/feedback.html"),
        ("Åsa Öberg", True, "Åsa Öberg.html"),
        ("Grupp 7", True, "Grupp 7.html"),
        ("Grupp 7_assignsubmission_file", True, "Grupp 7.html"),
    ],
)
def test_a_participants_number_is_used_only_where_moodle_reads_it_so(
    classroom, folder, has_groups, page
):
    sheet = WORKSHEET if has_groups else re.sub(r"Grupp( \d)?,", "", WORKSHEET)
    classroom.write({f"class/{folder}/double.py": RIGHT, "sheet.csv": sheet})
    classroom.grade("--only", "8.1", "--roster", "sheet.csv")
    assert ("send them yourself" in classroom.run("export", "feedback")) == has_groups
    assert list(pages()) == [page]


def test_blackboard(classroom):
    rules = "{deadline: 2025-03-03, late_percent_per_day: 25, pass_percent: 80}"
    download = {
        "Lab 1_asaob_attempt_2025-03-03-23-59-30.txt": "Name: Åsa Öberg (asaob)\n",
        "Lab 1_asaob_attempt_2025-03-03-23-59-30_double.py": RIGHT,
        "Lab 1_annb_attempt_2025-03-04-00-10-00_double.py": RIGHT,
    }
    classroom.write({"gb.zip": zipped(download), "exercises/course.yaml": f"grading: {rules}"})
    classroom.grade("--only", "8.1", submissions="gb.zip")
    classroom.run("export", "csv", "--separator", ";")
    assert Path("report/grades.csv").read_text("utf-8-sig").splitlines()[1:] == [
        "annb;annb;;1,5;1,5;2;F;;",
        "asaob;Åsa Öberg;;2;2;2;P;;",
    ]
    classroom.run("export", "feedback")
    assert set(pages()) == {"annb.html", "Åsa Öberg (asaob).html"}


def test_clones_reach_canvas_by_login_as_pass_or_fail(classroom):
    classroom.write(
        {"class/lab-1-asaob-evaek/double.py": RIGHT, "class/lab-1-annb/double.py": HALF}
    )
    classroom.write({"g.csv": GRADEBOOK, "exercises/course.yaml": "grading: {pass_percent: 60}"})
    classroom.grade("--only", "8.1")
    classroom.run("export", "canvas", "g.csv", "--assignment", "5502", "--points", "pass-fail")
    scores = column("report/canvas.csv", "ID", "Labb 2 (5502)")
    assert scores == {"4711": "100%", "4712": "0%", "4714": "100%"}


def test_no_zero_is_given_while_a_submission_has_no_owner(classroom):
    classroom.write({"class/asaob/double.py": RIGHT, "class/Ann Berg/double.py": RIGHT})
    classroom.write({"g.csv": GRADEBOOK})
    classroom.grade()
    export = "export", "canvas", "g.csv", "--assignment", "5501"
    assert "Not found in the sheet, or found twice: Ann Berg" in classroom.run(*export)
    assert "whose work “Ann Berg” is" in classroom.run(*export, "--zero-absent", status=2)


@pytest.fixture
def broken_checker(classroom):
    spec = (
        "{id: 8.1, title: D, module: double, checker: checker.py, cases: [{stdin: 2, stdout: 4}]}"
    )
    checker = "def check(attempt):\n    raise KeyError"
    classroom.write(
        {"exercises/double/exercise.yaml": spec, "exercises/double/checker.py": checker}
    )


def test_a_grader_error_is_no_zero_and_a_name_is_no_formula(classroom, broken_checker):
    classroom.write({"class/=1+1/double.py": RIGHT, "class/bo/double.py": RIGHT})
    classroom.grade("--only", "8.1")
    assert rows_of(classroom.marks)[0]["name"] == "'=1+1"
    classroom.type_in(3, override="1")
    classroom.run("export", "csv")
    assert column("report/grades.csv", "Name", "Score") == {"'=1+1": "", "bo": "1"}
    classroom.run("export", "xlsx")
    sheet = openpyxl.load_workbook("report/grades.xlsx").active
    assert (sheet["B2"].value, sheet["B2"].data_type) == ("=1+1", "s")
    assert [cell.value for cell in sheet["E"]] == ["Score", None, 1]
    assert sheet["H2"].value == "grader error"


def test_moved_columns_change_no_score(classroom):
    gradebook = "Lab (1),Section,ID,Student\n10,,,Points Possible\n,A,1,Bo Ek"
    worksheet = "Maximum Grade,Grade,Status,Full name,Identifier\n10.00,,,Bo Ek,Participant 5"
    classroom.write({"class/Bo Ek/double.py": HALF, "g.csv": gradebook, "w.csv": worksheet})
    classroom.grade("--only", "8.1")
    classroom.run("export", "canvas", "g.csv")
    classroom.run("export", "moodle", "w.csv")
    assert column("report/canvas.csv", "ID", "Lab (1)") == {"1": "50%"}
    assert column("report/moodle.csv", "Maximum Grade", "Grade") == {"10.00": "5.00"}


def test_an_export_needs_results(classroom):
    assert "Run “grader grade” first" in classroom.run("export", "csv", status=2)
