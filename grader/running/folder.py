"""A program runs in a folder that is filled before each run, and emptied after it."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import suppress

from grader.limits import MIB
from grader.running.job import Job, RunnerError, Usage
from grader.running.observation import Observation
from grader.running.scratch import ScratchFolder, remove_tree
from grader.translation import _

_BLOCK = 4096
_TOO_MUCH = 2**62
_MAX_DEPTH = 32
_KEPT_OF_BROKEN_RUN = 65_536
_BINARY = getattr(os, "O_BINARY", 0)
_NO_SURPRISES = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


def write_all(fd: int, data: bytes) -> None:
    view = memoryview(data)
    while view:
        view = view[os.write(fd, view) :]


def _on_disk(size: int) -> int:
    return (size // _BLOCK + 1) * _BLOCK


def _size(entry: os.DirEntry[str]) -> int:
    """Return a file's present size. On Windows, the entry's own is stale while the file is open."""
    return os.lstat(entry.path).st_size


class RunFolder(ScratchFolder):
    def __init__(self) -> None:
        super().__init__()
        self._given = 0

    def fill(self, job: Job) -> None:
        self._given = 0
        for name, content in job.files.items():
            path = f"{self.path}/{name}"
            if "/" in name:
                os.makedirs(os.path.dirname(path), exist_ok=True)
            mode = 0o700 if name == job.executable else 0o600
            fd = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | _BINARY, mode)
            try:
                write_all(fd, content)
            finally:
                os.close(fd)
            self._given += _on_disk(len(content)) + _BLOCK * name.count("/")

    def _entries(self, path: str, depth: int = 0) -> Iterator[os.DirEntry[str]]:
        with os.scandir(path) as entries:
            for entry in entries:
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    if depth == _MAX_DEPTH:
                        raise PermissionError(entry.path)
                    with suppress(FileNotFoundError, NotADirectoryError):
                        yield from self._entries(entry.path, depth + 1)

    def bytes_written(self, limit: float) -> int:
        """Return how much the folder has grown. Counting stops past `limit` MiB."""
        total = -self._given
        try:
            for entry in self._entries(self.path):
                with suppress(FileNotFoundError):
                    total += _on_disk(_size(entry))
                if total > limit * MIB:
                    break
        except FileNotFoundError:
            return 0
        except OSError:
            return _TOO_MUCH  # What cannot be looked into could hide anything.
        return total

    def largest_written(self, job: Job) -> int:
        """Return the size of the largest file, but for those that are as the job gave them."""
        given, largest = {len(content) for content in job.files.values()}, 0
        with suppress(OSError):
            for entry in self._entries(self.path):
                if entry.is_file(follow_symlinks=False) and (size := _size(entry)) not in given:
                    largest = max(largest, size)
        return largest

    def conclude(self, job: Job, seen: Observation, usage: Usage) -> Observation:
        """Complete the observation of a run that is over."""
        seen.written = self._collect(job)
        seen.stderr = seen.stderr.replace(os.fsencode(self.path + os.sep), b"")
        seen.time, seen.memory = round(usage.time, 3), round(usage.memory, 1)
        usage.output = max(usage.output, len(seen.stdout), *map(len, seen.written.values()))
        usage.files = max(usage.files, self.bytes_written(job.limits.files))
        seen.exceeded = usage.exceeded(job.limits)
        if seen.exceeded:
            seen.stdout, seen.written = seen.stdout[:_KEPT_OF_BROKEN_RUN], {}
        elif (seen.exit_status or job.collect) and shutil.disk_usage(self.path).free < MIB:
            raise RunnerError(_("The disk with {folder} is full.").format(folder=self.path))
        return seen

    def _collect(self, job: Job) -> dict[str, bytes]:
        written = {}
        for name in job.collect:
            path = f"{self.path}/{name}"
            with suppress(OSError):
                if job.collect_any_case and not os.path.lexists(path):
                    folder, wanted = os.path.split(path)
                    twins = (n for n in sorted(os.listdir(folder)) if n.lower() == wanted.lower())
                    path = f"{folder}/{next(twins, wanted)}"
                with open(os.open(path, os.O_RDONLY | _BINARY | _NO_SURPRISES), "rb") as file:
                    if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                        written[name] = file.read(int(job.limits.output * MIB) + 1)
        return written

    def empty(self) -> None:
        for name in os.listdir(self.path):
            try:
                os.unlink(path := f"{self.path}/{name}")
            except OSError:
                if not os.path.isdir(path):
                    raise
                remove_tree(path)
