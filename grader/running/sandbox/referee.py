"""Where Landlock has no rule for signals, the kernel asks the grader about each one."""

import errno
import fcntl
import os
import struct
from contextlib import suppress

# From linux/seccomp.h: two ioctls, and the structures that they take.
_RECEIVE, _RESPOND = 0xC0502100, 0xC0182101
_QUESTION = struct.Struct("=Q24xQ40x")
"""Its id, and the system call's first argument."""
_ANSWER = struct.Struct("=QqiI")
_GO_AHEAD = 1


def _objection(target: int, group: int) -> int:
    """An error number, or 0. The server leads the group, and all its other members are the run."""
    if not 0 < target < 2**31 or target == group:
        return errno.EPERM
    try:
        return 0 if os.getpgid(target) == group else errno.EPERM
    except OSError:
        return errno.ESRCH


def answer(listener: int, group: int) -> None:
    """Call this only when `listener` is readable."""
    with suppress(FileNotFoundError):  # The sender was interrupted, or has died.
        id_, argument = _QUESTION.unpack(fcntl.ioctl(listener, _RECEIVE, bytes(_QUESTION.size)))
        error = _objection(argument & 0xFFFFFFFF, group)
        fcntl.ioctl(listener, _RESPOND, _ANSWER.pack(id_, 0, -error, 0 if error else _GO_AHEAD))
