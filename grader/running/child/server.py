"""The fork server: forks, waits, reports how the child ended, and forks again.

Each child fetches its own task, so no source, input or output ever enters the server's memory,
which all later children inherit.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _socket
import gc
import marshal
import os
import resource
import sys
from os import _exit

from . import confinement, harness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_ANY_CHILD_NOW = os.WNOHANG | 0x40000000  # __WALL
_OPEN_FILES = 128


def _take_task(
    control: _socket.socket, lifeline: int, order: int, own_filter: list[bytes]
) -> tuple[Any, int]:
    size, ancillary, _, _ = control.recvmsg(8, 256, _socket.MSG_CMSG_CLOEXEC)
    stdin, stdout, stderr, report, *ruleset = memoryview(ancillary[0][2]).cast("i")
    task, rlimits = marshal.loads(os.pread(order, int.from_bytes(size), 0))
    for target, fd in enumerate((stdin, stdout, stderr)):
        os.dup2(fd, target)
    for kind, value in rlimits:
        resource.setrlimit(kind, (value, value))
    confinement.confine_run(ruleset, own_filter)
    for fd in (stdin, stdout, stderr, order, lifeline, *ruleset):
        os.close(fd)
    if task["kind"] == "execute":
        os.set_inheritable(control.fileno(), False)
        harness.execute(task, report)
    return task, report


def _be_child(
    control: _socket.socket, lifeline: int, order: int, own_filter: list[bytes]
) -> NoReturn:
    try:
        task, report = _take_task(control, lifeline, order, own_filter)
    except BaseException as error:
        # Only code that runs before the student's can blame the grader.
        try:
            control.send(marshal.dumps(f"{type(error).__name__}: {error}"))
        finally:
            _exit(1)
    control.close()
    status = 1
    try:
        status = harness.carry_out(task, report)
    finally:
        _exit(status)


def _wait(child: int) -> tuple[int, float, int, bool]:
    """The status, CPU time and peak memory, and whether anything was left running."""
    _, status, usage = os.wait4(child, 0)
    time, memory = usage.ru_utime + usage.ru_stime, usage.ru_maxrss
    while True:
        try:
            orphan, _, usage = os.wait4(-1, _ANY_CHILD_NOW)
        except ChildProcessError:
            return status, time, memory, False
        if not orphan:
            return status, time, memory, True
        time, memory = time + usage.ru_utime + usage.ru_stime, max(memory, usage.ru_maxrss)


def main() -> None:
    control_fd, lifeline, order = map(int, sys.argv[1:4])
    control = _socket.socket(fileno=control_fd)
    for module in sys.argv[4:]:
        (sys.path.append if module.startswith("/") else __import__)(module)
    shared_filter, own_filter, user = marshal.loads(control.recv(65536))
    confinement.adopt_orphans()
    harness.reset_signals()
    os.umask(0o077)
    resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, _OPEN_FILES))
    if shared_filter:
        confinement.drop_privileges(user)
        confinement.load_filter(shared_filter)
    harness.prepare()
    gc.freeze()  # Else the collector would make each child copy every page that it looks at.
    while True:
        child = os.fork()
        if not child:
            _be_child(control, lifeline, order, own_filter)
        ending = _wait(child)
        control.send(marshal.dumps(ending))
        if ending[-1]:
            _signal.pause()  # The grader now ends the whole group, this server included.
