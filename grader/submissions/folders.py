"""Reading one student's folder."""

from collections.abc import Iterable
from pathlib import Path

from grader.submissions.disk import on_disk
from grader.submissions.gathering import KIT_FILE, VENV_FILE, gather
from grader.submissions.model import Submission


def is_foreign(folder: Path) -> bool:
    """A virtual environment, or the course from the students' kit."""
    return (folder / VENV_FILE).exists() or (folder / KIT_FILE).exists()


def read_folder(folder: Path, modules: Iterable[str]) -> Submission:
    node = on_disk(folder)
    return gather(Submission(id=node.name, name=node.name, files={}), [node.as_root()], modules)
