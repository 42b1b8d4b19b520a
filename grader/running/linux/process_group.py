"""Measure and kill a process group through /proc, since psutil is too slow to ask this often."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress

from grader.limits import MIB
from grader.running.monitor import Sample

_TICK = 1 / os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE") / MIB
# Fields of /proc/PID/stat, counted from the one after the name.
_STATE, _TIMES, _THREADS, _RESIDENT = 0, slice(11, 15), 17, 21


def _read(path: str) -> bytes:
    fd = os.open(path, os.O_RDONLY)
    try:
        return os.read(fd, 4096)
    finally:
        os.close(fd)


def _stat(process: str) -> list[bytes]:
    return _read(f"{process}/stat").rpartition(b")")[2].split()


def _members(group: int) -> Iterator[int]:
    """Yield the id of each process in the group but its leader."""
    for name in os.listdir("/proc"):
        try:
            if name.isdigit() and os.getpgid(pid := int(name)) == group and pid != group:
                yield pid
        except OSError:
            continue


def _sample(pid: int, shares_memory: bool) -> Sample:
    process = f"/proc/{pid}"
    fields = _stat(process)
    user, system, children_user, children_system = (int(n) * _TICK for n in fields[_TIMES])
    threads, busy = int(fields[_THREADS]), fields[_STATE] == b"R"
    memory = int(fields[_RESIDENT]) * _PAGE
    if threads > 1:
        for thread in os.listdir(f"{process}/task"):
            with suppress(OSError):
                fields = _stat(f"{process}/task/{thread}")
                busy = busy or fields[_STATE] == b"R"
                memory = max(memory, int(fields[_RESIDENT]) * _PAGE)
    if shares_memory:
        # Forked processes have most pages in common, and each must count only once.
        with suppress(OSError, IndexError):
            memory = int(_read(f"{process}/smaps_rollup").split(b"Pss:")[1].split()[0]) / 1024
    return Sample(pid, user + system, children_user + children_system, memory, threads, busy)


def samples(group: int, most: int) -> Iterator[Sample]:
    """Measure each member. If there are more than `most`, only count them."""
    members = list(_members(group))
    for pid in members:
        if len(members) > most:
            yield Sample.counted(pid)
        else:
            with suppress(OSError, IndexError):
                yield _sample(pid, len(members) > 1)


def _is_alive(pid: int) -> bool:
    try:
        fields = _stat(f"/proc/{pid}")
        return fields[_STATE] not in b"ZX" or int(fields[_THREADS]) > 1
    except OSError, IndexError:
        return False


def kill(group: int) -> None:
    """Return when none of the members can touch a file again."""
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)
    while any(map(_is_alive, _members(group))):
        time.sleep(0.001)
