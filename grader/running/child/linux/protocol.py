"""Both servers talk to the grader through this. linux/server_process.py is the other end."""

import _signal  # type: ignore[import-not-found]
import _socket
import marshal
import os
import resource
import sys
lazy from typing import Any

from .. import process
from ..tasks import Task, unpack
from . import confinement

_ANY_CHILD_NOW = os.WNOHANG | 0x40000000  # __WALL
_OPEN_FILES = 256


def _receive(control: _socket.socket, size: int) -> tuple[bytes, list[int]]:
    """Return a message, and the open files that came with it."""
    message, ancillary, _, _ = control.recvmsg(size, 256, _socket.MSG_CMSG_CLOEXEC)
    return message, memoryview(ancillary[0][2]).cast("i").tolist() if ancillary else []


def take_rules(control: _socket.socket) -> tuple[Any, list[int]]:
    message, files = _receive(control, 65536)
    return marshal.loads(message), files


def take_order(
    control: _socket.socket, order: int
) -> tuple[Task, list[tuple[int, int, int]], list[int]]:
    size, files = _receive(control, 8)
    packed, rlimits = marshal.loads(os.pread(order, int.from_bytes(size), 0))
    return unpack(*packed), rlimits, files


def _refer(control: _socket.socket, referral: tuple[int, bytes]) -> bool:
    """Load the filter and send its listener to the grader, keeping no copy that a run could use."""
    if (listener := confinement.load_referral(*referral)) < 0:
        control.send(b"refused")
        return False
    number = listener.to_bytes(4, sys.byteorder)
    control.sendmsg([b"referred"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, number)])
    os.close(listener)
    return True


def settle(
    control: _socket.socket, shared_filter: bytes, referral: tuple[int, bytes] | None, user: int
) -> bool:
    """Take on all that every run inherits. Returns whether calls are referred to the grader."""
    confinement.adopt_orphans()
    process.reset_signals()
    os.umask(0o077)
    resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, _OPEN_FILES))
    if not shared_filter:
        return False
    confinement.drop_privileges(user)
    if referral is not None and _refer(control, referral):
        return True
    confinement.load_filter(shared_filter)
    return False


def set_limits(rlimits: list[tuple[int, int, int]]) -> None:
    for kind, soft, hard in rlimits:
        resource.setrlimit(kind, (soft, hard))


def report_failure(control: _socket.socket, error: BaseException) -> None:
    """Tell the grader that a run could not start. No code of the student's has run yet."""
    control.send(marshal.dumps(f"{type(error).__name__}: {error}"))


def _wait(child: int) -> tuple[int, float, int, bool]:
    """Wait, and return the status, CPU time, peak memory, and whether anything is still running."""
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


def report_ending(control: _socket.socket, child: int) -> None:
    ending = _wait(child)
    control.send(marshal.dumps(ending))
    if ending[-1]:
        _signal.pause()  # The grader now ends the whole group, this server included.
