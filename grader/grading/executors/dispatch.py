"""Getting tasks done: through the cache, by this machine or a cluster."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from grader.course.model import Course
from grader.errors import GraderError
from grader.grading.examining.observer import digest
from grader.grading.executors.local import run_locally, usable_cores
from grader.grading.executors.worker import GradingTask, Outcome, Plan
from grader.running.speed import speed_factor
from grader.translation import _, current_language
lazy from grader.grading.executors.cache import Cache
lazy from grader.grading.solutions import references_for_examples

Executor = Callable[[Plan, Iterator[GradingTask], int], Generator[Outcome]]


class Settings(Struct, kw_only=True):
    sandbox: bool | None = True
    """None to use it where it can be had."""
    jobs: int | None = None
    cache: Path | None = None
    private: tuple[Path, ...] = ()
    """Folders besides the course that must stay unreadable, wherever they lie."""
    verbose: bool = False
    """Keep all that the programs print."""
    scheduler: str | None = None
    """The address of a Dask scheduler, to grade on its workers."""
    earlier_speed_factor: float | None = None
    """That of the last run on this class, so that a regrade has the same limits."""


def plan_for(course: Course, settings: Settings) -> Plan:
    return Plan(
        exercises={exercise.id: exercise for exercise in course.exercises},
        references=references_for_examples(course),
        language=current_language(),
        sandbox=settings.sandbox,
        private=tuple(map(str, (course.folder, course.reference, *settings.private))),
        speed_factor=None if settings.scheduler else speed_factor(settings.earlier_speed_factor),
        verbose=settings.verbose,
        remember=bool(settings.cache),
    )


def _executor(settings: Settings) -> Executor:
    if not settings.scheduler:
        return run_locally
    try:
        from grader.grading.executors.cluster import Cluster
    except ModuleNotFoundError:
        raise GraderError(
            _("A cluster needs the package distributed. Install it beside the grader.")
        ) from None
    return Cluster(settings.scheduler)


def grade_tasks(plan: Plan, tasks: Iterator[GradingTask], settings: Settings) -> Generator[Outcome]:
    """The outcomes, in the order that they are ready. Closing the generator stops the work."""
    executor, jobs = _executor(settings), settings.jobs or usable_cores()
    if not settings.cache:
        yield from executor(plan, tasks, jobs)
        return
    keys: dict[int, bytes] = {}

    def with_cached(task: GradingTask) -> GradingTask:
        keys[task.number] = digest([settings.sandbox, task.source])
        task.cached = cache.get(keys[task.number])
        return task

    with (
        closing(Cache(settings.cache)) as cache,
        closing(executor(plan, map(with_cached, tasks), jobs)) as outcomes,
    ):
        for outcome in outcomes:
            cache.put(keys.pop(outcome.number), outcome.observations)
            yield outcome
