"""One gradebook spans all of a term's assignments."""

import shutil

import pytest
from openpyxl import load_workbook

from tests.classroom import HALF, RIGHT, WRONG


@pytest.fixture
def two_labs(term):
    def grade(grading):
        term.rules(grading)
        term.add("one", {"ada/double.py": RIGHT, "bo/double.py": WRONG, "cia/double.py": RIGHT})
        whole = {"double.py": RIGHT, "essay.py": RIGHT, "essay.md": "So."}
        files = {f"{who}/{name}": text for who in ("ada", "bo") for name, text in whole.items()}
        term.add("two", files, lab="lab2")
        term.type_in(2, written="2")
        term.type_in(3, written="2")
        return term

    return grade


@pytest.mark.parametrize(("every", "grade"), [("false", "G"), ("true", "U")])
def test_one_gradebook_spans_the_term(two_labs, every, grade):
    term = two_labs(f"grades: {{U: 0, G: 50, VG: 90}}, pass_every_assignment: {every}")
    assert term.gradebook("Labb 1", "Labb 2", "Score", "Maximum", "Grade") == {
        "ada": ("2", "5", "7", "7", "VG"),
        "bo": ("0", "5", "5", "7", grade),
        "cia": ("2", "", "2", "7", "U"),
    }
    term.run("gradebook", "--to", "term.xlsx")
    assert [cell.value for cell in load_workbook("term.xlsx").active[2]][:5] == [
        "ada",
        "ada",
        2,
        5,
        7,
    ]


def test_the_term_gives_no_grade_while_anything_is_open(two_labs):
    term = two_labs("pass_percent: 50")
    term.type_in(3, written="")
    assert term.gradebook("Grade", "Status")["bo"] == ("", "lab2: needs review")
    term.add("three", {"Cia Exempel/double.py": RIGHT}, lab="lab2")
    assert term.gradebook("Grade")["cia"] == ("",)
    shutil.rmtree("report/lab2")
    assert term.gradebook("Score", "Grade", "Status")["ada"] == ("2", "", "lab2: not graded yet")


def test_the_gradebook_refuses_results_by_other_rules(two_labs):
    term = two_labs("pass_percent: 50")
    term.rules("pass_percent: 50, attempts: best")
    assert "grader grade --assignment lab1" in term.run("gradebook", status=2)
    assert "Name an --assignment (lab1, lab2)" in term.run("export", "csv", status=2)


def test_moodles_numbers_join_nobody_across_assignments(term):
    def download(*entries):
        return {f"{who}_assignsubmission_file/double.py": text for who, text in entries}

    term.add("one", download(("Ada Exempel_11", RIGHT), ("Bo Påhittad_12", HALF)))
    term.add("two", download(("Ada Exempel_12", RIGHT), ("Bo Påhittad_11", WRONG)), lab="lab2")
    assert term.gradebook("Score") == {"Ada Exempel": ("4",), "Bo Påhittad": ("1",)}
    term.add("three", download(("Ada Exempel_13", WRONG)), lab="lab2")
    assert term.gradebook("Score", "Status")["Ada Exempel"] == (
        "",
        "lab2: more than one hand-in fits",
    )


def test_a_pair_in_one_lab_are_two_people_in_the_gradebook(pair):
    pair.type_in(2, written="2")
    pair.write({"people.csv": "id,name\n4711,Åsa\n4712,Per"})
    files = {"åsa_4711_801_double.py": RIGHT, "per_4712_802_double.py": HALF}
    pair.add("single", files, "--roster", "people.csv")
    assert pair.gradebook("ID", "Score") == {"Åsa": ("4711", "5"), "Per": ("4712", "4")}


def test_an_absence_is_no_zero_while_some_work_has_no_owner(term):
    term.rules(
        "pass_percent: 50", "assignments: {lab1: {exercises: [8.1]}, lab2: {exercises: [8.1]}}"
    )
    term.write({"roster.csv": "id,name\nada,Ada\nbo,Bo"})
    files = {"ada/double.py": RIGHT}
    term.add("one", files | {"bo/double.py": RIGHT}, "--roster", "roster.csv")
    term.add("two", files | {"xyz/double.py": RIGHT}, "--roster", "roster.csv", lab="lab2")
    assert term.gradebook("Score", "Grade")["Bo"] == ("", "")
    term.run("settle", "notes", "--student", "Bo", "--assignment", "lab2")
    assert term.gradebook("Score", "Grade")["Bo"] == ("2", "P")
