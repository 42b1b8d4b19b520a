import pytest

from tests.support import QUEENS, grade, grade_class, make_course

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
    assert result.status == "missing"
    assert "takes C" in result.notes[0]


def test_a_written_part_waits_for_the_teacher(tmp_path):
    course = make_course(
        tmp_path, QUEENS + "review: {file: queens.md, rubric: [{points: 2, text: Why}]}"
    )
    result = grade(course, {"queens.py": RIGHT, "Queens.TXT": "Därför".encode("cp1252")})
    assert (result.status, result.score, result.max_score) == ("needs_review", 1, 3)
    assert result.written_answer == "Därför"
    assert grade(course, {}).status == "missing"
