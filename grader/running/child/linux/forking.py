"""Fork as `os.fork` does, but skip its count of threads, which must wait for the supervisor."""

import ctypes
import os

_python = ctypes.PyDLL(None, use_errno=True)
_before, _fork = _python.PyOS_BeforeFork, _python.fork
_in_parent, _in_child = _python.PyOS_AfterFork_Parent, _python.PyOS_AfterFork_Child


def fork() -> int:
    _before()
    child: int = _fork()
    (_in_parent if child else _in_child)()
    if child < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return child
