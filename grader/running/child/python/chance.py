"""Make random numbers the same in every run, so that one program gets one verdict."""

import _random
import os
import sys
from time import time
lazy from typing import Any

_CLOCK_UNITS = (1, 10**3, 10**6, 10**9)
_CLOCK_MARGIN = 5
"""Seconds. A seed that is this close to the time of day was taken from the clock."""

_Generator = _random.Random
_branch = 1
"""Which process of the run this is, so that forked ones do not repeat each other's numbers."""
_draws = {"seeds": 0, "bytes": 2**31}
_case_seed: int | None = None
_shared: Random | None = None
"""In a case with a seed, this is the generator behind the functions of `random`."""


def _next_seed(purpose: str) -> int:
    """Return a new seed. The first of each run is 0."""
    seed = (_branch - 1) << 32 | _draws[purpose]
    _draws[purpose] += 1
    return seed


def _is_from_clock(seed: Any) -> bool:
    if type(seed) not in (int, float):
        return False
    now = time()
    return any(
        now - _CLOCK_MARGIN < s <= now + 1 for s in (min(seed, 1e30) / u for u in _CLOCK_UNITS)
    )


class Random(_Generator):
    """This replaces the base class of `random.Random`, whenever that comes to be imported."""

    __slots__ = ()

    def seed(self, seed: Any = None, /) -> None:
        global _shared
        if seed is not None and not _is_from_clock(seed):
            super().seed(seed)
        elif _case_seed is None:
            super().seed(_next_seed("seeds"))
        elif _shared is None:
            _shared = self
            super().seed(_case_seed)
        elif self is not _shared:  # A program's own `random.seed()` must not undo the case's.
            super().seed(_case_seed + _next_seed("seeds"))


def urandom(size: int, /) -> bytes:
    """Return repeatable bytes, for `secrets`, `uuid` and NumPy."""
    return _Generator(_next_seed("bytes")).getrandbits(8 * size).to_bytes(size)


def _branch_off() -> None:
    global _branch
    _branch = 2 * _branch + 1


def _stay_on_branch() -> None:
    global _branch
    _branch -= 1


def install() -> None:
    """Replace the sources of chance. This must be done before anything imports `random`."""
    _random.Random = Random  # type: ignore[misc]
    os.urandom = staticmethod(urandom)


def start_run(seed: int | None) -> None:
    global _case_seed, _shared
    _case_seed, _shared = seed, None
    _draws.update(seeds=0, bytes=2**31)
    if sys.platform != "win32":
        os.register_at_fork(before=_branch_off, after_in_parent=_stay_on_branch)
    if preloaded := sys.modules.get("random"):
        preloaded.seed()
