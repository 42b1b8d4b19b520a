"""This module stops the teacher's code when it hangs, but not when the machine is merely busy."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
lazy import ctypes

_MIN_CORE_SHARE = 0.01
"""Code that gets less of a core than this is asleep, and not waiting for its turn."""


class DeadlineExceeded(BaseException):
    """The code was stopped. It is no Exception, so that the code does not catch it by mistake."""


@contextmanager
def _by_signal(is_overdue: Callable[[], bool], seconds: float) -> Iterator[None]:
    assert sys.platform != "win32"

    def poll(*_signal: object) -> None:
        if is_overdue():
            raise DeadlineExceeded

    previous = signal.signal(signal.SIGALRM, poll)
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds / 2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@contextmanager
def _by_thread(is_overdue: Callable[[], bool], seconds: float) -> Iterator[None]:
    target = ctypes.c_ulong(threading.get_ident())
    done = threading.Event()

    def poll() -> None:
        pause = seconds
        while not done.wait(pause):
            if is_overdue():
                exception = ctypes.py_object(DeadlineExceeded)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(target, exception)
                return
            pause = seconds / 2

    threading.Thread(target=poll, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raise DeadlineExceeded in code that has computed for `seconds`, or is asleep after them."""
    checked_at = time.monotonic()
    cpu_at_start = cpu_at_check = time.process_time()

    def is_overdue() -> bool:
        nonlocal checked_at, cpu_at_check
        now, cpu = time.monotonic(), time.process_time()
        is_asleep = cpu - cpu_at_check < _MIN_CORE_SHARE * (now - checked_at)
        checked_at, cpu_at_check = now, cpu
        return is_asleep or cpu - cpu_at_start >= seconds

    has_signals = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    watchdog = _by_signal if has_signals else _by_thread
    with watchdog(is_overdue, seconds):
        yield
