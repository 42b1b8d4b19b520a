"""Hold a running program to its limits, by looking at it again and again."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from grader.running.job import Job, RunnerError, Usage
from grader.translation import _

FIRST_LOOK = 0.01
LONGEST_PAUSE = 0.04
_PAUSE_FOR_COMPILER = 0.2
"""A compiler is costly to measure."""
STDERR_KEPT = 16_384


class Sample(NamedTuple):
    pid: int
    time: float
    children_time: float
    """That of the children that it has waited for."""
    memory: float
    threads: int
    busy: bool
    """It runs, or waits for a core."""

    @classmethod
    def counted(cls, pid: int) -> Sample:
        """Return a sample that only counts a process, so that a fork bomb is stopped at once."""
        return cls(pid, 0, 0, 0, 1, True)


class UsageMonitor:
    def __init__(self, job: Job, longest_gap: float = 3 * LONGEST_PAUSE) -> None:
        """Start the clock. Gaps beyond `longest_gap` are not charged, as when a laptop sleeps."""
        pause = _PAUSE_FOR_COMPILER if job.is_compiler else 0
        self._longest_gap = pause + longest_gap
        self._shortest_pause = max(pause, FIRST_LOOK)
        self.usage = Usage()
        self._started = self._looked = time.monotonic()
        self._next_look = self._started + self._shortest_pause
        self._patience = 60 + 20 * job.limits.wall
        self._times: dict[int, float] = {}

    def pause(self) -> float:
        """Return the seconds until the next look is due."""
        return max(0, self._next_look - time.monotonic())

    def look(self, processes: Iterable[Sample]) -> None:
        samples, usage, now = list(processes), self.usage, time.monotonic()
        # A process that nobody waits for leaves no trace in its parent, so each is remembered.
        self._times |= {sample.pid: sample.time for sample in samples}
        alive = sum(sample.time + sample.children_time for sample in samples)
        usage.time = max(usage.time, alive, sum(self._times.values()))
        usage.memory = max(usage.memory, sum(sample.memory for sample in samples))
        usage.processes = sum(sample.threads for sample in samples)
        if not any(sample.busy for sample in samples):
            usage.idle += min(now - self._looked, self._longest_gap)
        self._patience -= min(now - self._looked, 1)
        if self._patience < 0:
            raise RunnerError(_("The machine is too busy to give the program its time."))
        self._looked = now
        self._next_look = now + max(
            self._shortest_pause, min((now - self._started) / 4, LONGEST_PAUSE)
        )

    def finish(self, time: float, memory: float, survivors: list[Sample]) -> None:
        """Take in what the system says of a program that has ended."""
        usage = self.usage
        usage.time = max(usage.time, time + sum(s.time + s.children_time for s in survivors))
        usage.memory = max(usage.memory, memory)
        usage.processes = sum(sample.threads for sample in survivors)


class StderrTail:
    """This keeps the start and the end of standard error, which may be of any length."""

    def __init__(self) -> None:
        self.kept = b""

    def add(self, data: bytes) -> None:
        self.kept += data
        if len(self.kept) > STDERR_KEPT:
            half = STDERR_KEPT // 2
            self.kept = self.kept[:half] + "\n[…]\n".encode() + self.kept[8 - half :]
