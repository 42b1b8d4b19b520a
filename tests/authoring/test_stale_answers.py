"""`grader generate`, after an input or the reference has been edited."""

import pytest

from tests.support import cli, write

SPEC = "id: d\ntitle: D\nmodule: d\ncases_from: t\ncases: [{stdin: 0, stdout: 0}]"


@pytest.fixture
def course(tmp_path):
    files = {"exercise.yaml": SPEC, "t/a.in": "2", "t/a.out": "\n4 "}
    write(tmp_path / "exercises" / "d", files)
    return write(tmp_path, {"reference/d.py": "print(2 * int(input()))"})


@pytest.mark.slow
def test_a_stale_answer_is_named_and_rewritten_only_on_request(course):
    answer = course / "exercises/d/t/a.out"
    assert "up to date" in cli("generate", "--rewrite", cwd=course).stdout
    ran = cli("generate", cwd=write(course, {"exercises/d/t/a.in": "3"}))
    assert ran.returncode == 1 and "a.out disagrees" in ran.stdout
    assert "up to date" not in ran.stdout and answer.read_text() == "\n4 "
    assert cli("generate", "--rewrite", cwd=course).returncode == 0
    assert answer.read_text() == "6\n"


def test_an_answer_in_the_spec_is_left_to_the_teacher(course):
    ran = cli("generate", "--rewrite", cwd=write(course, {"reference/d.py": "print(4)"}))
    assert ran.returncode == 1 and "Case 1 disagrees" in ran.stdout


def test_nothing_is_claimed_without_a_reference(course):
    (course / "reference/d.py").unlink()
    ran = cli("generate", cwd=course)
    assert ran.stdout == "d: there is no reference to compare the answers with.\n"
