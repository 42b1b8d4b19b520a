"""The part of the sandbox that a server puts on itself, for every run to inherit."""

from enum import Enum, auto
from typing import NamedTuple


class Supervision(Enum):
    """Which of a run's system calls are referred to supervisor.py. Each referral takes time."""

    NONE = auto()
    """For compilers."""
    PYTHON = auto()
    """All that the sandbox may refuse."""
    COMPILED = auto()
    """The same, less the way in which shared libraries are opened."""


class ServerRules(NamedTuple):
    """By default, there is no sandbox."""

    shared_filter: bytes = b""
    referral: tuple[int, bytes] | None = None
    """A filter to load in its place, if the kernel lets the grader listen to it."""
    own_filter: list[bytes] | tuple[()] = ()
    """For each run to load, where signals need guarding and the referral cannot be had."""
    user: int = 0
