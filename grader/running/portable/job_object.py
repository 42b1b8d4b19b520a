"""Make the few calls for Windows job objects that the grader needs, and psutil lacks."""

import ctypes
import struct
import sys
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

_ACCOUNTING, _PROCESS_IDS, _EXTENDED_LIMITS = 1, 3, 9
_KILL_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400
_ALL_ACCESS = 0x1FFFFF
_MORE_DATA = 234
_MOST_LISTED = 4096

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class JobObject:
    """No process can leave a job object, and all of them die when it is closed."""

    def __init__(self, pid: int) -> None:
        self._job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with nothing set but LimitFlags.
        limits = bytearray(144 if sys.maxsize > 2**32 else 112)
        struct.pack_into("I", limits, 16, _KILL_ON_CLOSE | _NO_CRASH_DIALOG)
        set_limits = _kernel.SetInformationJobObject
        _checked(set_limits(self._job, _EXTENDED_LIMITS, bytes(limits), len(limits)))
        self._first = wintypes.HANDLE(_checked(_kernel.OpenProcess(_ALL_ACCESS, False, pid)))
        _checked(_kernel.AssignProcessToJobObject(self._job, self._first))

    def _query(self, topic: int, layout: str) -> tuple[Any, ...]:
        answer = ctypes.create_string_buffer(struct.calcsize(layout))
        done = _kernel.QueryInformationJobObject(self._job, topic, answer, len(answer), None)
        _checked(done or ctypes.get_last_error() == _MORE_DATA)
        return struct.unpack(layout, answer)

    def process_ids(self) -> list[int]:
        _assigned, listed, *ids = self._query(_PROCESS_IDS, f"II{_MOST_LISTED}P")
        return ids[:listed]

    def cpu_time(self) -> float:
        """Return the CPU time of all its processes, dead or alive."""
        user, kernel, *_rest = self._query(_ACCOUNTING, "4q4I")
        return float(user + kernel) / 10**7

    def peak_memory(self) -> int:
        """Return the first process's largest working set in bytes, also after it has ended."""
        layout = "II8P"  # PROCESS_MEMORY_COUNTERS
        answer = ctypes.create_string_buffer(struct.calcsize(layout))
        _kernel.K32GetProcessMemoryInfo(self._first, answer, len(answer))
        return int(struct.unpack(layout, answer)[2])

    def terminate(self) -> None:
        _checked(_kernel.TerminateJobObject(self._job, 1))

    def close(self) -> None:
        _kernel.CloseHandle(self._first)
        _kernel.CloseHandle(self._job)
