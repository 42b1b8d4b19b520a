"""Choose the sandbox for this machine, which is nearly always the one built on Landlock."""

import os
from collections.abc import Hashable, Iterable

from grader.errors import SandboxError
from grader.running.job import Job, Packages
from grader.running.linux.sandbox import landlock, syscalls
from grader.running.linux.sandbox.grants import Grants
from grader.running.linux.sandbox.interface import Sandbox, ServerRules, Supervision
from grader.running.observation import Access, Refusal
lazy from grader.running.linux.sandbox.other_user import OtherUserSandbox


class LandlockSandbox(Sandbox):
    def __init__(self, folder: str, environments: str, private: tuple[str, ...]) -> None:
        self._abi = landlock.landlock_abi()
        self._folder, self._environments, self._private = folder, environments, private
        self._rulesets: dict[Hashable, tuple[int, Grants]] = {}
        # The usual ruleset is made now, while the first server starts up.
        _ruleset, self._admitted = self._ruleset((), (), Packages())

    def rules(self, supervision: Supervision) -> ServerRules:
        return syscalls.make_rules(
            supervision, guards_signals=self._abi < landlock.SIGNAL_SCOPE_ABI
        )

    def _ruleset(
        self, readable: tuple[str, ...], listable: tuple[str, ...], packages: Packages
    ) -> tuple[int, Grants]:
        key = readable, listable, packages
        if key not in self._rulesets:
            readable = self._environments, *readable, *packages.contents
            grants = Grants(readable, listable, self._private)
            self._rulesets[key] = landlock.make_ruleset(self._abi, self._folder, grants), grants
        return self._rulesets[key]

    def admit(self, job: Job) -> list[int]:
        ruleset, self._admitted = self._ruleset(job.readable, job.listable, job.packages)
        return [ruleset]

    def refusal_of(self, access: Access, path: str) -> Refusal | None:
        return self._admitted.refusal_of(access, path)

    def close(self) -> None:
        while self._rulesets:
            _key, (ruleset, _grants) = self._rulesets.popitem()
            os.close(ruleset)


def choose_sandbox(folder: str, environments: str, private: Iterable[str]) -> Sandbox:
    """Return the best sandbox that this machine has, or raise SandboxError if it has none."""
    try:
        return LandlockSandbox(folder, environments, tuple(private))
    except SandboxError:
        if not (user := os.environ.get("GRADER_SANDBOX_UID")):
            raise
    return OtherUserSandbox(folder, tuple(private), user)
