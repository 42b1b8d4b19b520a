"""Where root has no Landlock, as in a container, runs can belong to a user who owns nothing.

File permissions then do Landlock's work, so whatever all users may read stays readable.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from grader.errors import SandboxError
from grader.running.job import Job
from grader.running.linux.sandbox import paths
from grader.running.linux.sandbox.interface import Sandbox, ServerRules, Supervision
from grader.running.linux.sandbox.syscalls import make_rules
from grader.running.scratch import remove_tree
from grader.translation import _

_SEARCH_DEPTH = 4
_NOT_SEARCHED = ("/proc", "/sys", "/usr")


def _is_closed(path: Path) -> bool:
    return any(p.exists() and not p.stat().st_mode & stat.S_IXOTH for p in (path, *path.parents))


def _open_folders(folder: str, depth: int = 1) -> Iterator[str]:
    """Yield the folders in which any user may write, such as /tmp."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False) and entry.path not in _NOT_SEARCHED:
                mode = entry.stat().st_mode
                if mode & stat.S_IWOTH:
                    yield entry.path
                if mode & stat.S_IXOTH and depth < _SEARCH_DEPTH:
                    yield from _open_folders(entry.path, depth + 1)


class OtherUserSandbox(Sandbox):
    def __init__(self, folder: str, private: tuple[str, ...], user: str) -> None:
        if os.geteuid() or not (user.isdecimal() and int(user)):
            raise SandboxError(_("GRADER_SANDBOX_UID needs root, and the number of an unused user"))
        for path in map(Path, (*private, os.path.join(paths.GRADER, "bundled"))):
            if path.exists() and not _is_closed(path.resolve()):
                cause = _("other users can read {path}; close it with chmod o-rwx")
                raise SandboxError(cause.format(path=path))
        self._folder, self._user = folder, int(user)
        self._open_folders = list(_open_folders("/"))

    def rules(self, supervision: Supervision) -> ServerRules:
        return make_rules(supervision, guards_signals=True, user=self._user)

    def admit(self, job: Job) -> list[int]:
        for path in (Path(self._folder), *Path(self._folder).rglob("*")):
            os.chown(path, self._user, self._user)
        return []

    def dismiss(self) -> None:
        """Remove what the run left in /tmp, which could carry a hidden input to another case."""
        os.chown(self._folder, 0, 0)
        for folder in self._open_folders:
            with suppress(FileNotFoundError), os.scandir(folder) as entries:
                for entry in entries:
                    self._remove_if_left(entry)

    def _remove_if_left(self, entry: os.DirEntry[str]) -> None:
        with suppress(FileNotFoundError):
            status = entry.stat(follow_symlinks=False)
            if status.st_uid == self._user:
                (remove_tree if stat.S_ISDIR(status.st_mode) else os.unlink)(entry.path)
