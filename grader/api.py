"""This is the Python interface, which docs/python.md describes. The commands use the same names."""

from grader.course.loading import load_course
from grader.course.model import Course
from grader.errors import GraderError, InputError
from grader.grading.executors.dispatch import Settings
from grader.reports.redaction import for_student
from grader.reports.results_file import read_results
from grader.results import Results, Status, Verdict
from grader.translation import set_language
from grader.workflows.grade_class import grade_class

__all__ = [
    "Course",
    "GraderError",
    "InputError",
    "Results",
    "Settings",
    "Status",
    "Verdict",
    "for_student",
    "grade_class",
    "load_course",
    "read_results",
    "set_language",
]
