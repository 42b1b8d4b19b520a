"""Grading a class: submissions in, results out."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime

from grader.course.model import Course, Exercise
from grader.grading.compacting import compact
from grader.grading.describing import describe_exercise
from grader.grading.execution import Settings, execute, plan_for
from grader.grading.observer import digest
from grader.grading.worker import Task
from grader.judging import hints
from grader.results import FORMAT, ExerciseResult, Results, Status, StudentResult
from grader.submissions.leftovers import Leftovers
from grader.submissions.model import Intake, Submission
from grader.submissions.sorting import Sorter, Work
from grader.translation import _


def _fingerprint(work: Work) -> str:
    """Of the contents alone: an LMS gives the same file other names in another download."""
    contents = sorted(work.source.files.values()) if work.source else []
    return digest([contents, work.written_answer]).hex()[:10]


def _complete(
    exercise: Exercise,
    work: Work,
    result: ExerciseResult | None,
    incomplete: bool,
    leftovers: Leftovers,
    solutions: set[bytes],
) -> ExerciseResult:
    """Add what is known from the files themselves."""
    result = result or ExerciseResult(exercise.id, Status.MISSING, 0, exercise.max_score, [])
    result.file, result.written_answer = work.file, work.written_answer
    result.notes = [*work.notes, *map(hints.shadowing, work.shadowed)]
    result.doubt, result.fingerprint = work.doubt, _fingerprint(work)
    result.by_hand = exercise.is_marked_by_hand
    if result.by_hand and work.source:
        result.sources = work.source.texts()
    is_answered = result.by_hand and work.written_answer is not None
    if not (work.source or work.doubt or is_answered):
        result.doubt = leftovers.doubt(exercise.module, solutions)
    if work.draft and not (result.doubt or result.is_all_passed):
        result.doubt = work.draft
        result.notes.remove(work.draft)
    if incomplete and result.status is not Status.PASSED and not result.doubt:
        result.doubt = _("Some of the files could not be read.")
    result.files_in_doubt = bool(result.doubt)
    review = exercise.spec.review
    to_mark = review and (work.source or work.written_answer is not None)
    if review and review.file and work.source and work.written_answer is None:
        result.notes.append(_("The written answer, {file}, is missing.").format(file=review.file))
    if (result.doubt or to_mark) and result.status is not Status.GRADER_ERROR:
        result.status = Status.NEEDS_REVIEW
    return result


class Batch:
    def __init__(self, course: Course, intake: Intake, settings: Settings) -> None:
        self._course, self._intake, self._settings = course, intake, settings
        self._work: list[Work] = []
        """Student by student, and for each, exercise by exercise."""
        self._leftovers: list[Leftovers] = []
        for submission in intake.submissions:
            sorter = Sorter(course, submission)
            self._work += map(sorter.work, course.exercises)
            self._leftovers.append(Leftovers(course, submission, sorter))
        self.programs = sum(1 for _task in self._tasks())
        self.runs = 0
        """How many compilations and cases were really run, and not found in the cache."""

    def grade(self, advance: Callable[[int], object] = int) -> Results:
        """`advance` is called with 1 for each of the `programs`, as it is graded."""
        course, plan = self._course, plan_for(self._course, self._settings)
        graded: dict[int, ExerciseResult] = {}
        confined, speed = plan.sandbox is not False, plan.speed_factor or 0
        with closing(execute(plan, self._tasks(), self._settings)) as outcomes:
            for outcome in outcomes:
                graded[outcome.number] = compact(outcome.result)
                confined = confined and outcome.sandbox is not False
                speed = speed if plan.speed_factor else max(speed, outcome.speed_factor)
                self.runs += outcome.runs
                advance(1)
        speed = speed or 1
        results = Results(
            format=FORMAT,
            title=course.title,
            language=plan.language,
            graded_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            sandbox=confined,
            speed_factor=speed,
            exercises=[describe_exercise(course, exercise, speed) for exercise in course.exercises],
            students=[self._student(i, s, graded) for i, s in enumerate(self._intake.submissions)],
            notes=self._intake.notes,
        )
        results.add_up()
        return results

    def _tasks(self) -> Iterator[Task]:
        exercises = self._course.exercises
        for number, work in enumerate(self._work):
            exercise = exercises[number % len(exercises)]
            if work.source and not exercise.is_marked_by_hand:
                id_ = exercise.id
                yield Task(number=number, exercise=id_, source=work.source, shadowed=work.shadowed)

    def _student(
        self, index: int, submission: Submission, graded: dict[int, ExerciseResult]
    ) -> StudentResult:
        exercises, leftovers = self._course.exercises, self._leftovers[index]
        numbers = range(index * len(exercises), (index + 1) * len(exercises))
        passed = (n for n in numbers if n in graded and graded[n].is_all_passed)
        solutions = {submission.files[self._work[n].file] for n in passed}
        results = [
            _complete(
                exercise, self._work[n], graded.get(n), submission.incomplete, leftovers, solutions
            )
            for n, exercise in zip(numbers, exercises, strict=True)
        ]
        return StudentResult(
            id=submission.id,
            name=submission.name,
            score=0,
            max_score=0,
            exercises=results,
            origin=submission.origin,
            notes=[*submission.notes, *leftovers.notes],
        )
