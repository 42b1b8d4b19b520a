"""seccomp filters. A system call that is not listed here fails, as if the kernel lacked it."""

import errno
import fcntl
import os
import socket
import sys
import termios
from functools import cache
from typing import Any

from grader.errors import SandboxError
from grader.running.linux import memory_files
from grader.running.linux.sandbox.server_rules import ServerRules, Supervision
from grader.running.observation import Access

_OWN_PID = 0x7A5C3E1D
"""Stands for the id of the process that loads a filter, until that process puts it in."""

_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile
    close close_range dup dup2 dup3 pipe pipe2 eventfd2 ftruncate fsync fdatasync fadvise64
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
    brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt
    fork vfork exit exit_group wait4 waitid set_tid_address set_robust_list rseq arch_prctl
    futex futex_waitv sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu
    sched_get_priority_min sched_get_priority_max getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait
    sigaltstack restart_syscall pause alarm getitimer setitimer
    timerfd_create timerfd_settime timerfd_gettime signalfd4
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid
    getgroups getrlimit setrlimit getrusage uname sysinfo getrandom
    landlock_restrict_self
"""
# Landlock does not cover these. They report success and do nothing, so that shutil.copy works.
_IGNORED = "chmod fchmod fchmodat utime utimes utimensat futimesat flock"
_REFUSED = "socket setsid setpgid link linkat symlink symlinkat mknod mknodat truncate ptrace"
# The C library and Python try these first, and take another way when they fail.
_PROBES = {
    errno.ENOSYS: "clone3 copy_file_range pidfd_open mbind openat2 splice",
    errno.EOPNOTSUPP: "listxattr llistxattr flistxattr getxattr lgetxattr fgetxattr fallocate",
    0: "chown fchown lchown fchownat",
}
_ERRORS = dict.fromkeys(_IGNORED.split(), 0) | dict.fromkeys(_REFUSED.split(), errno.EPERM)

MODE_CALLS = ("chmod", "fchmod", "fchmodat")
SIGNALLING = ("kill", "tkill", "tgkill")
PATH_CALLS: dict[str, list[tuple[int | None, int, Access | None]]] = {
    "open": [(None, 0, None)],
    "openat": [(0, 1, None)],
    "execve": [(None, 0, Access.RUN)],
    "rename": [(None, 0, Access.WRITE), (None, 1, Access.WRITE)],
    **{name: [(0, 1, Access.WRITE), (2, 3, Access.WRITE)] for name in ("renameat", "renameat2")},
    **{name: [(None, 0, Access.WRITE)] for name in ("creat", "mkdir", "rmdir", "unlink")},
    **{name: [(0, 1, Access.WRITE)] for name in ("mkdirat", "unlinkat")},
}
"""For each path of a call: the argument with its folder, its own argument, and what it is for."""
_FLAGS_AT = {"open": 1, "openat": 2}

_API_WITH_REFERRALS = 6
"""libseccomp's level for Linux 5.7. Before 5.5, a referred call could not be let through."""

_NEW_NAMESPACES = 0x7E020000
_PR_SET_NAME, _PR_GET_NAME, _PR_SET_SECCOMP = 15, 16, 22
_IOCTLS = "TCGETS TIOCGWINSZ FIONREAD FIONBIO FIOCLEX FIONCLEX"
_FCNTLS = "F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL F_GETLK"
_LOCKS = (fcntl.F_SETLK, fcntl.F_SETLKW)
_SOCKET_OF_NAME_CACHE = [
    socket.AF_UNIX,
    socket.SOCK_STREAM | socket.SOCK_CLOEXEC | socket.SOCK_NONBLOCK,
]


def _library() -> Any:
    try:
        import pyseccomp
    except (RuntimeError, OSError) as error:
        raise SandboxError(f"{error} (Debian and Ubuntu: apt install libseccomp2)") from None
    return pyseccomp


@cache
def name_of(number: int) -> str:
    seccomp = _library()
    try:
        return os.fsdecode(seccomp.resolve_syscall(seccomp.Arch.NATIVE, number))
    except ValueError:
        return str(number)


def error_of(name: str) -> int:
    """How a call that is not allowed ends: with this error number, or for 0, with success."""
    return _ERRORS.get(name, errno.ENOSYS)


def is_lock(name: str, arguments: list[int]) -> bool:
    return name == "flock" or (name == "fcntl" and arguments[1] & 0xFFFFFFFF in _LOCKS)


def is_probe(name: str, arguments: list[int]) -> bool:
    """Whether the call is one that libraries make on their own account, and do well without."""
    return name in ("ioctl", "prctl") or (
        name == "socket" and arguments[:2] == _SOCKET_OF_NAME_CACHE
    )


def truncates_by_reading(name: str, arguments: list[int]) -> bool:
    """Before Linux 6.2, Landlock lets a file that is opened for reading be truncated."""
    flags = arguments[_FLAGS_AT[name]] if name in _FLAGS_AT else 0
    return bool(flags & os.O_TRUNC) and flags & os.O_ACCMODE not in (os.O_WRONLY, os.O_RDWR)


def _export(rules: Any) -> bytes:
    with open(memory_files.create("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def _masked(index: int, mask: int, value: int) -> Any:
    seccomp = _library()
    return seccomp.Arg(index, seccomp.MASKED_EQ, mask, value)


def _equal(index: int, value: int) -> Any:
    return _masked(index, 0xFFFFFFFF, value)


class _Filter:
    def __init__(self, default: int) -> None:
        self._seccomp, self._default = _library(), default
        self.rules = self._seccomp.SyscallFilter(default)

    def add(self, action: int, names: str, *conditions: Any) -> None:
        for name in names.split() if action != self._default else ():
            if self._seccomp.resolve_syscall(self._seccomp.Arch.NATIVE, name) >= 0:
                self.rules.add_rule(action, name, *conditions)

    def allow(self, names: str, *conditions: Any) -> None:
        self.add(self._seccomp.ALLOW, names, *conditions)

    def allow_the_harmless(self) -> None:
        self.allow(_ALLOWED)
        for error, names in _PROBES.items():
            self.add(self._seccomp.ERRNO(error), names)
        self.allow("clone", _masked(0, _NEW_NAMESPACES, 0))
        self.allow("prlimit64", _equal(0, 0))
        # A pair of datagram sockets could send to any address.
        self.allow("socketpair", _equal(0, socket.AF_UNIX), _masked(1, 0xF, socket.SOCK_STREAM))
        for option in (_PR_SET_NAME, _PR_GET_NAME, _PR_SET_SECCOMP):
            self.allow("prctl", _equal(0, option))
        for name in _IOCTLS.split():
            self.allow("ioctl", _equal(1, getattr(termios, name)))
        for name in _FCNTLS.split():
            self.allow("fcntl", _equal(1, getattr(fcntl, name)))

    def decide_the_rest(self) -> None:
        """Do what the referee would, as far as a filter can."""
        for name, error in _ERRORS.items():
            self.add(self._seccomp.ERRNO(error), name)
        for lock in _LOCKS:
            self.add(self._seccomp.ERRNO(0), "fcntl", _equal(1, lock))
        self.allow(" ".join(name for name in PATH_CALLS if name not in _FLAGS_AT))
        for name, at in _FLAGS_AT.items():
            self.allow(name, _masked(at, os.O_TRUNC, 0))
            for access in (os.O_WRONLY, os.O_RDWR):
                self.allow(name, _masked(at, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | access))

    def allow_opening_libraries(self) -> None:
        mask = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_DIRECTORY | os.O_CLOEXEC
        for name, at in _FLAGS_AT.items():
            self.allow(name, _masked(at, mask, os.O_CLOEXEC))


@cache
def shared_filter(scrutiny: Supervision = Supervision.NONE, refers_signals: bool = False) -> bytes:
    """Loaded once by a server, and inherited by every run. By default it refers nothing."""
    seccomp = _library()
    is_watched = scrutiny is not Supervision.NONE
    rules = _Filter(seccomp.NOTIFY if is_watched else seccomp.ERRNO(errno.ENOSYS))
    rules.allow_the_harmless()
    rules.add(seccomp.NOTIFY if refers_signals else seccomp.ALLOW, " ".join(SIGNALLING))
    if not is_watched:
        rules.decide_the_rest()
    if scrutiny is Supervision.COMPILED:
        rules.allow_opening_libraries()
    return _export(rules.rules)


def referral(scrutiny: Supervision, refers_signals: bool) -> tuple[int, bytes] | None:
    """A filter that refers calls to referee.py, after the number of the call that loads it."""
    seccomp = _library()
    is_needed = refers_signals or scrutiny is not Supervision.NONE
    if not is_needed or seccomp.get_api() < _API_WITH_REFERRALS:
        return None
    loading_call = seccomp.resolve_syscall(seccomp.Arch.NATIVE, "seccomp")
    return loading_call, shared_filter(scrutiny, refers_signals)


def _refusing_signals(*targets: Any) -> list[bytes]:
    """The filter is in pieces, to be joined with the id of the process that loads it."""
    seccomp = _library()
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    for name in SIGNALLING:
        for target in targets:
            rules.add_rule(seccomp.ERRNO(errno.EPERM), name, target)
    return _export(rules).split(_OWN_PID.to_bytes(4, sys.byteorder))


@cache
def own_signals_filter() -> list[bytes]:
    """Where neither Landlock nor the referee can guard signals: a run may signal only itself."""
    seccomp = _library()
    return _refusing_signals(seccomp.Arg(0, seccomp.NE, _OWN_PID))


@cache
def shield_filter() -> list[bytes]:
    """For a spawner: no run may signal it, by its id or as one of a group."""
    negative = _masked(0, 0x80000000, 0x80000000)
    return _refusing_signals(_equal(0, _OWN_PID), _equal(0, 0), negative)


def make_rules(scrutiny: Supervision, *, guards_signals: bool, user: int = 0) -> ServerRules:
    """Signals need guarding on kernels whose Landlock does not see to them."""
    referring = referral(scrutiny, guards_signals)
    own_filter = own_signals_filter() if guards_signals else ()
    return ServerRules(shared_filter(), referring, own_filter, user)
