"""An assignment gathers its downloads, and each student's attempts."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from grader.reports.attention import attention_items
from grader.reports.results_file import read_results
from tests.classroom import COURSE, HALF, RIGHT, WRONG, rows_of


def test_a_later_download_adds_to_the_assignment(term):
    term.add("first", {"ada/double.py": RIGHT, "bo/double.py": HALF + " # first try"})
    shutil.rmtree("first")
    said = term.add("second", {"bo/double.py": RIGHT, "cia/double.py": HALF})
    assert "bo   8.1: 1 → 2" in said and "New: cia" in said
    assert [term.student(id_).score for id_ in ("ada", "bo", "cia")] == [2, 2, 1]
    [result] = term.student("bo").exercises
    assert [(r.attempt.number, r.score) for r in (result, *result.other_attempts)] == [
        (2, 2),
        (1, 1),
    ]
    term.run("export", "feedback", "--assignment", "lab1")
    with ZipFile("report/lab1/feedback.zip") as pages:
        page = pages.read("bo.html").decode()
    assert "Attempt 1" in page and "first try" in page and "62674" not in page


def test_a_changed_spec_regrades_those_whose_download_is_gone(term):
    term.add("first", {"ada/double.py": HALF})
    term.add("second", {"bo/double.py": RIGHT})
    shutil.rmtree("first")
    for file in Path("report/lab1").iterdir():
        if file.name != "decisions.sqlite":
            file.unlink()
    spec = "exercises/double/exercise.yaml"
    term.write({spec: COURSE[spec].replace("stdin: 2, stdout: 4", "stdin: 3, stdout: 6")})
    term.regrade()
    assert (term.student("ada").score, term.student("bo").score) == (0, 2)


def test_an_old_download_undoes_no_later_one(term):
    term.add("first", {"bo/double.py": HALF})
    term.add("second", {"bo/double.py": RIGHT})
    assert "was added before" in term.add("first", {})
    Path("first").rename("moved")
    term.add("moved", {})
    term.add("first", {"bo/double.py": HALF, "cia/double.py": HALF})
    assert term.student("bo").score == 2


def test_a_folder_that_goes_back_to_earlier_work_counts_that(term):
    for program in (HALF, RIGHT, HALF):
        term.add("clones", {"bo/double.py": program})
    assert term.student("bo").score == 1


def test_canvas_downloads_may_come_in_any_order(term):
    term.add("second", {"bo_4711_902_double.py": RIGHT})
    term.add("first", {"bo_4711_901_double.py": HALF})
    assert term.student("4711").score == 2


def test_a_wrong_download_is_refused_or_can_be_forgotten(term):
    term.add("first", {"bo/double.py": RIGHT})
    assert "none for the assignment" in term.add("essays", {"bo/essay.py": RIGHT}, status=2)
    term.add("wrong", {"bo/double.py": HALF, "zed/double.py": HALF})
    assert "No longer here: zed" in term.regrade("--forget", "wrong")
    assert term.student("bo").score == 2


@pytest.mark.parametrize(("attempts", "score"), [("latest", 0), ("best", 1)])
def test_the_course_says_which_attempt_counts(term, attempts, score):
    term.rules(f"attempts: {attempts}")
    term.add("first", {"bo/double.py": HALF})
    term.add("second", {"bo/double.py": WRONG})
    assert term.student("bo").score == score


def test_the_best_attempt_is_known_only_when_its_rivals_are_marked(term):
    term.rules("attempts: best")
    term.add("first", {"ada/essay.py": RIGHT, "ada/essay.md": "First"}, lab="lab2")
    term.type_in(2, written="1", comment="Thin")
    term.add("second", {"ada/essay.py": RIGHT, "ada/essay.md": "Second"}, lab="lab2")
    assert term.standing("ada")[1][0] == "needs_review"
    term.type_in(3, written="0")
    term.run("export", "csv", "--assignment", "lab2")
    result = term.student("ada").exercises[1]
    assert (result.score, result.written_answer, result.mark.comment) == (2, "First", "Thin")
    assert result.status.is_final and result.other_attempts[0].score == 1


def test_a_row_that_may_be_about_either_attempt_is_final_for_neither(term):
    term.rules("attempts: best")
    term.add("first", {"bo/double.py": HALF})
    term.add("second", {"bo/double.py": WRONG})
    term.add("third", {"bo/double.py": RIGHT})
    term.write({"tove.csv": "student,exercise,override\nbo,#8.1,2"})
    term.regrade("--marks", "tove.csv")
    assert term.standing("bo")[0][0] == "needs_review"


def test_an_exercise_that_is_not_handed_in_again_keeps_its_mark_and_its_date(term):
    term.rules("late_percent_per_day: 10")
    essay = {"bo_1_902_essay.py": RIGHT, "bo_1_903_essay.md": "So."}
    term.add("first", {"bo_1_901_double.py": HALF} | essay, lab="lab2")
    term.type_in(2, written="2")
    term.add("second", {"bo_LATE_1_904_double.py": RIGHT}, lab="lab2")
    term.type_in(3, days_late="1")
    term.regrade(lab="lab2")
    assert term.standing("1") == [("passed", 1.8), ("passed", 3)]
    again = {name.replace("_1_90", "_LATE_1_91"): text for name, text in essay.items()}
    term.add("third", again, lab="lab2")
    assert term.standing("1") == [("passed", 1.8), ("passed", 3)] and term.student("1").is_final


def test_an_attempt_that_leaves_out_a_file_is_no_zero(term):
    helper = {"bo/helper.py": "def twice(n): return 2 * n"}
    term.add("first", {"bo/double.py": "from helper import twice\nprint(twice(2))"} | helper)
    term.add("second", {"bo/double.py": "from helper import twice\nprint(twice(int(input())))"})
    assert term.standing("bo") == [("needs_review", 0)]
    assert "helper.py" in term.student("bo").exercises[0].doubt


def test_an_assignment_has_its_own_deadline(term):
    labs = "assignments: {lab1: {exercises: [8.1], deadline: 2027-02-01 17:00}}"
    term.rules("late_percent_per_day: 10", labs)
    term.add("first", {"Lab_bo_attempt_2027-02-03-09-00-00_double.py": RIGHT})
    assert term.student("bo").score == 1.6


def test_marks_do_not_pass_between_assignments_with_the_same_work(term):
    term.rules("late_percent_per_day: 10")
    files = {"bo/double.py": HALF}
    term.add("first", files)
    term.type_in(student="bo", exercise="#8.1", override="2", comment="A slip")
    term.type_in(student="bo", days_late="2")
    term.regrade()
    term.add("first", files, lab="lab2")
    assert term.standing("bo")[0] == ("partial", 1)
    shutil.rmtree("report/lab2")
    shutil.copytree("report/lab1", "report/lab2")
    term.add("first", files, lab="lab2")
    assert term.standing("bo")[0] == ("partial", 1) and term.student("bo").is_final


def test_one_marks_file_cannot_serve_two_assignments(term):
    term.write({"mine.csv": "student,exercise,override\nbo,#8.1,2"})
    term.add("first", {"bo/double.py": HALF}, "--marks", "mine.csv")
    said = term.add("first", {}, "--marks", "mine.csv", lab="lab2", status=2)
    assert "holds the marks of “lab1”" in said


def scores(term):
    term.run("export", "csv", "--assignment", "lab2")
    return {
        row["Name"]: (row["Score"], row["Comments"]) for row in rows_of("report/lab2/grades.csv")
    }


@pytest.mark.parametrize("typed", ["Per", "4712", "#4711/4712"])
def test_one_of_a_pair_gets_a_mark_of_their_own(pair, typed):
    pair.type_in(2, written="2")
    pair.type_in(student=typed, exercise="#8.10", written="0", comment="Could not explain it")
    assert scores(pair) == {"Åsa": ("3", ""), "Per": ("1", "8.10: Could not explain it")}
    pair.run("export", "feedback", "--assignment", "lab2")
    with ZipFile("report/lab2/feedback.zip") as pages:
        told = [name for name in pages.namelist() if b"Could not explain" in pages.read(name)]
    assert told == ["Per (4712).html"]


def test_new_work_reopens_a_members_own_mark(pair):
    pair.type_in(2, written="2")
    pair.type_in(student="Per", exercise="#8.10", written="0")
    pair.add("second", {"g_4711_903_essay.py": RIGHT, "g_4711_904_essay.md": "Thus."}, lab="lab2")
    assert [row["student"] for row in rows_of(pair.marks)[2:]] == ["#4711", "#4711/4712"]
    pair.type_in(4, override="ok")
    assert scores(pair) == {"Åsa": ("3", ""), "Per": ("", "")}
    pair.type_in(5, written="1")
    assert scores(pair)["Per"] == ("2", "")


def test_a_pair_whose_members_are_all_marked_needs_no_mark_of_its_own(pair):
    pair.type_in(student="Åsa", exercise="#8.10", written="2")
    pair.type_in(student="Per", exercise="#8.10", written="1")
    assert scores(pair) == {"Åsa": ("3", ""), "Per": ("2", "")}
    assert attention_items(read_results("report/lab2")) == {}
    pair.run("export", "feedback", "--assignment", "lab2")
    with ZipFile("report/lab2/feedback.zip") as pages:
        assert pages.namelist() == ["Åsa (4711).html", "Per (4712).html"]


@pytest.mark.parametrize(
    ("spec", "files", "is_asked", "score"),
    [
        ("cases: [{stdin: 2, stdout: 4}]", {"bo/style.py": RIGHT}, True, 3),
        ("", {"bo/style.py": "raise SystemExit(1)"}, True, 2),
        ("", {"bo/style.pdf": "%PDF"}, True, 2),
        ("", {"bo/double.py": RIGHT}, False, 2),
    ],
    ids=["cases and quality", "code by hand", "a document", "a presentation"],
)
def test_an_exercise_is_marked_by_hand(term, spec, files, is_asked, score):
    review = "review: {rubric: [{points: 2, text: Clear names}]}"
    term.write({"exercises/s/exercise.yaml": f"id: s\ntitle: S\nmodule: style\n{review}\n{spec}"})
    term.rules(assignments="assignments: {lab1: {exercises: [8.1, s]}}")
    assert ("Rows to fill in: 2" in term.add("first", files)) == is_asked
    term.type_in(2 if is_asked else None, student="#bo", exercise="#s", written="2")
    term.run("export", "feedback", "--assignment", "lab1")
    assert term.standing("bo")[1] == ("passed", score)
