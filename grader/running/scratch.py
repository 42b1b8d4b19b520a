"""Make temporary folders that go away even if the grader is killed."""

import os
import shutil
import stat
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
lazy import fcntl
lazy import subprocess

from grader.limits import MIB

PREFIX = "grader-run-"


def scratch_root() -> str:
    """Return a folder in memory if there is one that is roomy and may hold programs."""
    if sys.platform == "linux" and "TMPDIR" not in os.environ:
        with suppress(OSError):
            disk = os.statvfs("/dev/shm")
            roomy = disk.f_bavail * disk.f_frsize > 1024 * MIB
            if roomy and not disk.f_flag & os.ST_NOEXEC and os.access("/dev/shm", os.W_OK):
                return "/dev/shm"
    return tempfile.gettempdir()


class ScratchFolder:
    def __init__(self) -> None:
        self.path = os.path.realpath(tempfile.mkdtemp(prefix=PREFIX, dir=scratch_root()))
        self._claim = _claim(self.path)
        _sweep(os.path.dirname(self.path))

    def remove(self) -> None:
        with suppress(OSError):
            remove_tree(self.path)
        if self._claim is not None:
            os.close(self._claim)
            self._claim = None


def _claim(path: str) -> int | None:
    """Lock a folder for as long as this process lives. Return None if another holds the lock."""
    if sys.platform == "win32":
        return None
    fd = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(fd)
        return None
    return fd


@cache
def _sweep(root: str) -> None:
    """Remove the folders of graders that were killed. A new one may not be claimed yet."""
    for path in (f"{root}/{name}" for name in os.listdir(root) if name.startswith(PREFIX)):
        with suppress(OSError):
            if time.time() - os.lstat(path).st_mtime > 60 and (fd := _claim(path)) is not None:
                os.close(fd)
                remove_tree(path)


def remove_tree(path: str) -> None:
    try:
        shutil.rmtree(path)
    except OSError, RecursionError:
        if sys.platform == "win32":  # It does not remove read-only files.
            for folder, _folders, names in os.walk(path):
                for name in names:
                    os.chmod(os.path.join(folder, name), stat.S_IWRITE)
            shutil.rmtree(path)
            return
        # Folders without permissions, or nested deeper than Python recurses.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, path], stderr=subprocess.DEVNULL, check=False)
        if os.path.lexists(path):
            raise
