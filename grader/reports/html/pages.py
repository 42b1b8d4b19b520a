from pathlib import Path

from grader.results import Results


def write_class_report(results: Results, file: Path) -> None:
    pass


def write_student_report(results: Results, file: Path) -> None:
    pass
