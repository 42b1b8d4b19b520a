import pytest

from grader.grading.batch import Batch
from grader.grading.executors.dispatch import Settings
from grader.submissions.model import Intake, Submission
from tests.support import make_course

SPEC = """
id: echo
title: Echo
module: echo
limits: {time: 1}
cases:
  - {stdin: 1, stdout: 1, points: 1}
  - {stdin: 2, stdout: 2}
"""
ADA = {"echo.py": b"import helper\nprint(input())", "helper.py": b""}


@pytest.fixture
def regrade(tmp_path):
    """Grades with the cache, and gives the number of new runs and the scores."""

    def run(spec=SPEC, classes=(ADA,), **settings):
        students = [Submission(id=str(n), name="", files=files) for n, files in enumerate(classes)]
        settings = Settings(cache=tmp_path / "cache.sqlite", **settings)
        batch = Batch(make_course(tmp_path, spec), Intake(submissions=students), settings)
        scores = [student.score for student in batch.grade().students]
        return batch.runs, scores

    assert run() == (3, [2])
    return run


@pytest.mark.parametrize(
    "old, new, outcome",
    [
        ("", "", (0, [2])),
        ("points: 1", "points: 5", (0, [6])),
        ("stdout: 2", "stdout: 3", (0, [1])),
        ("stdin: 2", "stdin: 3", (1, [1])),
        ("time: 1", "time: 2", (2, [2])),
    ],
)
def test_a_changed_spec_runs_only_what_is_new(regrade, old, new, outcome):
    assert regrade(SPEC.replace(old, new)) == outcome


def test_a_late_submission(regrade):
    assert regrade(classes=[ADA, {"echo.py": b"print(1)"}]) == (3, [2, 1])


def test_a_changed_helper(regrade):
    assert regrade(classes=[ADA | {"helper.py": b"exit()"}]) == (3, [0])


def test_runs_without_the_sandbox_are_kept_apart(regrade):
    assert regrade(sandbox=False) == (3, [2])


def test_a_grader_error_is_not_remembered(regrade, monkeypatch, needs):
    needs("gcc", "clang")
    program = {"echo.c": b'#include <stdio.h>\nint main() { puts("1"); }'}
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        assert regrade(classes=[program]) == (0, [0])
    assert regrade(classes=[program]) == (3, [1])
    assert regrade(classes=[program]) == (0, [1])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 999,
        lambda data: data[:5000],
        lambda data: data.replace(b"1\n", b"7\n"),
    ],
    ids=["overwritten", "cut short", "a changed output"],
)
def test_a_damaged_cache_is_rebuilt(regrade, tmp_path, damage):
    file = tmp_path / "cache.sqlite"
    file.write_bytes(damage(file.read_bytes()))
    assert regrade() == (3, [2])
    assert regrade() == (0, [2])
