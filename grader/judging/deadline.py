"""Stopping the teacher's own code when it hangs, but not when the machine is merely busy."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
lazy import ctypes

_LEAST_SHARE = 0.01
"""Code that gets less of a core than this is asleep, and not waiting for its turn."""


class DeadlineExceeded(BaseException):
    pass


@contextmanager
def _by_signal(is_overdue: Callable[[], bool], seconds: float) -> Iterator[None]:
    assert sys.platform != "win32"

    def look(*_signal: object) -> None:
        if is_overdue():
            raise DeadlineExceeded

    previous = signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds / 2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@contextmanager
def _by_thread(is_overdue: Callable[[], bool], seconds: float) -> Iterator[None]:
    target, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def look() -> None:
        pause = seconds
        while not done.wait(pause):
            if is_overdue():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    target, ctypes.py_object(DeadlineExceeded)
                )
                return
            pause = seconds / 2

    threading.Thread(target=look, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raises Overdue in code that has computed for that long, or is found asleep after it."""
    looked, at_start = time.monotonic(), time.process_time()
    at_last_look = at_start

    def is_overdue() -> bool:
        nonlocal looked, at_last_look
        now, used = time.monotonic(), time.process_time()
        is_asleep = used - at_last_look < _LEAST_SHARE * (now - looked)
        looked, at_last_look = now, used
        return is_asleep or used - at_start >= seconds

    has_signals = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    with (_by_signal if has_signals else _by_thread)(is_overdue, seconds):
        yield
