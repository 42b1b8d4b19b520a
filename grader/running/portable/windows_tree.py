"""On Windows, a run is a job object."""

import subprocess
import sys
import time
from typing import Any

import psutil

from grader.limits import MIB
from grader.running.portable import job_object
from grader.running.portable.process_tree import Ending, ProcessTree

assert sys.platform == "win32"

_CREATE_SUSPENDED = 4


class WindowsTree(ProcessTree):
    def __init__(self, command: list[str], **options: Any) -> None:
        super().__init__()
        # It must be in the job before it can start another process. A hidden console of its own
        # keeps it from the user's screen, keyboard and Ctrl-C.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        self._first = subprocess.Popen(command, creationflags=flags, **options)
        try:
            self._job = job_object.JobObject(self._first.pid)
            psutil.Process(self._first.pid).resume()
        except BaseException:
            self._first.kill()
            raise

    def wait(self, seconds: float) -> Ending | None:
        try:
            status = self._first.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        return Ending(status, memory=self._job.peak_memory() / MIB)

    def kill(self) -> None:
        try:
            self._job.terminate()
            self._first.wait()
            while self._members():
                time.sleep(0.001)
        finally:
            self._job.close()

    def _members(self) -> list[int]:
        return self._job.process_ids()

    def _measure(self, process: psutil.Process) -> tuple[float, float, int]:
        # Asked for a process's times, Wine gives those of the asker. A thread's are right.
        threads = process.threads()
        own = sum(thread.user_time + thread.system_time for thread in threads)
        return own, 0, len(threads)

    def total_time(self) -> float:
        return self._job.cpu_time()
