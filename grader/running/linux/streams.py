"""Hold the input, output and report channel of one run, in memory."""

import os

from grader.running.folder import write_all
from grader.running.linux import memory_files


def _contents(fd: int) -> bytes:
    size = os.lseek(fd, 0, os.SEEK_END)
    return os.pread(fd, size, 0) if size else b""


class Streams:
    def __init__(self) -> None:
        self._open: list[int] = []

    def open(self, given: bytes) -> list[int]:
        """Return the run's own ends: standard input, output and error, and the report channel."""
        for _file in range(3):
            self._open.append(memory_files.create("run"))
        # The pipe's other end stays open here too, which spares the grader a wake-up at its close.
        self._open += os.pipe()
        stdin, self._stdout, self._report, self.stderr, stderr_end = self._open
        if given:
            write_all(stdin, given)
            os.lseek(stdin, 0, os.SEEK_SET)
        return [stdin, self._stdout, stderr_end, self._report]

    def output_size(self) -> int:
        return os.fstat(self._stdout).st_size

    def written(self) -> tuple[bytes, bytes]:
        """Return the output and the report, once the run is over."""
        return _contents(self._stdout), _contents(self._report)

    def close(self) -> None:
        while self._open:
            os.close(self._open.pop())
