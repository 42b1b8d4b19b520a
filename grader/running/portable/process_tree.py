"""A process tree is all the processes of one run of the portable runner, on any system."""

import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import NamedTuple

import psutil

from grader.limits import MIB
from grader.running.monitor import Sample

_LONGEST_WAIT_FOR_A_CORE = 0.25


class Ending(NamedTuple):
    exit_status: int
    memory: float
    time: float = 0
    """Left out where `total_time` has it."""


class ProcessTree(ABC):
    def __init__(self) -> None:
        self._progress: dict[int, tuple[float, float]] = {}
        """Each process's CPU time, and when it last changed."""

    @abstractmethod
    def wait(self, seconds: float) -> Ending | None:
        """Return how the first process ended, or None if it does not end in time."""

    @abstractmethod
    def kill(self) -> None:
        """Return when none of the processes can touch a file again."""

    @abstractmethod
    def _members(self) -> list[int]: ...

    @abstractmethod
    def _measure(self, process: psutil.Process) -> tuple[float, float, int]:
        """Return a process's CPU time, that of its dead children, and its number of threads."""

    def total_time(self) -> float:
        """Return the CPU time of living and dead processes, where the system keeps count."""
        return 0

    def _is_busy(self, pid: int, used: float) -> bool:
        """Tell by CPU time whether a process is busy. Windows and macOS call sleep “running”."""
        now = time.monotonic()
        if pid not in self._progress or self._progress[pid][0] != used:
            self._progress[pid] = used, now
        return now - self._progress[pid][1] < _LONGEST_WAIT_FOR_A_CORE

    def _sample(self, pid: int) -> Sample:
        process = psutil.Process(pid)
        with process.oneshot():
            own, children, threads = self._measure(process)
            memory = process.memory_info().rss / MIB
        return Sample(pid, own, children, memory, threads, self._is_busy(pid, own + children))

    def samples(self, most: int) -> list[Sample]:
        members = self._members()
        if len(members) > most:
            return [Sample.counted(pid) for pid in members]
        samples = []
        for pid in members:
            with suppress(psutil.Error, OSError):  # It has just ended.
                samples.append(self._sample(pid))
        return samples
