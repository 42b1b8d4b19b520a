"""Where reports lie: in one folder, or in a folder for each assignment below it."""

from pathlib import Path

from grader.reports import results_file


def report_folder(out: Path, assignment: str = "") -> Path:
    """Return the assignment's folder if it has been graded, and else `out` itself."""
    return out / assignment if (out / assignment / results_file.NAME).is_file() else out
