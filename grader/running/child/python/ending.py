"""End a program as the interpreter would, without the cost of taking the interpreter apart."""

import atexit
import gc
import sys
from _io import _IOBase


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def _flush(stream: object) -> bool:
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()  # type: ignore[attr-defined]
    except Exception:
        return False
    return True


def wind_up(status: int, modules_before: int) -> int:
    """Wait for threads, run exit handlers and destructors, and flush what is open."""
    if shut_down := getattr(sys.modules.get("threading"), "_shutdown", None):
        shut_down()
    atexit._run_exitfuncs()
    if not _flush(sys.stdout):
        status = 120
    release(modules_before)
    return status


def release(modules_before: int) -> None:
    """Drop the program's modules, and with them all that it made."""
    # The server's objects are frozen, so this sees only what the program made. Files come first,
    # since the collector may close a buffer before the text layer on top of it.
    for thing in gc.get_objects():
        if issubclass(type(thing), _IOBase):
            _flush(thing)
    thing = None
    sys.modules["__main__"] = None  # type: ignore[assignment]
    while len(sys.modules) > modules_before:
        sys.modules.popitem()
    # A full collection also empties the interpreter's free lists, which dirties many pages.
    gc.collect(2 if gc.get_objects(2) else 1)
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        _flush(stream)
