"""The grader as users get it: installed in a clean environment, and run from another folder."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.book.test_sample_class import POINTS, points
from tests.support import ROOT, cli, write

pytestmark = pytest.mark.slow


def run(*command, **options):
    subprocess.run(command, check=True, timeout=1200, **options)


@pytest.fixture(scope="module")
def clone(tmp_path_factory, needs):
    folder = tmp_path_factory.mktemp("clone")
    run(needs("git"), "clone", "--quiet", ROOT, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, clone)
    return next(folder.glob("*.whl"))


def test_the_wheel_has_a_name_that_is_not_a_strangers_on_pypi(wheel):
    assert wheel.name.startswith("exercise_grader-")
    with zipfile.ZipFile(wheel) as archive:
        [metadata] = [archive.read(n) for n in archive.namelist() if n.endswith("/METADATA")]
    assert not re.search(rb"(?m)^Requires-Dist: grader\b", metadata)


def test_the_wheel_holds_the_exercises_and_no_solutions(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {archive.read(name) for name in archive.namelist()}
    assert {file.read_bytes() for file in ROOT.glob("exercises/**/*.yaml")} <= packed
    assert not {file.read_bytes() for file in ROOT.glob("reference/**/*.py")} & packed


def test_the_wheel_holds_the_examples_that_new_starts_from(clone, wheel):
    examples = (clone / "grader/authoring/templates/kinds").rglob("*.*")
    names = {file.relative_to(clone).as_posix() for file in examples}
    with zipfile.ZipFile(wheel) as archive:
        assert names and names <= set(archive.namelist())


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_grader_grades_the_sample_class(clone, wheel, tmp_path, origin):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    source = wheel if origin == "wheel" else f"git+{clone.as_uri()}"
    run(tmp_path / "venv/bin/pip", "install", "--quiet", source)
    shutil.copytree(ROOT / "submissions", tmp_path / "class")
    run(tmp_path / "venv/bin/grader", "grade", "class", cwd=tmp_path)
    assert points(tmp_path / "report") == POINTS


@pytest.fixture
def stock(needs, tmp_path_factory):
    """The system's python3, which refuses a plain pip install, with python3.15 beside it."""
    needs("/usr/bin/python3")
    folder = tmp_path_factory.mktemp("bin")
    (folder / "python3.15").symlink_to(os.path.realpath(sys.executable))
    return os.environ | {"PATH": f"{folder}:/usr/bin:/bin"}


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_kits_guide_works_on_the_systems_python(wheel, tmp_path, stock, language):
    spec = "{id: a, title: A, module: a, packages: [six], cases: [{stdout: 1}]}"
    write(tmp_path, {"exercises/a/exercise.yaml": spec})
    made = cli("handout", "kit", "--install-from", wheel, "--lang", language, cwd=tmp_path)
    assert made.returncode == 0
    kit = write(tmp_path / "kit", {"a.py": "import six\nprint(int(six.PY3))"})
    steps = re.findall(r"(?m)^    (.+)", (kit / "README.md").read_text("utf-8"))
    run("sh", "-ec", "\n".join([*steps, "grader check", "pytest -q"]), cwd=kit, env=stock)


def test_the_readmes_first_command_on_a_fresh_clone(clone, stock):
    command = (clone / "README.md").read_text("utf-8").split("```sh\n")[1].split("\n")[0]
    run(command, shell=True, cwd=clone, env=stock)
    assert points(clone / "report") == POINTS
    assert (clone / "report/report.html").stat().st_size
