"""The grader as users get it: installed in a clean environment, and run from another folder."""

import shutil
import subprocess
import sys
import zipfile
from itertools import product

import pytest

from tests.book.test_sample_class import POINTS, points
from tests.support import ROOT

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


def test_the_wheel_holds_the_exercises_and_no_solutions(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {archive.read(name) for name in archive.namelist()}
    assert {file.read_bytes() for file in ROOT.glob("exercises/**/*.yaml")} <= packed
    assert not {file.read_bytes() for file in ROOT.glob("reference/**/*.py")} & packed


@pytest.mark.parametrize(
    "python, origin",
    [*product(["python3.11", "python3.13"], ["wheel", "git"]), ("python3.15", "wheel")],
)
def test_an_installed_grader_grades_the_sample_class(clone, wheel, tmp_path, needs, python, origin):
    run(needs(python), "-m", "venv", tmp_path / "venv")
    source = wheel if origin == "wheel" else f"git+{clone.as_uri()}"
    run(tmp_path / "venv/bin/pip", "install", "--quiet", source)
    shutil.copytree(ROOT / "submissions", tmp_path / "class")
    run(tmp_path / "venv/bin/grader", "grade", "class", cwd=tmp_path)
    assert points(tmp_path / "report") == POINTS


def test_the_readmes_first_command_on_a_fresh_clone(clone):
    command = (clone / "README.md").read_text("utf-8").split("```sh\n")[1].split("\n")[0]
    run(command, shell=True, cwd=clone)
    assert points(clone / "report") == POINTS
    assert (clone / "report/report.html").stat().st_size
