"""A sandbox gives each server rules for its runs to inherit, and prepares for each run."""

from enum import Enum, auto
from typing import NamedTuple

from grader.running.job import Job
from grader.running.observation import Access, Refusal


class Supervision(Enum):
    """This says which system calls are referred to the supervisor. Each referral takes time."""

    NONE = auto()
    """For compilers."""
    PYTHON = auto()
    """All that the sandbox may refuse."""
    COMPILED = auto()
    """The same, less the way in which shared libraries are opened."""


class ServerRules(NamedTuple):
    """These are the filters for a server to load. The defaults mean no sandbox."""

    shared_filter: bytes = b""
    referral: tuple[int, bytes] | None = None
    """A filter to load in its place, if the kernel lets the grader listen to it."""
    own_filter: list[bytes] | tuple[()] = ()
    """For each run to load, where signals need guarding and the referral cannot be had."""
    user: int = 0


class Sandbox:
    """This base class confines nothing. It serves for runs without a sandbox."""

    def rules(self, supervision: Supervision) -> ServerRules:
        return ServerRules()

    def admit(self, job: Job) -> list[int]:
        """Prepare for a run, whose files are in place. Return any ruleset for it to apply."""
        return []

    def refusal_of(self, access: Access, path: str) -> Refusal | None:
        """Return the refusal that the admitted run gets for a path outside its folder, if any."""
        return None

    def dismiss(self) -> None:
        """Clear up after a run."""

    def close(self) -> None:
        """Release what is kept between runs."""
