"""Start programs at fixed addresses, so that even a stray pointer prints the same each time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
lazy import ctypes

_ASK, _NO_RANDOM_ADDRESSES = 0xFFFFFFFF, 0x40000


def _personality(flags: int) -> int:
    """Set the calling thread's flags. Returns the earlier ones, or -1 where that is refused."""
    if sys.platform != "linux":
        return -1
    return int(ctypes.CDLL(None).personality(ctypes.c_ulong(flags)))


@contextmanager
def fixed() -> Iterator[bool]:
    """Fix the addresses of processes started in the block. Yield False where that is refused."""
    usual = _personality(_ASK)
    is_fixed = usual >= 0 and _personality(usual | _NO_RANDOM_ADDRESSES) >= 0
    try:
        yield is_fixed
    finally:
        if is_fixed:
            _personality(usual)


@cache
def can_be_fixed() -> bool:
    with fixed() as is_fixed:
        return is_fixed
