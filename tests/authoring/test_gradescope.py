"""The autograder zip, unpacked and run on Gradescope's folder layout."""

import json
import os
import platform
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pytest

from grader.authoring.gradescope import write_autograder
from grader.course.loading import load_course
from tests.support import cli, write

pytestmark = pytest.mark.slow

SPEC = """
id: top
title: Largest
module: top
groups:
  - {name: secret, points: 3, hidden: true, cases: [{stdin: 9001 9002, stdout: 9002}]}
  - {name: examples, cases: [{stdin: 1 2, stdout: 2}]}
"""
BROKEN = "id: broken\ntitle: B\nmodule: broken\ncases: [{checker: checker.py}]"
COURSE = {
    "exercises/top/exercise.yaml": SPEC,
    "exercises/broken/exercise.yaml": BROKEN,
    "exercises/broken/checker.py": "def check(attempt):\n    1 / 0",
}


@pytest.fixture(scope="module")
def autograder(tmp_path_factory, needs):
    needs("/usr/bin/python3")
    if os.geteuid():
        pytest.skip("Gradescope runs its scripts as root")
    course = write(tmp_path_factory.mktemp("course"), COURSE)
    assert cli("export", "gradescope", cwd=course).returncode == 0
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        with zipfile.ZipFile(course / "autograder.zip") as archive:
            archive.extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        subprocess.run(["bash", root / "source/setup.sh"], check=True, capture_output=True)
        yield root


@pytest.fixture(params=["99", "0"], ids=["Landlock", "no Landlock"])
def hand_in(autograder, request):
    def run(files):
        for name in ("submission", "results"):
            shutil.rmtree(autograder / name, ignore_errors=True)
        write(autograder / "submission", files)
        environment = os.environ | {"GRADER_LANDLOCK_ABI": request.param}
        subprocess.run(["bash", autograder / "run_autograder"], env=environment, timeout=120)
        file = autograder / "results/results.json"
        return json.loads(file.read_bytes())["tests"] if file.exists() else None

    return run


def scores(tests):
    return [(t["score"], t["max_score"], t["visibility"]) for t in tests if "score" in t]


@pytest.mark.parametrize(
    "files",
    [
        {"top.py": "print(input().split()[1])"},
        {"top.c": '#include <stdio.h>\nint main() { int a; scanf("%*d%d", &a); printf("%d", a); }'},
    ],
    ids=["Python", "C"],
)
def test_scores_and_visibility(hand_in, files):
    assert scores(hand_in(files)) == [
        (0, 1, "visible"),
        (3, 3, "after_published"),
        (1, 1, "visible"),
    ]


def test_feedback_on_public_cases_only(hand_in):
    tests = json.dumps(hand_in({"top.py": "print(input())"}), ensure_ascii=False)
    assert "Expected “2”, but got “1”." in tests
    assert "9001" not in tests


def test_the_answers_are_unreadable(hand_in, autograder):
    source = f"print(open('{autograder}/source/exercises/top/exercise.yaml').read())"
    tests = json.dumps(hand_in({"top.py": source}))
    assert "PermissionError" in tests
    assert "9001" not in tests


def test_a_hidden_input_cannot_be_left_for_a_public_case(hand_in, autograder):
    note = f"{autograder}.note"
    source = f"""
import os
if os.path.exists({note!r}):
    print(open({note!r}).read())
else:
    open({note!r}, "w").write(input())
"""
    tests = hand_in({"top.py": source})
    assert tests and "9001" not in json.dumps(tests)
    assert not os.path.exists(note)


def test_a_grader_error_is_no_zero(hand_in):
    assert hand_in({"broken.py": "print(1)"}) is None


def offered_to_uv(python, folder):
    """Pack a Python 3.13 as uv downloads one, and return the environment that points uv at it."""
    home = subprocess.check_output([python, "-c", "import sys; print(sys.base_prefix)"], text=True)
    with tarfile.open(folder / "python.tar.gz", "w:gz", compresslevel=1) as archive:
        left_out = re.compile(r"/(test|site-packages|__pycache__)/|\.a$")
        archive.add(home.strip(), "python", filter=lambda e: None if left_out.search(e.name) else e)
    build = {"name": "cpython", "os": "linux", "libc": "gnu", "major": 3, "minor": 13, "patch": 0}
    build |= {"arch": {"family": platform.machine()}, "url": (folder / "python.tar.gz").as_uri()}
    write(folder, {"builds.json": json.dumps({"only": build})})
    return os.environ | {
        "UV_OFFLINE": "1",
        "UV_PYTHON_DOWNLOADS_JSON_URL": str(folder / "builds.json"),
    }


def test_the_teachers_python_is_installed_where_the_image_lacks_it(
    autograder, tmp_path, needs, monkeypatch
):
    monkeypatch.setattr("grader.authoring.gradescope.PYTHON_VERSION", "3.13")
    write(tmp_path, COURSE)
    write_autograder(load_course(tmp_path / "exercises"), tmp_path / "a.zip", "visible")
    root = autograder / "newer"
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        archive.extractall(root / "source")
    environment = offered_to_uv(needs("python3.13"), tmp_path)
    subprocess.run(["bash", root / "source/setup.sh"], env=environment, check=True, timeout=600)
    shutil.copy(root / "source/run_autograder", root)
    write(root, {"submission/top.py": 'print(f"{input().split(" ")[1]}")'})
    subprocess.run(["bash", root / "run_autograder"], check=True, timeout=120)
    assert json.loads((root / "results/results.json").read_bytes())["score"] == 4


def test_a_file_outside_the_exercise_is_refused(tmp_path):
    spec = SPEC.replace("stdout: 2", "stdout: {file: ../../answer.txt}")
    write(tmp_path, {"exercises/top/exercise.yaml": spec, "answer.txt": "2"})
    done = cli("export", "gradescope", cwd=tmp_path)
    assert done.returncode == 2
    assert "answer.txt" in done.stderr
    assert not (tmp_path / "autograder.zip").exists()
