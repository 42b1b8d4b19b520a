"""This module sends tasks through the cache to this machine's cores or to a cluster."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct, structs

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
    """These settings say where and how to grade."""

    sandbox: bool | None = True
    """If it is None, the sandbox is used where the machine has one."""
    jobs: int | None = None
    cache: Path | None = None
    private: tuple[Path, ...] = ()
    """These folders must stay unreadable, like the course, wherever they lie."""
    verbose: bool = False
    """Keep all that the programs print."""
    scheduler: str | None = None
    """This is the address of a Dask scheduler whose workers are to grade."""
    earlier_speed_factor: float | None = None
    """The last run on this class had this factor, so a regrade can keep its limits."""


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
        cause = _("A cluster needs the package distributed. Install it beside the grader.")
        raise GraderError(cause) from None
    return Cluster(settings.scheduler)


def grade_tasks(plan: Plan, tasks: Iterator[GradingTask], settings: Settings) -> Generator[Outcome]:
    """Yield the outcomes as they become ready. Closing the generator stops the work."""
    executor = _executor(settings)
    jobs = settings.jobs or usable_cores()
    if not settings.cache:
        yield from executor(plan, tasks, jobs)
        return
    keys: dict[int, bytes] = {}
    provided = {id_: digest(exercise.provided) for id_, exercise in plan.exercises.items()}

    def with_cached(task: GradingTask) -> GradingTask:
        keys[task.number] = digest([settings.sandbox, task.source, provided[task.exercise]])
        task.cached = cache.get(keys[task.number])
        return task

    with (
        closing(Cache(settings.cache)) as cache,
        closing(executor(plan, map(with_cached, tasks), jobs)) as outcomes,
    ):
        for outcome in outcomes:
            cache.put(keys.pop(outcome.number), outcome.observations)
            yield outcome


def score_tasks(
    plan: Plan,
    tasks: Iterator[GradingTask],
    settings: Settings,
    advance: Callable[[int], object] | None = None,
) -> list[Outcome]:
    """Grade without the runs that explain failures, and return the outcomes by task number."""
    finished = []
    with closing(grade_tasks(structs.replace(plan, explain=False), tasks, settings)) as outcomes:
        for outcome in outcomes:
            finished.append(outcome)
            if advance:
                advance(1)
    return sorted(finished, key=lambda outcome: outcome.number)
