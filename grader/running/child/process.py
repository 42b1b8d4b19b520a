"""These functions set up the process of a run, whatever its language."""

import _signal  # type: ignore[import-not-found]
import os
lazy from typing import NoReturn

from .tasks import Execute

REPORT_FD = 99
"""A program that is started by `Execute` finds its report channel here."""


def reset_signals() -> None:
    """Restore the default handling of signals, whatever the grader's caller ignores or blocks."""
    for number in _signal.valid_signals() - {_signal.SIGKILL, _signal.SIGSTOP, _signal.SIGPIPE}:
        _signal.signal(number, _signal.SIG_DFL)
    _signal.signal(_signal.SIGINT, _signal.default_int_handler)
    _signal.pthread_sigmask(_signal.SIG_SETMASK, ())


def forget_loader_settings() -> None:
    """Remove the variables that were needed only to start this Python."""
    for name in ("LD_LIBRARY_PATH", "LD_BIND_NOW"):
        os.environ.pop(name, None)


def execute(task: Execute, report_fd: int) -> NoReturn:
    """Replace this process with the task's program."""
    os.dup2(report_fd, REPORT_FD)
    _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)
    for name, value in task.environment.items():
        os.putenv(name, value)
    os.execv(task.command[0], task.command)
