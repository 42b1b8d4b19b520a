"""The autograder zip, unpacked and run on Gradescope's folder layout."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from grader.authoring.pipelines import PYTHON_VERSION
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
SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


@pytest.fixture(scope="module")
def unpack(needs):
    """`unpack(course)` exports the course, and lays the zip out as Gradescope does."""
    needs("/usr/bin/python3")
    if os.geteuid():
        pytest.skip("Gradescope runs its scripts as root")
    with ExitStack() as folders:

        def unpacked(course):
            assert cli("export", "gradescope", cwd=course).returncode == 0
            root = Path(folders.enter_context(tempfile.TemporaryDirectory()))
            root.chmod(0o755)
            with zipfile.ZipFile(course / "autograder.zip") as archive:
                archive.extractall(root / "source")
            shutil.copy(root / "source/run_autograder", root)
            return root

        yield unpacked


def as_in_a_download(entry):
    """Leave out what Python runs without, and links to the system's files."""
    is_extra = re.search(r"/(test|site-packages|__pycache__)/|\.a$", entry.name)
    return None if is_extra or entry.linkname.startswith("/") else entry


@pytest.fixture(scope="module")
def offer(tmp_path_factory):
    """A list of downloads for uv, with only this Python, packed as uv expects."""
    folder = tmp_path_factory.mktemp("offer")
    with tarfile.open(folder / "python.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(os.path.realpath(sys.base_prefix), "python", filter=as_in_a_download)
    build = dict(zip(("major", "minor", "patch"), sys.version_info, strict=False))
    build |= {"name": "cpython", "os": "linux", "libc": "gnu"}
    build |= {"arch": {"family": platform.machine()}, "url": (folder / "python.tar.gz").as_uri()}
    return write(folder, {"builds.json": json.dumps({"only": build})}) / "builds.json"


def set_up(root, **variables):
    environment = os.environ | {"UV_OFFLINE": "1"} | variables
    subprocess.run(["bash", root / "source/setup.sh"], env=environment, check=True, timeout=600)


@pytest.fixture(scope="module")
def autograder(tmp_path_factory, unpack, offer):
    """Set up with the system's Python, and one of the right version that only root can reach."""
    root = unpack(write(tmp_path_factory.mktemp("course"), COURSE))
    (private := root / "private").mkdir(mode=0o700)
    (private / f"python{PYTHON_VERSION}").symlink_to(os.path.realpath(sys.executable))
    set_up(root, PATH=f"{private}:{SYSTEM_PATH}", UV_PYTHON_DOWNLOADS_JSON_URL=str(offer))
    assert str(private) not in (root / "venv/pyvenv.cfg").read_text()
    return root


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


def test_a_python_that_the_image_has_is_used(tmp_path, unpack, offer):
    root = unpack(write(tmp_path, COURSE))
    home = root / "own"
    with tarfile.open(offer.parent / "python.tar.gz") as archive:
        archive.extractall(home, filter="tar")
    set_up(root, PATH=f"{home}/python/bin:{SYSTEM_PATH}")
    assert (root / "venv/bin/python").resolve().is_relative_to(home)
    assert not (root / "uv").exists()


def test_work_runs_on_the_teachers_python_though_the_images_is_older(hand_in):
    check = f"assert sys.version_info[:2] == {sys.version_info[:2]}"
    tests = hand_in({"top.py": f"lazy import sys\n{check}\nprint(input().split()[1])"})
    assert sum(score for score, _most, _visibility in scores(tests)) == 4


def test_a_file_outside_the_exercise_is_refused(tmp_path):
    spec = SPEC.replace("stdout: 2", "stdout: {file: ../../answer.txt}")
    write(tmp_path, {"exercises/top/exercise.yaml": spec, "answer.txt": "2"})
    done = cli("export", "gradescope", cwd=tmp_path)
    assert done.returncode == 2
    assert "answer.txt" in done.stderr
    assert not (tmp_path / "autograder.zip").exists()
