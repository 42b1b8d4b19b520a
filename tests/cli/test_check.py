"""`grader check`, as a student uses it from the kit."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import QUEENS, ROOT, cli, first_is_quick, write

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*.txt"))


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    assert cli("handout", folder).returncode == 0
    return folder


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"exercises/q/exercise.yaml": QUEENS})


@pytest.mark.parametrize(
    "snapshot",
    first_is_quick(SNAPSHOTS),
    ids=lambda file: file.stem,
)
def test_feedback_on_a_known_wrong_solution(kit, snapshot):
    """Named MODULE.SOLUTION.LANGUAGE.txt. UPDATE_SNAPSHOTS=1 writes them anew."""
    module, solution, language = snapshot.stem.split(".")
    shutil.copy(ROOT / "reference/wrong" / module / f"{solution}.py", kit / f"{module}.py")
    done = cli("check", f"{module}.py", "--lang", language, cwd=kit, COLUMNS="90")
    shown = re.sub(r"… \d{3,} more", "… many more", done.stdout)  # It varies with the Python.
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(shown, "utf-8")
    assert (done.returncode, shown) == (1, snapshot.read_text("utf-8"))


@pytest.mark.slow
def test_the_printed_command_runs_that_case_and_shows_all(folder):
    source = "import sys\nprint('x' * 9000, file=sys.stderr)\nprint('so far')\nwhile True: pass"
    write(folder, {"my lab/Queens (1).PY": source})
    command = cli("check", cwd=folder).stdout.partition("Run just this case:\n")[2].split("\n")[0]
    assert command.strip() == "grader check 'my lab/Queens (1).PY' --case 1"
    shown = cli(*shlex.split(command)[1:], cwd=folder).stdout
    assert "x" * 9000 in shown
    assert "so far" in shown


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments, words",
    [
        (["quens.py"], "The nearest is queens.py"),
        ([], "Found: quens.py"),
        (["notes.pdf"], "not a Python, C or C++ file"),
        (["--only", "kings"], "no exercise “kings”"),
        (["--html", "quens.py"], "must end with .html"),
    ],
)
def test_a_wrong_call_names_its_cause(folder, arguments, words):
    done = cli("check", *arguments, cwd=write(folder, {"quens.py": "print(2)", "notes.pdf": ""}))
    assert done.returncode == 2
    assert words in done.stderr
    assert (folder / "quens.py").read_text() == "print(2)"


@pytest.mark.slow
def test_colour(folder):
    write(folder, {"queens.py": "print(2)"})
    assert "\x1b[" not in cli("check", cwd=folder).stdout
    assert "\x1b[32m" in cli("check", cwd=folder, FORCE_COLOR="1").stdout
    assert "\x1b[" not in cli("check", cwd=folder, FORCE_COLOR="1", NO_COLOR="1").stdout


@pytest.mark.slow
def test_watch_checks_again_on_save(folder, needs):
    write(folder, {"queens.py": "print(33)"})
    command = [needs("timeout"), "60", sys.executable, "-m", "grader", "check", "--watch"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as watch:
        try:
            assert any("wrong answer" in line for line in watch.stdout)
            write(folder, {"queens.py": "print(2)"})
            assert any("All cases passed" in line for line in watch.stdout)
        finally:
            watch.terminate()
