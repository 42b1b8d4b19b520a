"""Small courses and classes for tests, graded by real processes."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from msgspec import structs

from grader.course.loading import load_course
from grader.grading.batch import Batch
from grader.grading.executors.dispatch import Settings
from grader.judging import answers
from grader.judging.comparing.differences import Mismatch
from grader.submissions.model import Intake, Submission

ROOT = Path(__file__).parent.parent

QUEENS = """
id: queens
title: Queens
module: queens
limits: {time: 1, memory: 128}
cases:
  - {stdin: "4\\n", stdout: 2}
"""


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def cli(*arguments, cwd=ROOT, **environment):
    """Run the command as a user would."""
    return subprocess.run(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


def make_course(root, spec=QUEENS, files=()):
    """A course of one exercise, with `files` in the exercise's folder."""
    write(root / "exercises" / "one", {"exercise.yaml": spec, **dict(files)})
    return load_course(root / "exercises")


def grade_class(course, students, **settings):
    """`students` maps each name to that student's files."""
    submissions = [
        Submission(
            id=name,
            name=name,
            files={path: c if isinstance(c, bytes) else c.encode() for path, c in files.items()},
        )
        for name, files in students.items()
    ]
    return Batch(course, Intake(submissions=submissions), Settings(**settings)).grade()


def grade(course, files, **settings):
    """One student's result on the first exercise. `files` may be just the Python source."""
    if not isinstance(files, dict):
        files = {f"{course.exercises[0].module}.py": files}
    return grade_class(course, {"student": files}, **settings).students[0].exercises[0]


@cache
def bundled(id_, course="exercises"):
    return load_course(ROOT / course, [id_]).exercises[0]


def objection(exercise, case, **answer):
    """What the checker says to `output`, `written` or `returned`: a Mismatch, or None."""
    try:
        answers.check_answer(exercise, case, structs.replace(answers.blank_attempt(case), **answer))
    except Mismatch as mismatch:
        return mismatch
    return None


def first_is_quick(values):
    """Return parameters for a test, of which all but the first are marked slow."""
    first, *others = values
    return [first, *(pytest.param(value, marks=pytest.mark.slow) for value in others)]
