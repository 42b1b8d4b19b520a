"""A mark holds for the work that the teacher saw, and for nothing else."""

import shutil
from pathlib import Path

import pytest

from tests.classroom import COURSE, HALF, RIGHT, needs, rows_of

LATE = {"exercises/course.yaml": "grading: {late_percent_per_day: 10}"}


def last_row(room):
    rows = rows_of(room.marks)
    return len(rows) + 1, rows[-1]["to do"]


@pytest.mark.parametrize("file", ["main.py", "double.ipynb", "double.pdf"])
def test_a_doubtful_file_that_is_replaced_reopens_its_mark(classroom, file):
    classroom.write({f"class/cia/{file}": "print(1)"})
    classroom.grade("--only", "8.1")
    classroom.type_in(2, override="2")
    classroom.write({"class/cia/notes.txt": "Sorry about the name."})
    classroom.grade("--only", "8.1")
    assert classroom.standing("cia") == [("passed", 2)]
    classroom.write({f"class/cia/{file}": "print(2)"})
    classroom.grade("--only", "8.1")
    assert classroom.standing("cia") == [("needs_review", 2)]
    assert f"override 2: {file} has changed" in last_row(classroom)[1]


def test_text_typed_into_the_lms_is_part_of_the_work(classroom):
    classroom.write({"class/cia_4711_text.html": "<p>print(1)</p>"})
    classroom.write({"class/dan_4712_901_double.py": RIGHT})
    classroom.grade("--only", "8.1")
    classroom.type_in(2, override="2")
    classroom.write({"class/cia_4711_text.html": "<p>print(2)</p>"})
    classroom.grade("--only", "8.1")
    assert classroom.standing("4711") == [("needs_review", 2)]


def test_a_file_that_plays_no_part_is_named_and_reopens_nothing(room):
    room.grade()
    room.type_in(2, written="2")
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.type_in(student="bo", comment="Good")
    room.write({"class/ada/notes.txt": "Hello", "class/bo/data.csv": "1"})
    assert "ada: notes.txt is new. Your marks stand." in room.grade()
    assert room.standing("ada")[1] == ("passed", 3)
    assert (room.standing("bo")[0], room.student("bo").comment) == (("passed", 2), "Good")


@pytest.mark.parametrize(
    ("program", "file", "before", "after"),
    [
        ("import helper", "helper.py", "print(4)", "print(4) # mended"),
        ("print(open('four.txt').read())", "four.txt", "4", "4\n"),
        ("print(open('fo' + 'ur.t' + 'xt').read())", "four.txt", "4", "5"),
    ],
)
def test_a_file_that_the_program_uses_plays_a_part(classroom, program, file, before, after):
    classroom.write({"class/cia/double.py": program, f"class/cia/{file}": before})
    classroom.grade("--only", "8.1")
    classroom.type_in(student="cia", exercise="#8.1", override="2")
    classroom.write({f"class/cia/{file}": after})
    classroom.grade("--only", "8.1")
    assert classroom.student("cia").exercises[0].mark.changes == f"{file} has changed"


def test_a_changed_spec_or_file_name_reopens_nothing(classroom):
    classroom.write({"class/bo_4711_901_double.py": HALF})
    classroom.grade("--only", "8.1")
    classroom.type_in(student="4711", exercise="#8.1", override="2")
    Path("class/bo_4711_901_double.py").rename("class/bo_4711_902_double-1.py")
    spec = "exercises/double/exercise.yaml"
    classroom.write({spec: COURSE[spec].replace("stdin: 2, stdout: 4", "stdin: 3, stdout: 6")})
    classroom.grade("--only", "8.1")
    assert classroom.standing("4711") == [("passed", 2)]


def test_a_new_late_upload_is_asked_about_again(classroom):
    classroom.write(LATE | {"class/bo_LATE_4711_901_double.py": HALF})
    classroom.grade("--only", "8.1")
    classroom.type_in(2, days_late="0")
    classroom.grade("--only", "8.1")
    assert classroom.student("4711").is_final
    shutil.rmtree("class")
    classroom.write({"class/bo_LATE_4711_902_double.py": RIGHT})
    assert "Rows to fill in: 3" in classroom.grade("--only", "8.1")
    assert not classroom.student("4711").is_final
    classroom.type_in(3, days_late="2")
    classroom.run("export", "csv")
    assert rows_of("report/grades.csv")[0]["Score"] == "1.6"


def test_an_extension_outlasts_a_new_upload(classroom):
    classroom.write(LATE | {"class/bo_4711_901_double.py": HALF})
    classroom.grade("--only", "8.1")
    classroom.type_in(student="4711", extension="2")
    shutil.rmtree("class")
    classroom.write({"class/bo_LATE_4711_902_double.py": RIGHT})
    classroom.grade("--only", "8.1")
    classroom.type_in(3, days_late="3")
    classroom.run("export", "csv")
    assert rows_of("report/grades.csv")[0]["Score"] == "1.8"


def test_a_written_mark_on_new_work_replaces_the_old_override_and_comment(room):
    Path("class/ada/essay.md").unlink()
    room.grade()
    room.type_in(2, override="0", comment="No written answer")
    room.write({"class/ada/essay.md": "Now there is."})
    assert "ada: the comment “No written answer” stays with the earlier work." in room.grade()
    assert "the written answer has changed" in last_row(room)[1]
    room.type_in(3, written="2")
    room.run("export", "csv")
    assert room.standing("ada")[1] == ("passed", 3)
    assert rows_of("report/grades.csv")[0]["Comments"] == ""


def test_ok_keeps_a_mark_with_its_comment_for_that_work_only(room):
    room.grade()
    room.type_in(2, written="1", comment="Thin")
    room.write({"class/ada/essay.md": "So!"})
    room.grade()
    room.type_in(3, override="ok")
    room.grade()
    assert room.standing("ada")[1] == ("partial", 2)
    assert room.student("ada").exercises[1].mark.comment == "Thin"
    room.write({"class/ada/essay.md": "So?"})
    room.grade()
    assert room.standing("ada")[1] == ("needs_review", 2)


def test_no_typed_mark_is_dropped_in_silence(room):
    room.grade()
    room.type_in(2, written="1", override="3")
    assert "An override is the whole score" in room.run("export", "csv")
    assert room.standing("ada")[1][0] == "needs_review"
    room.type_in(2, override="")
    room.type_in(student="ada", exercise="#8.10", override="3")
    assert "so written 1 does not count" in room.run("export", "csv")
    assert room.standing("ada")[1] == ("passed", 3)


@pytest.mark.parametrize("is_counted_first", [True, False])
def test_last_weeks_rows_do_not_land_on_this_weeks_lab(room, is_counted_first):
    room.write(LATE | {"class/bo/essay.py": RIGHT})
    room.grade("--only", "8.1")
    room.type_in(student="bo", days_late="3", comment="Late again")
    if is_counted_first:
        room.run("export", "csv")
        assert room.student("bo").score == 0.7
    assert "do not count: 2" in room.grade("--only", "8.10")
    bo = room.student("bo")
    assert (bo.score, bo.comment, bo.doubt) == (1, "", "")


@pytest.mark.parametrize("is_counted_first", [True, False])
def test_marks_do_not_pass_to_another_course_and_come_back(room, is_counted_first):
    other = {name.replace("exercises/", "other/"): text for name, text in COURSE.items()}
    room.write(LATE | other | {"other/course.yaml": "title: Another course"})
    room.grade()
    room.type_in(2, written="2")
    room.type_in(student="bo", exercise="#8.10", override="3", comment="Shown in class")
    room.type_in(student="bo", days_late="5")
    room.type_in(exercise="#8.1", case="secret", worth="drop")
    if is_counted_first:
        room.grade()
    room.grade("--exercises", "other")
    assert room.standing("bo") == [("partial", 1), ("missing", 0)]
    assert room.standing("ada") == [("passed", 2), ("needs_review", 1)]
    room.grade()
    assert [result.score for result in room.student("bo").exercises] == [0.5, 1.5]
    assert room.standing("ada")[1] == ("passed", 3)


@pytest.mark.parametrize("change", ["rename", "move"])
def test_a_course_that_is_renamed_or_moved_keeps_its_marks(room, change):
    room.write({"exercises/course.yaml": "title: Programming"})
    room.grade()
    room.type_in(2, written="2")
    if change == "rename":
        room.write({"exercises/course.yaml": "title: Programming 1"})
        room.grade()
    else:
        Path("exercises").rename("moved")
        room.grade("--exercises", "moved")
    assert room.standing("ada")[1] == ("passed", 3)


def test_grading_another_exercise_in_between_does_not_hide_a_change(room):
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.grade("--only", "8.10")
    room.write({"class/bo/double.py": "print(5)"})
    room.grade()
    assert room.standing("bo")[0] == ("needs_review", 2)


def test_a_row_saved_after_a_regrade_is_about_the_report_it_was_typed_from(room):
    room.grade()
    room.write({"report/.~lock.marks.csv#": "", "class/bo/double.py": "print(5)"})
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2")
    Path("report/.~lock.marks.csv#").unlink()
    room.grade()
    assert room.standing("bo")[0] == ("needs_review", 2)


@pytest.mark.parametrize("is_graded_first", [True, False])
def test_a_copied_marks_file_attaches_to_no_unseen_work(room, is_graded_first):
    room.write({"class/cia/essay.py": RIGHT, "class/cia/essay.md": "Thus."})
    room.grade()
    room.type_in(2, written="2")
    room.type_in(3, written="1")
    room.type_in(student="bo", exercise="#8.1", override="2")
    Path("report").rename("old")
    room.write({"class/bo/double.py": "print(5)", "class/cia/essay.md": "Other."})
    if is_graded_first:
        room.grade()
    room.write({room.marks: Path("old/marks.csv").read_bytes()})
    room.grade()
    assert room.standing("ada")[1] == ("passed", 3)
    assert room.standing("bo")[0] == ("needs_review", 2)
    assert room.standing("cia")[1] == ("needs_review", 2)


def test_ok_to_a_doubt_does_not_accept_a_later_lower_score(classroom):
    classroom.write({"class/cia/double.py": HALF, "class/cia/old/double.py": "print(0)"})
    classroom.grade("--only", "8.1")
    classroom.type_in(2, override="ok")
    classroom.grade("--only", "8.1")
    assert classroom.standing("cia") == [("partial", 1)]
    spec = "exercises/double/exercise.yaml"
    classroom.write({spec: COURSE[spec].replace("stdin: 2, stdout: 4", "stdin: 3, stdout: 6")})
    assert "Rows to fill in: 3" in classroom.grade("--only", "8.1")


@pytest.mark.parametrize(("answer", "standing"), [("ok", ("failed", 0)), ("2", ("passed", 2))])
def test_a_doubt_about_a_run_can_be_settled(classroom, answer, standing):
    classroom.write({"class/cia/double.py": "import helper", "class/cia/lib/helper.py": "n = 1"})
    classroom.grade("--only", "8.1")
    [result] = classroom.student("cia").exercises
    assert result.doubt and not result.files_in_doubt
    classroom.type_in(2, override=answer)
    classroom.run("settle", "notes")
    assert (classroom.standing("cia"), needs()) == ([standing], {})
    classroom.write({"class/cia/lib/helper.py": "n = 2"})
    classroom.grade("--only", "8.1")
    assert classroom.standing("cia")[0][0] == "needs_review"


def test_the_roster_is_remembered_even_when_its_file_is_gone(classroom):
    classroom.write({"roster.csv": "id,name,group\n4711,Åsa,G\n4712,Per,G"})
    classroom.write({"class/g_4711_901_double.py": RIGHT})
    classroom.grade("--roster", "roster.csv")
    for _ in range(2):
        classroom.grade()
        assert classroom.student("4711").origin.members == ["Åsa", "Per"]
        Path("roster.csv").unlink(missing_ok=True)
