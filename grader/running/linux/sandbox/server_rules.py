"""A server puts this part of the sandbox on itself, and every run inherits it."""

from enum import Enum, auto
from typing import NamedTuple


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
