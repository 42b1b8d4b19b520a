"""Grading a class: submissions in, results out."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime

from msgspec import structs

from grader.course.model import Course
from grader.grading.compacting import compact
from grader.grading.completing import Surroundings, complete
from grader.grading.describing import describe_exercise
from grader.grading.execution import Settings, execute, plan_for
from grader.grading.worker import Plan, Task
from grader.languages import LANGUAGES
from grader.results import FORMAT, ExerciseResult, Results, StudentResult
from grader.submissions.leftovers import Leftovers
from grader.submissions.model import Intake, Submission
from grader.submissions.sorting import Sorter, Work, split_name
from grader.translation import _

_MOST_RIVALS = 8


class Batch:
    def __init__(self, course: Course, intake: Intake, settings: Settings) -> None:
        self._course, self._intake, self._settings = course, intake, settings
        self._work: list[Work] = []
        """Student by student, and for each, exercise by exercise."""
        self._sorters: list[Sorter] = []
        self._leftovers: list[Leftovers] = []
        for submission in intake.submissions:
            sorter = Sorter(course, submission)
            self._work += map(sorter.work, course.exercises)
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
        with closing(execute(plan, self._tasks(), self._settings)) as outcomes:
            for outcome in outcomes:
                graded[outcome.number] = compact(outcome.result)
                confined = confined and outcome.sandbox is not False
                speed = speed if plan.speed_factor else max(speed, outcome.speed_factor)
                self.runs += outcome.runs
                advance(1)
        self._try_rivals(plan, graded)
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
                yield Task(
                    number=number,
                    exercise=exercise.id,
                    source=work.source,
                    shadowed=work.shadowed,
                    handed_in=list(self._intake.submissions[number // len(exercises)].files),
                )

    def _rivals(self, number: int) -> list[str]:
        """Return the student's programs that have no exercise's name, and could be for this one."""
        student, index = divmod(number, len(self._course.exercises))
        if self._intake.submissions[student].chosen or self._work[number].doubt:
            return []
        languages = [LANGUAGES[name] for name in self._course.exercises[index].languages]
        paths = self._sorters[student].programs_of_no_exercise()
        return [path for path in paths if split_name(path)[1] in languages]

    def _try_rivals(self, plan: Plan, graded: dict[int, ExerciseResult]) -> None:
        """Beside a failed add.py, a main.py may be the real work. Running it shows if it is."""
        trials: list[tuple[int, str]] = []
        for number in sorted(n for n, result in graded.items() if not result.is_all_passed):
            rivals = self._rivals(number)
            if len(rivals) > _MOST_RIVALS:
                doubt = _("{file} failed, and there are too many other programs to try them all.")
                self._work[number].doubt = doubt.format(file=self._work[number].file)
            else:
                trials += ((number, path) for path in rivals)
        if not trials:
            return
        tasks = (self._rival_task(index, *trial) for index, trial in enumerate(trials))
        with closing(execute(structs.replace(plan, explain=False), tasks, self._settings)) as tried:
            for outcome in sorted(tried, key=lambda outcome: outcome.number):
                number, path = trials[outcome.number]
                work, self.runs = self._work[number], self.runs + outcome.runs
                if outcome.result.exact_score > graded[number].exact_score and not work.doubt:
                    doubt = _("{taken} was graded, but {other} would earn more: {score:g} points.")
                    work.doubt = doubt.format(
                        taken=work.file, other=path, score=outcome.result.score
                    )

    def _rival_task(self, trial: int, number: int, path: str) -> Task:
        student, index = divmod(number, len(self._course.exercises))
        exercise = self._course.exercises[index]
        source = self._sorters[student].source(exercise, path)
        return Task(number=trial, exercise=exercise.id, source=source)

    def _student(
        self, index: int, submission: Submission, graded: dict[int, ExerciseResult]
    ) -> StudentResult:
        exercises, leftovers = self._course.exercises, self._leftovers[index]
        numbers = range(index * len(exercises), (index + 1) * len(exercises))
        passed = (n for n in numbers if n in graded and graded[n].is_all_passed)
        solutions = {submission.files[self._work[n].file] for n in passed}
        around = Surroundings(leftovers, solutions, submission.incomplete)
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
