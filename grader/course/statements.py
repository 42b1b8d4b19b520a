"""This module finds an exercise's statement, which is in Markdown."""

from grader.course.document import read_text
from grader.course.model import Exercise
from grader.translation import LANGUAGES, current_language


def statement(exercise: Exercise) -> str:
    """Return the statement in the reader's language if there is one, and else in any."""
    endings = (f".{current_language()}", "", *(f".{language}" for language in LANGUAGES))
    files = (exercise.folder / f"statement{ending}.md" for ending in endings)
    return next((read_text(file) for file in files if file.is_file()), "")
