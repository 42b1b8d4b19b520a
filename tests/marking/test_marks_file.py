import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from grader.reports.results_file import read_results
from tests.classroom import HALF, RIGHT, rows_of

HEADER = "student,exercise,written,override,comment,days late,extension,case,worth\n"


@pytest.fixture
def room(classroom):
    files = {"class/007/double.py": RIGHT, "class/007/essay.py": RIGHT, "class/007/essay.md": "So."}
    classroom.write(files | {"class/bo/double.py": HALF})
    return classroom


def test_a_written_part_waits_for_its_mark_and_keeps_it(room):
    assert "Rows to fill in: 2" in room.grade()
    [row] = rows_of(room.marks)
    assert (row["student"], row["exercise"]) == ("#007", "#8.10")
    assert room.standing("007") == [("passed", 2), ("needs_review", 1)]
    room.type_in(2, written="1,5", comment="Clear")
    typed = room.marks.read_bytes()
    output = room.grade()
    assert "007   8.10: needs review → 2.5" in output and "Runs: 0." in output
    assert room.standing("007") == [("passed", 2), ("partial", 2.5)]
    assert "No marks changed." in room.grade()
    assert (room.student("007").score, room.marks.read_bytes()) == (4.5, typed)


def test_an_export_counts_new_marks_and_forgets_cleared_ones(room):
    room.grade()
    room.type_in(2, written="2")
    room.run("export", "csv")
    assert rows_of("report/grades.csv")[0]["Score"] == "5"
    assert room.standing("007")[1] == ("passed", 3)
    room.type_in(2, written="")
    assert "No score (needs review): 007" in room.run("export", "csv")
    assert room.standing("007")[1] == ("needs_review", 1)


@pytest.mark.parametrize(("answer", "standing"), [("ok", ("passed", 2)), ("0", ("failed", 0))])
def test_an_override_is_flagged_when_the_work_changes(room, answer, standing):
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2", comment="A slip")
    typed = room.marks.read_bytes()
    room.write({"class/bo/double.py": HALF + "  # again"})
    for _ in range(2):
        assert "Rows to fill in: 2, 4" in room.grade()
        assert room.student("bo").exercises[0].mark.outdated
        assert room.standing("bo")[0] == ("needs_review", 2)
    assert room.marks.read_bytes().startswith(typed)
    room.type_in(4, override=answer)
    room.grade()
    assert room.standing("bo")[0] == standing


def test_a_changed_written_answer_is_marked_again(room):
    room.grade()
    room.type_in(2, written="2")
    room.write({"class/007/essay.md": "Otherwise."})
    assert "Rows to fill in: 3" in room.grade()
    room.type_in(3, written="0")
    room.grade()
    assert room.standing("007")[1] == ("partial", 1)


@pytest.mark.parametrize("files", [{"cia.zip": "torn"}, {"cia/double.ipynb": "{}"}])
def test_what_cannot_be_graded_is_no_zero_until_the_teacher_says_so(room, files):
    room.write({f"class/{name}": content for name, content in files.items()})
    room.grade("--only", "8.1")
    assert room.standing("cia") == [("needs_review", 0)]
    room.type_in(2, override="OK")
    room.grade("--only", "8.1")
    assert room.standing("cia") == [("missing", 0)]


def test_a_case_is_dropped_or_reweighted_without_a_run(room):
    room.grade()
    room.type_in(exercise="#8.1", case="secret", worth="drop")
    room.type_in(exercise="#8.1", case="two", worth="5")
    assert "Run “grader grade” again" in room.run("export", "csv", status=2)
    assert "Runs: 0." in room.grade()
    bo, info = room.student("bo"), read_results("report").exercises[0]
    assert (room.standing("bo")[0], bo.max_score) == (("passed", 5), 8)
    assert [case.dropped for case in info.cases] == [False, True] and bo.exercises[0].is_right
    room.run("export", "feedback")


def test_a_dropped_case_holds_up_no_group(room):
    spec = """
id: 8.1
title: Double
module: double
groups:
  - name: first
    points: 4
    all_or_nothing: true
    cases: [{stdin: 2, stdout: 4}, {name: bad, stdin: 2, stdout: 5}]
  - {name: second, points: 9, requires: [first], cases: [{name: second, stdin: 2, stdout: 4}]}
"""
    marks = f"{HEADER},#8.1,,,,,,bad,drop\n,#8.1,,,,,,second,3\n"
    room.write({"exercises/double/exercise.yaml": spec, room.marks: marks})
    room.grade()
    assert room.standing("bo")[0] == ("passed", 7)


def test_lateness_extensions_and_grades(classroom):
    policy = "late_percent_per_day: 10, late_percent_at_most: 50, grades: {U: 0, G: 60, VG: 80}"
    classroom.write({"exercises/course.yaml": f"grading: {{{policy}}}"})
    classroom.write({f"class/s{n}_LATE_{n}_90{n}_double.py": RIGHT for n in range(1, 5)})
    assert "Rows to fill in: 2–5" in classroom.grade("--only", "8.1")
    classroom.type_in(2, days_late="2,1")
    classroom.type_in(3, days_late="2,1", extension="1")
    classroom.type_in(4, days_late="30")
    classroom.run("export", "csv")
    exported = [(row["Score"], row["Grade"]) for row in rows_of("report/grades.csv")]
    assert exported == [("1.4", "G"), ("1.6", "VG"), ("1", "U"), ("", "")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("boo,#8.1,,1", ":2: “boo” is not known here; the nearest: bo"),
        ("bo,8.1,,1", ":2: “8.1” is ambiguous; write #8.1 or #8.10"),
        ("bo,#8.1,,3", "more than the maximum, 2"),
        ("bo,#8.1,,-1", "expected a number or “ok”"),
        ("bo,#8.1,1", "no written part"),
        ("bo,#8.10,1,2", "may be one number or two"),
        ("bo,,,1", "needs an exercise"),
        (",#8.1,,1", "names no student"),
        ("bo,,,,,2", "late_percent_per_day"),
        ("bo,#8.1,,1\nBO,#8.1,,2", ":3: override: row 2 says otherwise"),
        ('bo,#8.1,,1,"Well\nbo,#8.10,1', ":2: a quotation mark"),
        (",#8.1,,,,,,secrt,drop", "did you mean “secret”?"),
        ("bo,#8.1,,,,,,two,drop", "changed for all"),
        (",#8.10,,,,,,1,drop", "last case"),
    ],
)
def test_a_fault_in_the_marks_shows_before_anything_runs(room, rows, cause):
    room.write({room.marks: HEADER + rows})
    assert cause in room.grade(status=2)
    assert [path.name for path in Path("report").iterdir()] == ["marks.csv"]


def test_a_mark_typed_beside_an_unsplit_row_is_not_passed_over(room):
    room.write({room.marks: "student,exercise,written,version;\n#007,#8.10,,v0123456789;2"})
    assert "separator" in room.grade(status=2)


def test_grading_fewer_exercises_than_before_is_pointed_out(room):
    room.grade()
    assert "left out of the totals: 8.10" in room.grade("--only", "8.1")


def test_a_misspelt_column_is_not_passed_over(room):
    room.write({room.marks: "student,exercise,overide\nbo,#8.1,2"})
    assert "did you mean “override”?" in room.grade(status=2)


def test_rows_are_added_in_the_teachers_own_layout(room):
    typed = b"Lab 1\r\n\r\nExercise; STUDENT ;Mine;Override\r\n;;;\r\n#8.1;7;x;0,5"
    room.write({room.marks: typed})
    assert "Rows to fill in: 6" in room.grade()
    assert room.marks.read_bytes() == typed + b"\r\n#8.10;#007;;\r\n"
    assert room.standing("007")[0] == ("partial", 0.5)


@pytest.mark.parametrize("lock", [".~lock.marks.csv#", "~$marks.csv"])
def test_a_file_that_is_open_in_a_spreadsheet_is_left_alone(room, lock):
    room.write({room.marks: HEADER, f"report/{lock}": ""})
    assert "lacks 1 new rows" in room.grade()
    assert room.marks.read_text() == HEADER
    Path("report", lock).unlink()
    assert "Rows to fill in: 2" in room.run("export", "csv")


def test_a_marks_file_elsewhere_is_remembered(room):
    room.write({"mine.csv": f"{HEADER}bo,#8.1,,2"})
    room.grade("--marks", "mine.csv")
    assert "No marks changed." in room.grade()
    assert "would overwrite" in room.run("export", "csv", "--to", "mine.csv", status=2)
    Path("mine.csv").unlink()
    assert "put back: 1" in room.run("export", "csv")
    assert (rows_of("mine.csv")[0]["override"], room.standing("bo")[0]) == ("2", ("passed", 2))


def test_the_report_may_lie_among_the_submissions(room):
    for _ in range(2):
        room.grade("--out", "class/report")
    assert [student.id for student in read_results("class/report").students] == ["007", "bo"]
    assert "folder of its own" in room.grade("--out", "class", status=2)


@pytest.mark.slow
def test_runs_at_once_leave_whole_outputs_and_ask_once(room):
    command = [sys.executable, "-m", "grader", "grade", "class", "--jobs", "1"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    assert [row["student"] for row in rows_of(room.marks)] == ["#007"]
    assert room.standing("bo")[0] == ("partial", 1)
    assert Path("report/report.html").read_text("utf-8").rstrip().endswith("</html>")


def numbered(*answers):
    cases = ", ".join(f"{{stdin: {n}, stdout: {answer}}}" for n, answer in answers)
    spec = f"id: 8.1\ntitle: Double\nmodule: double\ncases: [{cases}]"
    return {"exercises/double/exercise.yaml": spec}


@pytest.mark.parametrize("is_counted_first", [True, False])
def test_a_dropped_number_never_passes_on_to_the_next_case(room, is_counted_first):
    room.write(numbered((2, 4), (3, 7), (4, 8)))
    room.grade()
    room.type_in(exercise="#8.1", case="2", worth="drop")
    if is_counted_first:
        assert "007   8.1: 2/3 → 2/2" in room.grade()
    room.write(numbered((2, 4), (4, 8)))
    for _ in range(2):
        assert "marks.csv:3: case 2 of 8.1 has been changed or removed" in room.grade(status=2)
    room.type_in(3, case="", worth="")
    room.grade()
    assert room.standing("bo")[0] == ("partial", 1)


def test_a_row_may_follow_its_case_to_a_new_number(room):
    room.write(numbered((2, 4), (3, 7)) | {room.marks: f"{HEADER},#8.1,,,,,,2,drop\n"})
    room.grade()
    room.write(numbered((3, 7), (2, 4)))
    assert "is now case 1" in room.grade(status=2)
    room.type_in(2, case="1")
    room.grade()
    assert room.standing("007")[0] == ("passed", 1)


def test_a_comment_on_all_the_work_reaches_the_student_once(room):
    room.grade()
    room.type_in(student="bo", comment="Come and see me")
    room.run("export", "csv")
    room.run("export", "feedback")
    assert rows_of("report/grades.csv")[1]["Comments"] == "Come and see me"
    with ZipFile("report/feedback.zip") as pages:
        counts = {name: pages.read(name).count(b"Come and see me") for name in pages.namelist()}
    assert {name: count for name, count in counts.items() if count} == {"bo.html": 1}
    room.type_in(3, comment="")
    room.run("export", "csv")
    assert room.student("bo").comment == ""


def test_a_name_is_found_with_the_surname_first_or_last(room):
    room.write({"roster.csv": 'id,name\n007,"Öberg, Åsa"\nbo,Bo Påhittad\n'})
    room.grade("--roster", "roster.csv")
    room.type_in(student="Åsa Öberg", exercise="#8.1", override="1")
    room.run("export", "csv")
    assert room.standing("007")[0] == ("partial", 1)
    room.type_in(3, student="Åsa Öbreg")
    assert "the nearest: Öberg, Åsa (#007)" in room.run("export", "csv", status=2)


def test_a_dropped_number_stays_dropped_in_another_language(room):
    cases = "[{call: 'f(1)', returns: 2}, {call: 'f(0)', raises: ValueError}]"
    spec = f"id: 8.1\ntitle: Double\nmodule: double\ncases: {cases}"
    room.write({"exercises/double/exercise.yaml": spec, "class/007/double.py": "f = lambda n: 2"})
    room.write({room.marks: f"{HEADER},#8.1,,,,,,2,drop\n"})
    for language in ("en", "sv"):
        room.grade("--lang", language)
        assert room.standing("007")[0] == ("passed", 1)
