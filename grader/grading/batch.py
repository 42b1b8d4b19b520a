"""Grading a class: submissions in, results out."""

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
    def __init__(self, course: Course, intake: Intake, settings: Settings) -> None:
        self._course, self._intake, self._settings = course, intake, settings
        self._work: list[ExerciseFiles] = []
        """Student by student, and for each, exercise by exercise."""
        self._sorters: list[Sorter] = []
        self._leftovers: list[Leftovers] = []
        for submission in intake.submissions:
            sorter = Sorter(course, submission)
            self._work += map(sorter.files_for, course.exercises)
            self._sorters.append(sorter)
            self._leftovers.append(Leftovers(course, submission, sorter))
        self.programs = sum(1 for _task in self._tasks())
        self.runs = 0
        """How many compilations and cases were really run, and not found in the cache."""

    def grade(self, advance: Callable[[int], object] = int) -> Results:
        """`advance` is called with 1 for each of the `programs`, as it is graded."""
        course, plan = self._course, plan_for(self._course, self._settings)
        graded: dict[int, ExerciseResult] = {}
        confined, speed = plan.sandbox is not False, plan.speed_factor or 0
        with closing(grade_tasks(plan, self._tasks(), self._settings)) as outcomes:
            for outcome in outcomes:
                graded[outcome.number] = compact(outcome.result)
                confined = confined and outcome.sandbox is not False
                speed = speed if plan.speed_factor else max(speed, outcome.speed_factor)
                self.runs += outcome.runs
                advance(1)
        self.runs += try_other_programs(self._failures(graded), plan, self._settings)
        speed = speed or 1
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
        for number, work in enumerate(self._work):
            exercise = exercises[number % len(exercises)]
            if work.source and not exercise.is_marked_by_hand:
                yield GradingTask(
                    number=number,
                    exercise=exercise.id,
                    source=work.source,
                    shadowed=work.shadowed,
                    handed_in=list(self._intake.submissions[number // len(exercises)].files),
                )

    def _failures(self, graded: dict[int, ExerciseResult]) -> list[FailedExercise]:
        failures = []
        for number, result in sorted(graded.items()):
            student, index = divmod(number, len(self._course.exercises))
            exercise, work = self._course.exercises[index], self._work[number]
            if not (result.is_all_passed or work.doubt or self._intake.submissions[student].chosen):
                failures.append(FailedExercise(exercise, work, result, self._sorters[student]))
        return failures

    def _student(
        self, index: int, submission: Submission, graded: dict[int, ExerciseResult]
    ) -> StudentResult:
        exercises, leftovers = self._course.exercises, self._leftovers[index]
        numbers = range(index * len(exercises), (index + 1) * len(exercises))
        passed = (n for n in numbers if n in graded and graded[n].is_all_passed)
        solutions = {submission.files[self._work[n].file] for n in passed}
        around = HandInContext(leftovers, solutions, submission)
        results = [
            complete(exercise, self._work[n], graded.get(n), around)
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
