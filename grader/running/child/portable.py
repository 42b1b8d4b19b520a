"""Each run of the portable runner begins here, in a new interpreter."""

import _signal  # type: ignore[import-not-found]
import _thread
import gc
import marshal
import os
import sys
from os import _exit
lazy from collections.abc import Callable
lazy from typing import NoReturn

from . import process
from .python import chance, harness
from .tasks import CompilePython, Execute, RunPython, Task, unpack

_LARGEST_WINDOWS_STACK = 255 * 2**20


def _open_report() -> int:
    return os.open(sys.argv[2], os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)


def _carry_out(
    task: CompilePython | RunPython, run: Callable[[RunPython], int] = harness.run_python
) -> NoReturn:
    chance.install()
    harness.prepare()
    gc.freeze()  # Winding up must see only what the program made.
    report, status = _open_report(), 1
    try:
        status = harness.carry_out(task, report, run)
    finally:
        _exit(status)


def _in_thread(stack: int) -> Callable[[RunPython], int]:
    """Return a function that runs a task in a new thread, as Windows needs for a large stack."""
    import threading

    statuses = []

    def work(task: RunPython) -> None:
        threading.stack_size(0)
        statuses.append(harness.run_python(task))

    def run(task: RunPython) -> int:
        threading.stack_size(min(stack, _LARGEST_WINDOWS_STACK))
        thread = threading.Thread(target=work, args=[task], name="MainThread")
        thread.start()
        thread.join()
        return statuses[0]

    return run


def _be_child(task: Task, rlimits: list[tuple[int, int, int]]) -> NoReturn:
    import resource

    _thread.stack_size(0)
    for kind, soft, hard in rlimits:
        try:  # noqa: SIM105 - contextlib would be imported ahead of a student's own
            resource.setrlimit(kind, (soft, hard))
        except ValueError, OSError:
            pass  # macOS refuses some. They are only a second line of defence.
    if not isinstance(task, Execute):
        _carry_out(task)
    try:
        process.execute(task, _open_report())
    except OSError as error:
        os.unlink(sys.argv[2])
        print(error, file=sys.stderr, flush=True)
        _exit(1)


def _kill_group() -> None:
    os.killpg(0, _signal.SIGKILL)


def _outlive_grader(line: int) -> None:
    try:
        os.read(line, 1)
    finally:
        _kill_group()


def _fork_and_wait(task: Task, rlimits: list[tuple[int, int, int]], line: int) -> None:
    try:
        if not (child := os.fork()):
            os.close(line)
            _be_child(task, rlimits)
        _thread.start_new_thread(_outlive_grader, (line,))
        _, status, usage = os.wait4(child, 0)
        os.write(line, marshal.dumps((status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)))
    except BaseException:
        _kill_group()


def _lead_group(task: Task, rlimits: list[tuple[int, int, int]], stack: int) -> NoReturn:
    """Lead the process group, say how the program ended, and kill the group if the grader dies."""
    process.reset_signals()
    arguments = task, rlimits, int(sys.argv[3])
    if stack:
        # macOS cannot enlarge a main thread's stack, but the thread that forks becomes the
        # child's main thread, and takes its stack along.
        _thread.stack_size(stack)
        _thread.start_new_thread(_fork_and_wait, arguments)
    else:
        _fork_and_wait(*arguments)
    while True:
        _signal.pause()


def main() -> None:
    with open(sys.argv[1], "rb") as order:
        packed, rlimits, stack = marshal.load(order)
    task = unpack(*packed)
    if sys.platform == "win32":
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            stream.reconfigure(newline="\n")
        _carry_out(task, _in_thread(stack) if stack else harness.run_python)
    else:
        _lead_group(task, rlimits, stack)
