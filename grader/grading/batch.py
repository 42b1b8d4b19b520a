"""This module grades a class's submissions into its results."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime

from grader.course.model import Course
from grader.grading.compacting import compact
from grader.grading.describing import exercise_info
from grader.grading.executors.dispatch import Settings, grade_tasks, plan_for
from grader.grading.executors.worker import GradingTask
from grader.grading.other_programs import try_other_programs
from grader.grading.student_work import StudentWork
from grader.results import FORMAT, Results
from grader.submissions.model import Intake


class Batch:
    """A batch sorts every student's files by exercise, and grades the programs among them."""

    def __init__(self, course: Course, intake: Intake, settings: Settings) -> None:
        self._course, self._intake, self._settings = course, intake, settings
        self._students = [StudentWork(course, submission) for submission in intake.submissions]
        self._to_grade = [
            (work, exercise)
            for work in self._students
            for exercise in course.exercises
            if work.files[exercise.id].source and not exercise.is_marked_by_hand
        ]
        """An index in this list is a task's number."""
        self.programs = len(self._to_grade)
        self.runs = 0
        """This counts the builds and cases that were run, and not found in the cache."""

    def grade(self, advance: Callable[[int], object] | None = None) -> Results:
        """Return the results. `advance` is called with 1 as each of the `programs` is graded."""
        course = self._course
        plan = plan_for(course, self._settings)
        confined = plan.sandbox is not False
        measured_speeds = set()
        with closing(grade_tasks(plan, self._tasks(), self._settings)) as outcomes:
            for outcome in outcomes:
                work, exercise = self._to_grade[outcome.number]
                work.graded[exercise.id] = compact(outcome.result)
                confined = confined and outcome.sandbox is not False
                measured_speeds.add(outcome.speed_factor)
                self.runs += outcome.runs
                if advance:
                    advance(1)
        self.runs += try_other_programs(self._to_grade, plan, self._settings)
        speed = plan.speed_factor or max(measured_speeds, default=1)
        results = Results(
            format=FORMAT,
            title=course.title,
            language=plan.language,
            graded_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            sandbox=confined,
            speed_factor=speed,
            exercises=[exercise_info(course, exercise, speed) for exercise in course.exercises],
            students=[work.result() for work in self._students],
            notes=self._intake.notes,
        )
        results.add_up()
        return results

    def _tasks(self) -> Iterator[GradingTask]:
        for number, (work, exercise) in enumerate(self._to_grade):
            files = work.files[exercise.id]
            assert files.source
            yield GradingTask(
                number=number,
                exercise=exercise.id,
                source=files.source,
                shadowed=files.shadowed,
                handed_in=list(work.submission.files),
            )
