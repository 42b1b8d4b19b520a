"""The rules for the runs in one folder, ready to hand to a fork server and its children."""

import os
from collections.abc import Iterable
from typing import Protocol

from grader.errors import SandboxError
from grader.running.job import Job
from grader.running.sandbox import files, syscalls
from grader.running.sandbox.rules import Rules


def rules_guarding_signals(user: int = 0) -> Rules:
    """For kernels whose Landlock does not."""
    return Rules(syscalls.shared_filter(), syscalls.referral(), syscalls.own_signals_filter(), user)


class Policy(Protocol):
    rules: Rules

    def admit(self, job: Job) -> list[int]:
        """Prepare for a run, whose files are in place. Returns any ruleset for it to apply."""

    def dismiss(self) -> None:
        """Clear up after a run."""

    def close(self) -> None: ...


class LandlockPolicy:
    def __init__(self, folder: str, private: tuple[str, ...]) -> None:
        self._abi = files.landlock_abi()
        self._folder, self._private = folder, private
        self._rulesets: dict[tuple[tuple[str, ...], ...], int] = {}
        is_scoped = self._abi >= files.SIGNAL_SCOPE_ABI
        self.rules = Rules(syscalls.shared_filter()) if is_scoped else rules_guarding_signals()

    def admit(self, job: Job) -> list[int]:
        key = job.readable, job.listable
        if key not in self._rulesets:
            self._rulesets[key] = files.make_ruleset(self._abi, self._folder, *key, self._private)
        return [self._rulesets[key]]

    def dismiss(self) -> None:
        pass

    def close(self) -> None:
        while self._rulesets:
            os.close(self._rulesets.popitem()[1])


def choose_policy(folder: str, private: Iterable[str]) -> Policy:
    """Raises SandboxError where the machine lacks what it takes."""
    try:
        return LandlockPolicy(folder, tuple(private))
    except SandboxError:
        if not (user := os.environ.get("GRADER_SANDBOX_UID")):
            raise
    from grader.running.sandbox.other_user import OtherUserPolicy

    return OtherUserPolicy(folder, tuple(private), user)
