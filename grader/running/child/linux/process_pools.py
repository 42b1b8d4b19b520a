"""Make `multiprocessing` work in the sandbox, which keeps /dev/shm closed.

Its semaphores would be files there. Memory that forked processes share does as well.
"""

import os
import sys
from _frozen_importlib_external import PathFinder
lazy from typing import Any

_SEMAPHORE_SIZE = 64
_POOL_SIZE = 2  # CPU time adds up over processes, so more would gain the student nothing.


def _adapt() -> None:
    import _multiprocessing  # type: ignore[import-not-found]
    import ctypes
    import mmap
    import multiprocessing.heap

    original, memory = _multiprocessing.SemLock, []

    def semaphore(kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
        memory.append(mmap.mmap(-1, _SEMAPHORE_SIZE))
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory[-1]))
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
        return original._rebuild(address, kind, most, None)

    vars(semaphore)["SEM_VALUE_MAX"] = original.SEM_VALUE_MAX
    _multiprocessing.SemLock = semaphore
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    default: Any = multiprocessing.context._default_context
    default._default_context = forking = multiprocessing.get_context("fork")
    # The other ways to start a process could not pass these semaphores on.
    vars(multiprocessing.context)["_concrete_contexts"].update(spawn=forking, forkserver=forking)
    for name in {"cpu_count", "process_cpu_count"} & {*dir(os)}:
        setattr(os, name, lambda: _POOL_SIZE)


class _AdaptOnImport:
    """This finder adapts `multiprocessing` on import, whichever code imports it."""

    @classmethod
    def find_spec(cls, name: str, *_search: object) -> Any:
        spec: Any = PathFinder.find_spec(name) if name == "multiprocessing" else None
        if spec and spec.submodule_search_locations:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: object) -> None:
                execute(module)
                _adapt()

            spec.loader.exec_module = execute_and_adapt
        return spec


def install() -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _AdaptOnImport)
