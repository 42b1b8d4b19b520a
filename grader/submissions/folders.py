"""Reading one student's folder."""

import os
import unicodedata
from pathlib import Path

from grader.limits import MIB
from grader.submissions.model import Submission
from grader.translation import _

MAX_FILE_SIZE = 8 * MIB
MAX_FILES = 2000
MAX_DEPTH = 12

_LITTER = ("__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini")


def is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _LITTER


def is_foreign(folder: Path) -> bool:
    """A virtual environment, or the course from the students' kit."""
    return (folder / "pyvenv.cfg").exists() or (folder / "course.yaml").exists()


def clean_name(name: str) -> str:
    """Valid text, with åäö composed whichever system wrote the name."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def _add(submission: Submission, folder: Path, prefix: str) -> None:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        name, path = prefix + clean_name(entry.name), Path(entry.path)
        if is_litter(entry.name):
            continue
        if entry.is_symlink():
            submission.notes.append(_("{name} is a link, and was not followed.").format(name=name))
        elif entry.is_dir():
            if not is_foreign(path) and prefix.count("/") < MAX_DEPTH:
                _add(submission, path, f"{name}/")
        elif entry.stat().st_size > MAX_FILE_SIZE or len(submission.files) >= MAX_FILES:
            submission.notes.append(_("{name} is too large.").format(name=name))
        elif entry.is_file():
            submission.files[name] = path.read_bytes()


def read_folder(folder: Path) -> Submission:
    name = clean_name(folder.resolve().name)
    submission = Submission(id=name, name=name, files={})
    _add(submission, folder, "")
    return submission
