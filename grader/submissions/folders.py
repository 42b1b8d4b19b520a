"""This module reads one student's folder."""

from collections.abc import Iterable
from pathlib import Path

from grader.submissions.disk import on_disk
from grader.submissions.gathering import KIT_FILE, VENV_FILE, gather
from grader.submissions.model import Submission


def is_foreign(folder: Path) -> bool:
    """Tell whether the folder is a virtual environment, or the course from the students' kit."""
    return (folder / VENV_FILE).exists() or (folder / KIT_FILE).exists()


def read_folder(folder: Path, modules: Iterable[str]) -> Submission:
    entry = on_disk(folder)
    return gather(Submission(id=entry.name, name=entry.name, files={}), [entry.as_root()], modules)
