"""This module grades a class's submissions into its results."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime

from grader.course.model import Course
from grader.grading.compacting import compact
from grader.grading.completing import HandInContext, complete
from grader.grading.describing import exercise_info
from grader.grading.executors.dispatch import Settings, grade_tasks, plan_for
from grader.grading.executors.worker import GradingTask
from grader.grading.other_programs import FailedExercise, try_other_programs
from grader.results import FORMAT, ExerciseResult, Results, StudentResult
from grader.submissions.leftovers import Leftovers
from grader.submissions.model import Intake, Submission
from grader.submissions.sorting import ExerciseFiles, Sorter


class Batch:
    """A batch sorts every student's files by exercise, and grades the programs among them."""

    def __init__(self, course: Course, intake: Intake, settings: Settings) -> None:
        self._course, self._intake, self._settings = course, intake, settings
        self._files: list[ExerciseFiles] = []
        """They come student by student, and then by exercise. An index is a task's number."""
        self._sorters: list[Sorter] = []
        self._leftovers: list[Leftovers] = []
        for submission in intake.submissions:
            sorter = Sorter(course, submission)
            self._files += map(sorter.files_for, course.exercises)
            self._sorters.append(sorter)
            self._leftovers.append(Leftovers(course, submission, sorter))
        self.programs = sum(1 for _task in self._tasks())
        self.runs = 0
        """This counts the builds and cases that were run, and not found in the cache."""

    def grade(self, advance: Callable[[int], object] | None = None) -> Results:
        """Return the results. `advance` is called with 1 as each of the `programs` is graded."""
        course = self._course
        plan = plan_for(course, self._settings)
        graded: dict[int, ExerciseResult] = {}
        confined = plan.sandbox is not False
        measured_speeds = set()
        with closing(grade_tasks(plan, self._tasks(), self._settings)) as outcomes:
            for outcome in outcomes:
                graded[outcome.number] = compact(outcome.result)
                confined = confined and outcome.sandbox is not False
                measured_speeds.add(outcome.speed_factor)
                self.runs += outcome.runs
                if advance:
                    advance(1)
        self.runs += try_other_programs(self._failures(graded), plan, self._settings)
        speed = plan.speed_factor or max(measured_speeds, default=1)
        results = Results(
            format=FORMAT,
            title=course.title,
            language=plan.language,
            graded_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            sandbox=confined,
            speed_factor=speed,
            exercises=[exercise_info(course, exercise, speed) for exercise in course.exercises],
            students=[self._student(i, s, graded) for i, s in enumerate(self._intake.submissions)],
            notes=self._intake.notes,
        )
        results.add_up()
        return results

    def _tasks(self) -> Iterator[GradingTask]:
        exercises = self._course.exercises
        for number, files in enumerate(self._files):
            exercise = exercises[number % len(exercises)]
            if files.source and not exercise.is_marked_by_hand:
                yield GradingTask(
                    number=number,
                    exercise=exercise.id,
                    source=files.source,
                    shadowed=files.shadowed,
                    handed_in=list(self._intake.submissions[number // len(exercises)].files),
                )

    def _failures(self, graded: dict[int, ExerciseResult]) -> list[FailedExercise]:
        failures = []
        for number, result in sorted(graded.items()):
            student, index = divmod(number, len(self._course.exercises))
            exercise, files = self._course.exercises[index], self._files[number]
            is_self_check = bool(self._intake.submissions[student].chosen)
            if not (result.is_all_passed or files.doubt or is_self_check):
                failures.append(FailedExercise(exercise, files, result, self._sorters[student]))
        return failures

    def _student(
        self, index: int, submission: Submission, graded: dict[int, ExerciseResult]
    ) -> StudentResult:
        exercises = self._course.exercises
        leftovers = self._leftovers[index]
        numbers = range(index * len(exercises), (index + 1) * len(exercises))
        passed = (n for n in numbers if n in graded and graded[n].is_all_passed)
        solutions = {submission.files[self._files[n].file] for n in passed}
        context = HandInContext(leftovers, solutions, submission)
        results = [
            complete(exercise, self._files[n], graded.get(n), context)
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
