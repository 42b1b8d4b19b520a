"""This module tells students' machines, their pipelines and Gradescope what to install."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.course.model import Course
from grader.errors import InputError
from grader.languages.linters import LINTERS
from grader.translation import _

# Syntax differs between versions, so every place that judges work gets the teacher's.
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
TEMPLATES = Path(__file__).with_name("templates")

NamedFile = tuple[str, bytes]
"""A file to be written is its relative path and its content."""

_WORKFLOWS = {".github/workflows/check.yml": "github.yml", ".gitlab-ci.yml": "gitlab.yml"}
_REQUIREMENTS = "exercises/requirements.txt"
# These allow nothing that a shell, YAML or a CI system would act on within double quotes.
_URL = re.compile(r"[a-z+]+://[\w.~:/?#@&+,;=%-]+", re.ASCII)
_WHEEL = re.compile(r"[\w.+-]+\.whl", re.ASCII)


def packages_of(course: Course) -> list[str]:
    """Return what pip must install for the course: its exercises' packages and linters."""
    names = {name for exercise in course.exercises for name in exercise.spec.packages}
    linters = {name for e in course.exercises if e.style for name in e.style.linter}
    return sorted(names.union(name for name in linters if LINTERS[name].is_on_pypi))


class Installation:
    """Tells how a kit gets the grader, which is in no package index, and the other packages."""

    def __init__(self, source: str, packages: list[str]) -> None:
        """`source` is a URL or a wheel. Without one, the pipelines read a CI variable."""
        self._source, self._packages = source, packages
        self._wheel = None
        self._options = f" -r {_REQUIREMENTS}" if packages else ""
        if not source or _URL.fullmatch(source):
            return
        wheel = Path(source)
        if not (_WHEEL.fullmatch(wheel.name) and wheel.is_file()):
            cause = _("“{source}” is neither a wheel nor a plain URL, such as git+https://….")
            raise InputError(cause.format(source=source))
        self._source, self._wheel = f"exercises/{wheel.name}", wheel

    @property
    def command(self) -> str:
        source = self._source or _("THE ADDRESS THAT YOUR TEACHER GIVES YOU")
        return f'python -m pip install "{source}"{self._options}'

    def files(self) -> Iterator[NamedFile]:
        if self._wheel:
            yield self._source, self._wheel.read_bytes()
        if self._packages:
            yield _REQUIREMENTS, "".join(f"{name}\n" for name in self._packages).encode()
        for name, template in _WORKFLOWS.items():
            text = (TEMPLATES / template).read_text("utf-8")
            text = text.replace("@PYTHON@", PYTHON_VERSION).replace(" @OPTIONS@", self._options)
            yield name, text.replace("@SOURCE@", self._source).encode()
