"""What `grader check` takes each of its arguments for."""

from pathlib import Path

import pytest

from grader.cli.targets import places_and_ids
from grader.course.loading import CourseFolder
from grader.errors import InputError
from tests.support import cli, write

FILES = {
    "exercises/a/exercise.yaml": "{id: lab1, title: A, module: hello, cases: [{stdout: 1}]}",
    "exercises/b/exercise.yaml": "{id: lab2, title: B, module: lab2, cases: [{stdout: 2}]}",
    "exercises/c/exercise.yaml": "{id: Lab3, title: C, module: third, cases: [{stdout: 3}]}",
    "hello.py": "print('wrong')",
    "lab2.py": "print(2)",
    "lab2": b"\x7fELF",
    "Lab3/third.py": "print(3)",
}


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, FILES))
    return CourseFolder(tmp_path / "exercises")


@pytest.mark.parametrize(
    ("targets", "places", "ids"),
    [
        ([], ["."], []),
        (["hello.py"], ["hello.py"], []),
        (["lab1", "LAB2"], ["."], ["lab1", "lab2"]),
        (["hello"], ["."], ["lab1"]),
        (["lab2"], ["."], ["lab2"]),
        (["Lab3"], ["Lab3"], []),
        (["third", "Lab3"], ["Lab3"], ["Lab3"]),
    ],
    ids=["nothing", "file", "ids", "module", "compiled program", "folder", "within a folder"],
)
def test_arguments_are_places_or_exercises(course, targets, places, ids):
    assert places_and_ids(targets, course) == ([*map(Path, places)], ids)


@pytest.mark.parametrize(
    ("targets", "words"),
    [
        (["lba1"], "not a file, a folder or an exercise; did you mean “lab1”?"),
        (["kings"], "choose from: lab1, lab2, Lab3"),
        (["x" * 5000], "not a file, a folder or an exercise"),
        (["lab1.py"], "no file or folder “lab1.py”"),
        (["lab1.ipynb"], "no file or folder “lab1.ipynb”"),
        (["8.7"], "not a file, a folder or an exercise"),
        (["old/lab1"], "no file or folder “old/lab1”"),
        (["lab2", "hello.py"], "either exercises or files"),
    ],
)
def test_a_wrong_argument_names_its_cause(course, targets, words):
    with pytest.raises(InputError) as error:
        places_and_ids(targets, course)
    assert words in str(error.value)


@pytest.mark.slow
def test_an_id_checks_that_exercise_alone(course):
    right, wrong = (cli("check", id_, cwd=Path.cwd()) for id_ in ("lab2", "lab1"))
    assert (right.returncode, wrong.returncode) == (0, 1)
    assert "lab2.py" in right.stdout and "hello.py" not in right.stdout
    assert "hello.py" in wrong.stdout and "lab2.py" not in wrong.stdout


@pytest.mark.slow
def test_an_exercise_that_is_named_but_not_begun_fails(course):
    Path("hello.py").unlink()
    done = cli("check", "lab1", cwd=Path.cwd())
    assert done.returncode == 1
    assert "lab1 A  not begun" in done.stdout
