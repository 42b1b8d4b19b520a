"""On POSIX, a run is a process group. Its leader is in child/portable.py."""

import marshal
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

import psutil

from grader.limits import MIB
from grader.running.job import RunnerError
from grader.running.portable.process_tree import Ending, ProcessTree
from grader.translation import _

_MAXRSS_PER_MIB = MIB if sys.platform == "darwin" else 1024


class PosixTree(ProcessTree):
    def __init__(self, command: list[str], **options: Any) -> None:
        super().__init__()
        # However the grader dies, this line closes, and the leader kills the whole group.
        self._line, theirs = socket.socketpair()
        with theirs:
            self._leader = subprocess.Popen(
                [*command, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                start_new_session=True,
                **options,
            )

    def wait(self, seconds: float) -> Ending | None:
        if not wait([self._line], seconds):
            return None
        if not (message := self._line.recv(4096)):
            raise RunnerError(_("The process that watched over the program stopped."))
        status, used, peak = marshal.loads(message)
        return Ending(os.waitstatus_to_exitcode(status), peak / _MAXRSS_PER_MIB, used)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # The latter is macOS on zombies.
            os.killpg(self._leader.pid, signal.SIGKILL)
        self._line.close()
        self._leader.wait()
        while self._members():
            time.sleep(0.001)

    def _members(self) -> list[int]:
        group, members = self._leader.pid, []
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                ours = pid not in (0, group) and os.getpgid(pid) == group
                if ours and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                    members.append(pid)
        return members

    def _measure(self, process: psutil.Process) -> tuple[float, float, int]:
        times = process.cpu_times()
        children = times.children_user + times.children_system
        return times.user + times.system, children, process.num_threads()
