"""This module joins a student's results with what the files themselves show."""

from grader.course.model import Course, Exercise
from grader.grading.examining.observer import short_digest
from grader.languages.language import shadowing_hint
from grader.results import ExerciseResult, Status, StudentResult, Verdict
from grader.submissions.leftovers import Leftovers
from grader.submissions.model import Submission
from grader.submissions.sorting import ExerciseFiles, Sorter
from grader.text import clip
from grader.translation import _


def _fingerprint(files: ExerciseFiles) -> str:
    """Digest only the contents, since an LMS renames the same file in another download."""
    contents = sorted(files.source.files.values()) if files.source else []
    return short_digest(contents, files.written_answer)


class StudentWork:
    """Holds one student's files, and the results of the programs among them, by exercise id."""

    def __init__(self, course: Course, submission: Submission) -> None:
        self._course, self.submission = course, submission
        self.sorter = Sorter(course, submission)
        self.files = {exercise.id: self.sorter.files_for(exercise) for exercise in course.exercises}
        self._leftovers = Leftovers(course, submission, self.sorter)
        self.graded: dict[str, ExerciseResult] = {}

    def result(self) -> StudentResult:
        """Return the student's result, which is yet to be added up."""
        return StudentResult(
            id=self.submission.id,
            name=self.submission.name,
            score=0,
            max_score=0,
            exercises=[self._completed(exercise) for exercise in self._course.exercises],
            origin=self.submission.origin,
            notes=[*self.submission.notes, *self._leftovers.notes],
        )

    def _completed(self, exercise: Exercise) -> ExerciseResult:
        """Return the exercise's result with its notes, doubts and final status."""
        files, graded = self.files[exercise.id], self.graded.get(exercise.id)
        result = graded or ExerciseResult(exercise.id, Status.MISSING, 0, exercise.max_score, [])
        result.file, result.written_answer = files.file, files.written_answer
        result.fingerprint = _fingerprint(files)
        result.by_hand = exercise.is_marked_by_hand
        if result.by_hand and files.source:
            result.sources = files.source.texts()
        if doubt := self._doubt(exercise, files, result):
            result.doubt, result.files_in_doubt = doubt, True
        result.notes = [
            *result.notes,
            *(note for note in files.notes if note != doubt),
            *map(shadowing_hint, files.shadowed),
            *self._note_on_written_part(exercise, files),
        ]
        is_to_mark = exercise.spec.review and result.has_work
        if (result.doubt or is_to_mark) and result.status is not Status.GRADER_ERROR:
            result.status = Status.NEEDS_REVIEW
        return result

    def _doubt(self, exercise: Exercise, files: ExerciseFiles, result: ExerciseResult) -> str:
        """Return why the wrong files may have been graded, or an empty text."""
        doubt = files.doubt
        leftovers = self._leftovers
        is_answered = result.by_hand and files.written_answer is not None
        if not (doubt or files.source or is_answered):
            passed = (id_ for id_, other in self.graded.items() if other.is_all_passed)
            solutions = {self.submission.files[self.files[id_].file] for id_ in passed}
            doubt = leftovers.doubt_if_missing(exercise, solutions)
        if not (doubt or result.is_all_passed):
            doubt = files.draft or leftovers.doubt_if_failed(exercise, has_points=result.score > 0)
        is_faulty = any(case.verdict is Verdict.COMPILE_ERROR for case in result.cases)
        if not doubt and is_faulty and files.file in self.sorter.notebooks:
            doubt = _("One cell does not compile, but the others may work in Jupyter.")
        if not doubt and self.submission.incomplete and result.status is not Status.PASSED:
            causes = clip(" ".join(self.submission.notes), 400)
            doubt = f"{_('Some of the files could not be read.')} {causes}".rstrip()
        return doubt

    def _note_on_written_part(self, exercise: Exercise, files: ExerciseFiles) -> list[str]:
        review = exercise.spec.review
        if not (review and review.file and files.source and files.written_answer is None):
            return []
        if file := self._leftovers.written_answer(exercise):
            note = _("{wanted} is missing, but {file} may hold the written answer.")
            return [note.format(wanted=review.file, file=file)]
        return [_("The written answer, {file}, is missing.").format(file=review.file)]
