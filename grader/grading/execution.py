"""Getting tasks done: through the cache, by whichever executor the settings name."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from grader.course.model import Course
from grader.grading.local import run_locally, usable_cores
from grader.grading.observer import digest
from grader.grading.solutions import references_for_examples
from grader.grading.worker import Outcome, Plan, Task
from grader.running.speed import speed_factor
from grader.translation import current_language

Executor = Callable[[Plan, Iterator[Task], int], Generator[Outcome, None, None]]


class Settings(Struct, kw_only=True):
    sandbox: bool | None = True
    """None to use it where it can be had."""
    jobs: int | None = None
    cache: Path | None = None
    private: tuple[Path, ...] = ()
    """Folders besides the course that must stay unreadable, wherever they lie."""
    verbose: bool = False
    """Keep all that the programs print."""
    executor: Executor = run_locally


def plan_for(course: Course, settings: Settings) -> Plan:
    return Plan(
        exercises={exercise.id: exercise for exercise in course.exercises},
        references=references_for_examples(course),
        language=current_language(),
        sandbox=settings.sandbox,
        private=tuple(map(str, (course.folder, course.reference, *settings.private))),
        speed_factor=speed_factor() if settings.executor is run_locally else None,
        verbose=settings.verbose,
        remember=bool(settings.cache),
    )


def execute(
    plan: Plan, tasks: Iterator[Task], settings: Settings
) -> Generator[Outcome, None, None]:
    """The outcomes, in the order that they are ready. Closing the generator stops the work."""
    jobs = settings.jobs or usable_cores()
    if not settings.cache:
        yield from settings.executor(plan, tasks, jobs)
        return
    from grader.grading.cache import Cache

    keys: dict[int, bytes] = {}

    def with_cached(task: Task) -> Task:
        keys[task.number] = digest([settings.sandbox, task.source])
        task.cached = cache.get(keys[task.number])
        return task

    with (
        closing(Cache(settings.cache)) as cache,
        closing(settings.executor(plan, map(with_cached, tasks), jobs)) as outcomes,
    ):
        for outcome in outcomes:
            cache.put(keys.pop(outcome.number), outcome.observations)
            yield outcome
