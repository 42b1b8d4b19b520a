"""Importing this makes `multiprocessing` work in the sandbox, which keeps /dev/shm closed.

Its semaphores would be files there. Memory that forked processes share does as well.
"""

import _multiprocessing  # type: ignore[import-not-found]
import ctypes
import mmap
import multiprocessing.heap
import multiprocessing.synchronize
import os
from typing import Any

_SEMAPHORE_SIZE = 64
_POOL_SIZE = 2  # CPU time adds up over processes, so more would gain the student nothing.

_original = _multiprocessing.SemLock
_memory: list[mmap.mmap] = []


def _semaphore(kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
    _memory.append(mmap.mmap(-1, _SEMAPHORE_SIZE))
    address = ctypes.addressof(ctypes.c_char.from_buffer(_memory[-1]))
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
    return _original._rebuild(address, kind, most, None)


_multiprocessing.SemLock = _semaphore
multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
default: Any = multiprocessing.context._default_context
default._default_context = multiprocessing.get_context("fork")
vars(os).update(dict.fromkeys({"cpu_count", "process_cpu_count"} & {*dir(os)}, lambda: _POOL_SIZE))
