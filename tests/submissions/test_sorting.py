import pytest

from grader.course.loading import load_course
from grader.reports.results_file import read_results
from tests.support import QUEENS, cli, grade, grade_class, make_course, write

RIGHT, WRONG = "print(2)", "print(3)"


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path, files={"starter.py": "n = int(input())\n"})


@pytest.mark.parametrize("other", ["queens (1).py", "old/queens.py", "queens.c"])
def test_two_different_candidates_need_a_human(course, other):
    result = grade(course, {other: WRONG, "queens.py": RIGHT})
    assert result.status == "needs_review"
    assert other in result.doubt and "queens.py" in result.doubt


@pytest.mark.parametrize(
    "other, content",
    [("queens (1).py", RIGHT), ("queens_old.py", WRONG), ("queens.py", "n = int(input())\r\n")],
)
def test_copies_drafts_and_starters_do_not(course, other, content):
    result = grade(course, {other: content, "Queens.py": RIGHT})
    assert (result.status, result.file) == ("passed", "Queens.py")


@pytest.mark.parametrize(
    "files, status",
    [
        ({"lab_2.py": RIGHT, "lab_2_extra.py": WRONG}, "needs_review"),
        ({"lab_2.py": RIGHT, "lab2b.py": WRONG}, "needs_review"),
        ({"lab_2_bonus.py": WRONG}, "needs_review"),
        ({"lab_2.py": WRONG}, "missing"),
        ({"ada_lab_2.py": RIGHT}, "missing"),
        ({"lab_2.py": RIGHT, "ada_lab_2.py": RIGHT}, "missing"),
        ({"lab_2.py": "import lab_2_part", "lab_2_part.py": WRONG}, "missing"),
    ],
)
def test_work_that_was_taken_for_a_shorter_name_is_no_silent_zero(tmp_path, files, status):
    for module in ("lab_2", "lab_2x", "lab_20"):
        write(tmp_path, {f"{module}/exercise.yaml": QUEENS.replace("queens", module)})
    [student] = grade_class(load_course(tmp_path), {"ada": files}).students
    results = {result.id: result for result in student.exercises}
    assert (results["lab_2x"].status, results["lab_20"].status) == (status, "missing")
    assert (list(files)[-1] in results["lab_2x"].doubt) == (status == "needs_review")


def test_an_unchanged_starter_is_not_begun(course):
    assert grade(course, "n = int(input())").status == "missing"


def test_helpers_come_along_and_strays_are_named(course):
    files = {
        "lab/queens.py": "from board import two\nprint(two)",
        "lab/board.py": "from deep.er import two",
        "lab/deep/er.py": "two = int(open('da' + 'ta.txt').read())",
        "lab/data.txt": "2",
        "lab/stray.py": "",
    }
    [student] = grade_class(course, {"ada": files}).students
    assert student.exercises[0].status == "passed"
    assert list(student.exercises[0].sources) == ["queens.py", "board.py", "deep/er.py"]
    assert any("lab/stray.py" in note for note in student.notes)


def test_a_language_that_the_exercise_does_not_take(tmp_path):
    result = grade(make_course(tmp_path, QUEENS + "languages: c"), RIGHT)
    assert result.status == "needs_review"
    assert "takes C" in result.doubt


def test_a_written_part_waits_for_the_teacher(tmp_path):
    course = make_course(
        tmp_path, QUEENS + "review: {file: queens.md, rubric: [{points: 2, text: Why}]}"
    )
    result = grade(course, {"queens.py": RIGHT, "Queens.TXT": "Därför".encode("cp1252")})
    assert (result.status, result.score, result.max_score) == ("needs_review", 1, 3)
    assert result.written_answer == "Därför"
    assert grade(course, {}).status == "missing"


@pytest.mark.parametrize(
    "files, status",
    [
        ({"main.py": RIGHT}, "needs_review"),
        ({"queens.py": WRONG, "queens_final.py": RIGHT}, "needs_review"),
        ({"queens/a.py": RIGHT, "queens/b.py": WRONG}, "needs_review"),
        ({"queens.py": RIGHT, "main.py": WRONG}, "passed"),
        ({"Queens/main.py": RIGHT, "Queens/test_main.py": WRONG}, "passed"),
        ({"test_it.py": RIGHT, "tests/a.py": RIGHT, "empty.py": ""}, "missing"),
        ({"starter.py": "n = int(input())"}, "missing"),
    ],
)
def test_misnamed_work_is_never_a_silent_zero(course, files, status):
    assert grade(course, files).status == status


def test_a_helper_of_an_exercise_that_is_left_out_raises_no_doubt(course):
    write(course.folder, {"two/exercise.yaml": QUEENS.replace("queens", "rooks")})
    files = {"rooks.py": "import board", "board.py": RIGHT}
    assert grade(load_course(course.folder, ["queens"]), files).status == "missing"


def test_another_language_is_not_said_to_be_misnamed(course):
    [student] = grade_class(course, {"ada": {"queens.java": "class Q {}"}}).students
    assert student.notes == ["queens.java was not graded: it is not Python, C or C++."]
    assert student.exercises[0].status == "needs_review"


@pytest.fixture
def kit(course, tmp_path):
    assert cli("handout", "class/ada", cwd=tmp_path).returncode == 0
    return tmp_path / "class" / "ada"


@pytest.mark.slow
def test_the_whole_kit_may_be_handed_in(kit, tmp_path):
    write(kit, {"queens.py": RIGHT})
    assert cli("check", "--html", "--junit", "junit.xml", cwd=kit).returncode == 0
    assert cli("grade", "class", cwd=tmp_path).returncode == 0
    [student] = read_results(tmp_path / "report").students
    assert (student.score, student.notes) == (1, [])


def test_a_solution_in_the_folder_of_the_course_must_be_moved(kit):
    checked = cli("check", cwd=write(kit, {"exercises/one/queens.py": RIGHT}))
    assert checked.returncode == 1
    assert "must be moved" in " ".join(checked.stdout.split())


@pytest.mark.slow
@pytest.mark.parametrize("path", [".", "queens/main.py"])
def test_check_goes_by_the_folder_too(kit, path):
    checked = cli("check", path, cwd=write(kit, {"queens/main.py": RIGHT}))
    assert checked.returncode == 0 and "queens/main.py" in checked.stdout
