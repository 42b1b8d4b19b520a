"""This module spreads tasks over a Dask cluster, with one Worker for each of its threads."""

import threading
import uuid
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from pkgutil import resolve_name
from typing import Any
from urllib.parse import urlsplit

from distributed import Client, KilledWorker, WorkerPlugin, as_completed, get_worker

from grader import __version__
from grader.errors import GraderError, InputError
from grader.grading.executors.worker import GradingTask, Outcome, Plan, Worker, lost_outcome
from grader.translation import _

_QUEUED_PER_THREAD = 4
_CONNECT_SECONDS = 10
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class _Workers(WorkerPlugin):
    """This plugin holds each thread's Worker. Dask installs it also on workers that join later."""

    def __init__(self, plan: Plan, version: str) -> None:
        self._plan, self._version = plan, version
        self._by_thread: dict[int, Worker] = {}

    def grade(self, task: GradingTask) -> Outcome:
        if self._version != __version__:
            cause = _("A worker has grader {theirs}, and this is {ours}.")
            raise GraderError(cause.format(theirs=__version__, ours=self._version))
        if (thread := threading.get_ident()) not in self._by_thread:
            self._by_thread[thread] = Worker(self._plan)
        return self._by_thread[thread].grade(task)

    def teardown(self, worker: object) -> None:
        for own in list(self._by_thread.values()):
            own.close()


def _grade(plugin: str, task: GradingTask) -> Outcome | GraderError:
    workers = get_worker().plugins[plugin]
    assert isinstance(workers, _Workers)
    try:
        return workers.grade(task)
    except GraderError as error:
        return error


class Cluster:
    """This executor grades on the workers of a Dask scheduler."""

    def __init__(self, address: str) -> None:
        self._address = address if "://" in address else f"tcp://{address}"
        url = urlsplit(self._address)
        if url.scheme not in ("tls", "wss") and url.hostname not in _LOOPBACK:
            cause = _(
                "{address} would carry the answers and the students' work in the clear. "
                "Use tls://, or an SSH tunnel to localhost."
            )
            raise InputError(cause.format(address=address))

    def __call__(self, plan: Plan, tasks: Iterator[GradingTask], jobs: int) -> Generator[Outcome]:
        try:
            client: Any = Client(self._address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            cause = _("The scheduler at {address} cannot be reached: {why}")
            raise GraderError(cause.format(address=self._address, why=error)) from None
        name = f"grader-{uuid.uuid4()}"
        with client:
            _check_scheduler(client)
            client.register_plugin(_Workers(plan, __version__), name=name)
            try:
                yield from _outcomes(client, name, plan, tasks)
            finally:
                with suppress(Exception):  # The scheduler may be what failed.
                    client.unregister_worker_plugin(name)


def _check_scheduler(client: Any) -> None:
    """Raise GraderError if the scheduler lacks the grader, which it needs to unpack a task."""
    try:
        client.run_on_scheduler(resolve_name, "grader.grading.executors.cluster:__version__")
    except ImportError as error:
        cause = _("The scheduler needs the grader too. Install it there: {why}")
        raise GraderError(cause.format(why=error)) from None


def _outcomes(
    client: Any, name: str, plan: Plan, tasks: Iterator[GradingTask]
) -> Iterator[Outcome]:
    pending: dict[Any, GradingTask] = {}
    finished: Any = as_completed(loop=client.loop)

    def top_up() -> None:
        """Submit only a few tasks for each thread, so that the scheduler's memory stays flat."""
        threads = client.scheduler_info(n_workers=0)["total_threads"]
        for task in islice(tasks, max(0, _QUEUED_PER_THREAD * max(threads, 1) - len(pending))):
            future = client.submit(_grade, name, task, key=f"{name}-{task.number}")
            pending[future] = task
            finished.add(future)

    top_up()
    for future in finished:
        task = pending.pop(future)
        try:
            outcome = future.result()
        except KilledWorker:
            outcome = lost_outcome(plan, task, _("Every worker that graded this stopped."))
        except Exception as error:
            raise GraderError(_("The cluster failed: {why}").format(why=repr(error))) from None
        if isinstance(outcome, GraderError):
            raise outcome
        top_up()
        yield outcome
