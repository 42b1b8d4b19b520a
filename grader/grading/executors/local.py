"""This module spreads tasks over this machine's cores.

The standard library's pools either hang when a worker dies or cannot stop one that is busy.
"""

import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from typing import Any
lazy import multiprocessing
lazy from multiprocessing import parent_process
lazy from multiprocessing.connection import Connection, wait

from grader.errors import GraderError
from grader.grading.executors.worker import GradingTask, Outcome, Plan, Worker, lost_outcome
from grader.translation import _


class _Stop(BaseException):
    """A worker was told to stop."""


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _stop(*_signal: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise _Stop


def _stop_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGTERM)
        else:  # Only a signal to the main thread itself ends a call that it is blocked in.
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _serve(plan: Plan, connection: Connection, core: int | None) -> None:
    if sys.platform == "linux" and core is not None:
        # A worker and its programs take turns, so on one core they keep its caches warm.
        os.sched_setaffinity(0, [sorted(os.sched_getaffinity(0))[core]])
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(_Stop, EOFError, BrokenPipeError), closing(Worker(plan)) as worker:
        signal.signal(signal.SIGTERM, _stop)
        threading.Thread(target=_stop_with_parent, daemon=True).start()
        while task := connection.recv():
            try:
                connection.send(worker.grade(task))
            except GraderError as error:
                connection.send(error)


class _Process:
    def __init__(self, plan: Plan, core: int | None) -> None:
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(plan, theirs, core), daemon=True)
        self.process.start()
        theirs.close()

    def send(self, task: GradingTask | None) -> None:
        with suppress(OSError):  # A dead worker shows when its answer is read.
            self.connection.send(task)


def _in_processes(plan: Plan, tasks: Iterator[GradingTask], count: int) -> Iterator[Outcome]:
    started: list[_Process] = []
    busy: dict[Any, tuple[_Process, GradingTask]] = {}
    retried: set[int] = set()

    def start_worker() -> _Process:
        has_own_core = count == usable_cores() and len(started) < count
        started.append(_Process(plan, len(started) if has_own_core else None))
        return started[-1]

    def assign(worker: _Process, task: GradingTask | None) -> None:
        """Give the worker a task, or None to make it exit."""
        worker.send(task)
        if task:
            busy[worker.connection] = worker, task

    try:
        for task in islice(tasks, count):
            assign(start_worker(), task)
        while busy:
            for connection in wait(list(busy)):
                worker, task = busy.pop(connection)
                try:
                    outcome = worker.connection.recv()
                except EOFError, OSError:
                    if task.number not in retried:
                        retried.add(task.number)
                        assign(start_worker(), task)
                        continue
                    why = _("The process that graded this stopped, twice.")
                    yield lost_outcome(plan, task, why)
                    if following := next(tasks, None):
                        assign(start_worker(), following)
                    continue
                if isinstance(outcome, GraderError):
                    raise outcome
                assign(worker, next(tasks, None))
                yield outcome
    except BaseException:
        for worker in started:
            worker.process.terminate()
        raise
    finally:
        for worker in started:
            worker.process.join(5)
            worker.process.kill()
            worker.connection.close()


def run_locally(plan: Plan, tasks: Iterator[GradingTask], jobs: int) -> Generator[Outcome]:
    """Yield the outcomes as they become ready. A single job runs in this process."""
    first = list(islice(tasks, jobs))
    if len(first) > 1:
        yield from _in_processes(plan, chain(first, tasks), len(first))
    else:
        with closing(Worker(plan)) as worker:
            yield from map(worker.grade, chain(first, tasks))
