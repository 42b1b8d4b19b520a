"""A report lies in the output folder, or in a folder for its assignment below that."""

from pathlib import Path

from grader.errors import InputError
from grader.reports import results_file
from grader.translation import _


def report_folder(out: Path, assignment: str = "") -> Path:
    """Return the assignment's folder if it has been graded, and else `out` itself."""
    return out / assignment if (out / assignment / results_file.NAME).is_file() else out


def no_results(folder: Path) -> InputError:
    """Return the error for a folder that holds no results of its own."""
    if names := sorted(file.parent.name for file in folder.glob(f"*/{results_file.NAME}")):
        cause = _(
            "{folder} holds a term. Name an --assignment ({names}), or use “grader gradebook”."
        )
        return InputError(cause.format(folder=folder, names=", ".join(names)))
    cause = _("There are no results in {folder}. Run “grader grade” first, or name --report.")
    return InputError(cause.format(folder=folder))
