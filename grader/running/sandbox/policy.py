"""The rules for the runs in one folder, ready to hand to a fork server and its children."""

import os
from collections.abc import Iterable

from grader.running.job import Job
from grader.running.sandbox import files, syscalls


class Policy:
    def __init__(self, folder: str, private: Iterable[str]) -> None:
        """Raises SandboxError where the machine lacks what it takes."""
        self._abi = files.landlock_abi()
        self._folder, self._private = folder, tuple(private)
        self._rulesets: dict[tuple[tuple[str, ...], ...], int] = {}
        own = [] if self._abi >= files.SIGNAL_SCOPE_ABI else syscalls.own_signals_filter()
        self.filters = syscalls.shared_filter(), own

    def ruleset(self, job: Job) -> int:
        key = job.readable, job.listable
        if key not in self._rulesets:
            self._rulesets[key] = files.make_ruleset(self._abi, self._folder, *key, self._private)
        return self._rulesets[key]

    def close(self) -> None:
        while self._rulesets:
            os.close(self._rulesets.popitem()[1])
