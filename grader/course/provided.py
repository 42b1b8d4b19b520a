"""This module reads the teacher's files that are built or imported with the student's."""

from pathlib import Path

from grader.course.document import Document
from grader.course.spec import ExerciseSpec
from grader.translation import _


def read_provided(document: Document[ExerciseSpec]) -> dict[str, bytes]:
    """Return the content of each file that `provided` names."""
    files = {}
    for index, name in enumerate(document.spec.provided):
        file = document.file.parent / name
        if Path(name).name != name or not file.is_file():
            cause = _("the exercise's folder has no file “{name}”").format(name=name)
            raise document.error(("provided", index), cause)
        files[name] = file.read_bytes()
    return files
