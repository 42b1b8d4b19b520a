"""From what the teacher points at to a list of submissions."""

from pathlib import Path

from grader.submissions.folders import is_litter, read_folder
from grader.submissions.model import Intake
from grader.text import natural_order


def read_class(path: Path) -> Intake:
    folders = [entry for entry in path.iterdir() if entry.is_dir() and not is_litter(entry.name)]
    folders.sort(key=lambda folder: natural_order(folder.name))
    return Intake(submissions=[read_folder(folder) for folder in folders])
