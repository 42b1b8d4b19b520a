"""Answer the kernel's questions about a run, and note what the sandbox refuses it.

Landlock decides about files, and leaves no trace. So the supervisor looks at each path on its way
there, and works out what Landlock will say.
"""

import errno
import fcntl
import os
import stat
import struct
from contextlib import suppress

from grader.running.linux.sandbox import libseccomp, syscalls
from grader.running.linux.sandbox.interface import Sandbox
from grader.running.observation import Access, Refusal

# From linux/seccomp.h: two ioctls, and the structures that they take.
_RECEIVE, _RESPOND = 0xC0502100, 0xC0182101
_QUESTION = struct.Struct("=QI4xi12x6Q")
"""Its id, the process, and the system call's number and arguments."""
_ANSWER = struct.Struct("=QqiI")
_GO_AHEAD_FLAG = 1
_GO_AHEAD = None

_CURRENT_FOLDER = -100 & 0xFFFFFFFF
_LONGEST_PATH = 4096
_MOST_REFUSALS = 8


def _objection(target: int, group: int) -> int:
    """Return 0 if `target` is a process of the run, which it may signal. Else return an error."""
    if not 0 < target < 2**31 or target == group:
        return errno.EPERM
    try:
        return 0 if os.getpgid(target) == group else errno.EPERM
    except OSError:
        return errno.ESRCH


def _open_file(process: int, fd: int) -> str:
    fd &= 0xFFFFFFFF
    return os.readlink(f"/proc/{process}/{'cwd' if fd == _CURRENT_FOLDER else f'fd/{fd}'}")


def _path(process: int, folder: int, address: int) -> str:
    memory = os.open(f"/proc/{process}/mem", os.O_RDONLY)
    try:
        path = os.fsdecode(os.pread(memory, _LONGEST_PATH, address).partition(b"\0")[0])
    finally:
        os.close(memory)
    return path if path.startswith("/") else f"{_open_file(process, folder)}/{path}"


def _access(flags: int) -> Access:
    if flags & (os.O_ACCMODE | os.O_CREAT):
        return Access.WRITE
    return Access.LIST if flags & os.O_DIRECTORY else Access.READ


class Supervisor:
    """A supervisor decides on the referred system calls of one run."""

    def __init__(self, group: int, folder: str, sandbox: Sandbox) -> None:
        self._group, self._folder, self._sandbox = group, folder, sandbox
        self.refusals: list[Refusal] = []

    def answer(self, listener: int) -> None:
        """Answer one question. `listener` must be readable, or this blocks."""
        with suppress(FileNotFoundError):  # The sender was interrupted, or has died.
            question = fcntl.ioctl(listener, _RECEIVE, bytes(_QUESTION.size))
            id_, process, number, *arguments = _QUESTION.unpack(question)
            error = self._decide(libseccomp.name_of(number), process, arguments)
            flags = _GO_AHEAD_FLAG if error is _GO_AHEAD else 0
            fcntl.ioctl(listener, _RESPOND, _ANSWER.pack(id_, 0, -(error or 0), flags))

    def _decide(self, name: str, process: int, arguments: list[int]) -> int | None:
        """Return an error number, or 0 to report success and do nothing, or _GO_AHEAD."""
        if name in syscalls.PATH_CALLS and not syscalls.truncates_by_reading(name, arguments):
            if process != self._group:  # The server opens a file of its own at every fork.
                self._look_at_paths(name, process, arguments)
            return _GO_AHEAD
        if syscalls.is_lock(name, arguments):
            # A lock on a file that all runs can read would let them signal to each other.
            return _GO_AHEAD if self._is_own_file(process, arguments[0]) else 0
        if name in syscalls.MODE_CALLS and self._change_mode(name, process, arguments):
            return 0
        if name in syscalls.SIGNALLING:
            return _objection(arguments[0] & 0xFFFFFFFF, self._group) or _GO_AHEAD
        if not syscalls.is_probe(name, arguments):
            self._note(Refusal(Access.CALL, name))
        return syscalls.error_of(name)

    def _is_own_file(self, process: int, fd: int) -> bool:
        with suppress(OSError):
            return _open_file(process, fd).startswith(f"{self._folder}/")
        return False

    def _change_mode(self, name: str, process: int, arguments: list[int]) -> bool:
        """Do it for the run, if the file is its own. Returns whether it got all that it asked for.

        The run cannot be let through, as another of its threads could swap the file meanwhile.
        """
        if name == "chmod":
            arguments = [_CURRENT_FOLDER, *arguments]
        with suppress(OSError, OverflowError):
            if name == "fchmod":
                path, wanted = _open_file(process, arguments[0]), arguments[1]
            else:
                path, wanted = _path(process, *arguments[:2]), arguments[2]
            fd = os.open(path, os.O_PATH)
            try:
                if not self._is_own_file(os.getpid(), fd):
                    return False
                # The grader must still be able to collect the files and remove them.
                needed = stat.S_IRWXU if stat.S_ISDIR(os.fstat(fd).st_mode) else stat.S_IRUSR
                os.chmod(f"/proc/self/fd/{fd}", mode := wanted & 0o777 | needed)
                return mode == stat.S_IMODE(wanted & 0xFFFF)
            finally:
                os.close(fd)
        return False

    def _look_at_paths(self, name: str, process: int, arguments: list[int]) -> None:
        for folder_at, path_at, access in syscalls.PATH_CALLS[name]:
            folder = _CURRENT_FOLDER if folder_at is None else arguments[folder_at]
            # The address may be wrong, or the machine may keep processes from reading each other.
            with suppress(OSError, OverflowError):
                path = os.path.normpath(_path(process, folder, arguments[path_at]))
                if not f"{path}/".startswith(f"{self._folder}/"):
                    purpose = access or _access(arguments[path_at + 1])
                    self._note(self._sandbox.refusal_of(purpose, path))

    def _note(self, refusal: Refusal | None) -> None:
        if not refusal or refusal in self.refusals:
            return
        self.refusals.insert(0 if refusal.is_private else len(self.refusals), refusal)
        del self.refusals[_MOST_REFUSALS:]
