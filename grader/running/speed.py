"""Measure how much slower this machine is than the one that time limits are written for."""

import itertools
import math
import os
import time
from functools import cache

from grader.errors import InputError
from grader.translation import _

NOMINAL_SECONDS = 0.0013
"""What the probe takes on the reference machine, which docs/performance.md describes."""
_STEP = 0.5
_MOST = 10
_NOISE = 1.25
_PATIENCE, _FEWEST_TRIES = 0.1, 20


def _probe() -> float:
    """Time a small backtracking search. The best of many tries is steady on a busy machine."""

    def count(row: int, columns: list[int]) -> int:
        found = int(row == 6)
        for column in range(6):
            if all(column != c and abs(column - c) != row - r for r, c in enumerate(columns)):
                found += count(row + 1, [*columns, column])
        return found

    started = time.perf_counter()
    count(0, [])
    return time.perf_counter() - started


def _in_steps(ratio: float) -> float:
    return max(1.0, math.floor(min(ratio, _MOST) / _STEP) * _STEP)


@cache
def _measure(earlier: float | None) -> float:
    best, deadline = math.inf, time.perf_counter() + _PATIENCE
    for tries in itertools.count(1):
        best = min(best, _probe() / NOMINAL_SECONDS)
        if earlier and earlier in map(_in_steps, (best / _NOISE, best, best * _NOISE)):
            return earlier
        if best < 1 + _STEP or (tries >= _FEWEST_TRIES and time.perf_counter() > deadline):
            break
    return _in_steps(best)


def speed_factor(earlier: float | None = None) -> float:
    """Return the factor, at least 1, in coarse steps. Keep `earlier` unless it is clearly off."""
    if not (given := os.environ.get("GRADER_SPEED_FACTOR")):
        return _measure(earlier)
    if not (given.replace(".", "", 1).isdecimal() and 0 < float(given) <= 100):
        raise InputError(_("GRADER_SPEED_FACTOR must be a number between 0 and 100, such as 1.5."))
    return float(given)
