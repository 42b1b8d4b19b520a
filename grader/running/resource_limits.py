"""Work out a run's rlimits. The kernel enforces them, in case the monitor looks too late."""

import math
import sys
from functools import cache
lazy import resource

from grader.limits import MIB, Limits

_RETURNED_MIB = 16
_UNTOUCHED_ADDRESS_SPACE = 16 * 1024 * MIB


def stack_size(limits: Limits) -> int:
    """Return a size below the memory limit, so that endless recursion shows as what it is."""
    return math.ceil(limits.memory * 3 / 4) * MIB


def largest_file(limits: Limits, returns_value: bool) -> int:
    mebibytes = max(limits.output, _RETURNED_MIB) if returns_value else limits.output
    return int(mebibytes * MIB)


@cache
def rlimits(limits: Limits, returns_value: bool) -> list[tuple[int, int, int]]:
    """Return each kind of resource, with its soft and its hard limit."""
    if sys.platform == "win32":
        return []
    wanted = {
        resource.RLIMIT_CPU: math.ceil(limits.time) + 2,
        resource.RLIMIT_AS: int(limits.memory * MIB) + _UNTOUCHED_ADDRESS_SPACE,
        resource.RLIMIT_STACK: stack_size(limits),
        resource.RLIMIT_FSIZE: largest_file(limits, returns_value) + 1,
        resource.RLIMIT_CORE: 1,  # Unlike 0, this also keeps crash reporters away.
    }
    found = []
    for kind, value in wanted.items():
        ceiling = resource.getrlimit(kind)[1]
        soft = value if ceiling < 0 else min(value, ceiling)
        # A program may enlarge its stack, as contest code does. The memory limit still holds.
        found.append((kind, soft, ceiling if kind == resource.RLIMIT_STACK else soft))
    return found
