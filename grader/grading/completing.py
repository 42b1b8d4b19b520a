"""This module adds to an exercise's result what the student's files themselves show."""

from collections.abc import Container
from typing import NamedTuple

from grader.course.model import Exercise
from grader.grading.examining.observer import short_digest
from grader.languages.language import shadowing_hint
from grader.results import ExerciseResult, Status
from grader.submissions.leftovers import Leftovers
from grader.submissions.model import Submission
from grader.submissions.sorting import ExerciseFiles
from grader.text import clip
from grader.translation import _


class HandInContext(NamedTuple):
    """Holds what is known of the rest of one student's hand-in."""

    leftovers: Leftovers
    solutions: Container[bytes]
    """These are the contents of the files that passed every case of some exercise."""
    submission: Submission


def _fingerprint(files: ExerciseFiles) -> str:
    """Digest only the contents, since an LMS renames the same file in another download."""
    contents = sorted(files.source.files.values()) if files.source else []
    return short_digest(contents, files.written_answer)


def _doubt_about_files(
    exercise: Exercise, files: ExerciseFiles, result: ExerciseResult, context: HandInContext
) -> str:
    doubt = files.doubt
    leftovers = context.leftovers
    is_answered = result.by_hand and files.written_answer is not None
    if not (doubt or files.source or is_answered):
        doubt = leftovers.doubt_if_missing(exercise, context.solutions)
    if not (doubt or result.is_all_passed):
        doubt = files.draft or leftovers.doubt_if_failed(exercise, has_points=result.score > 0)
    if not doubt and context.submission.incomplete and result.status is not Status.PASSED:
        causes = clip(" ".join(context.submission.notes), 400)
        doubt = f"{_('Some of the files could not be read.')} {causes}".rstrip()
    return doubt


def _note_on_written_part(
    exercise: Exercise, files: ExerciseFiles, leftovers: Leftovers
) -> list[str]:
    review = exercise.spec.review
    if not (review and review.file and files.source and files.written_answer is None):
        return []
    if file := leftovers.written_answer(exercise):
        note = _("{wanted} is missing, but {file} may hold the written answer.")
        return [note.format(wanted=review.file, file=file)]
    return [_("The written answer, {file}, is missing.").format(file=review.file)]


def complete(
    exercise: Exercise, files: ExerciseFiles, graded: ExerciseResult | None, context: HandInContext
) -> ExerciseResult:
    """Add the notes, doubts and final status to a result. `graded` is None if nothing was run."""
    result = graded or ExerciseResult(exercise.id, Status.MISSING, 0, exercise.max_score, [])
    result.file, result.written_answer = files.file, files.written_answer
    result.fingerprint = _fingerprint(files)
    result.by_hand = exercise.is_marked_by_hand
    if result.by_hand and files.source:
        result.sources = files.source.texts()
    if doubt := _doubt_about_files(exercise, files, result, context):
        result.doubt, result.files_in_doubt = doubt, True
    result.notes = [
        *(note for note in files.notes if note != doubt),
        *map(shadowing_hint, files.shadowed),
        *_note_on_written_part(exercise, files, context.leftovers),
    ]
    is_to_mark = exercise.spec.review and (files.source or files.written_answer is not None)
    if (result.doubt or is_to_mark) and result.status is not Status.GRADER_ERROR:
        result.status = Status.NEEDS_REVIEW
    return result
