"""Adding to an exercise's result what is known from the student's files themselves."""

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
    """The rest of one student's hand-in."""

    leftovers: Leftovers
    solutions: Container[bytes]
    """The contents of the files that passed every case of some exercise."""
    submission: Submission


def _fingerprint(work: ExerciseFiles) -> str:
    """Of the contents alone: an LMS gives the same file other names in another download."""
    contents = sorted(work.source.files.values()) if work.source else []
    return short_digest(contents, work.written_answer)


def _doubt_about_files(
    exercise: Exercise, work: ExerciseFiles, result: ExerciseResult, around: HandInContext
) -> str:
    doubt, leftovers = work.doubt, around.leftovers
    is_answered = result.by_hand and work.written_answer is not None
    if not (doubt or work.source or is_answered):
        doubt = leftovers.doubt_if_missing(exercise, around.solutions)
    if not (doubt or result.is_all_passed):
        doubt = work.draft or leftovers.doubt_if_failed(exercise, has_points=result.score > 0)
    if not doubt and around.submission.incomplete and result.status is not Status.PASSED:
        causes = clip(" ".join(around.submission.notes), 400)
        doubt = f"{_('Some of the files could not be read.')} {causes}".rstrip()
    return doubt


def _note_on_written_part(
    exercise: Exercise, work: ExerciseFiles, leftovers: Leftovers
) -> list[str]:
    review = exercise.spec.review
    if not (review and review.file and work.source and work.written_answer is None):
        return []
    if file := leftovers.written_answer(exercise):
        note = _("{wanted} is missing, but {file} may hold the written answer.")
        return [note.format(wanted=review.file, file=file)]
    return [_("The written answer, {file}, is missing.").format(file=review.file)]


def complete(
    exercise: Exercise, work: ExerciseFiles, graded: ExerciseResult | None, around: HandInContext
) -> ExerciseResult:
    result = graded or ExerciseResult(exercise.id, Status.MISSING, 0, exercise.max_score, [])
    result.file, result.written_answer = work.file, work.written_answer
    result.fingerprint, result.by_hand = _fingerprint(work), exercise.is_marked_by_hand
    if result.by_hand and work.source:
        result.sources = work.source.texts()
    if doubt := _doubt_about_files(exercise, work, result, around):
        result.doubt, result.files_in_doubt = doubt, True
    result.notes = [
        *(note for note in work.notes if note != doubt),
        *map(shadowing_hint, work.shadowed),
        *_note_on_written_part(exercise, work, around.leftovers),
    ]
    is_to_mark = exercise.spec.review and (work.source or work.written_answer is not None)
    if (result.doubt or is_to_mark) and result.status is not Status.GRADER_ERROR:
        result.status = Status.NEEDS_REVIEW
    return result
