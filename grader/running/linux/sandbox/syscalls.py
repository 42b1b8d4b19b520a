"""List the system calls that a run may make. Any other fails, as if the kernel lacked it."""

import errno
import fcntl
import os
import socket
import sys
import termios
from functools import cache

from grader.running.linux.sandbox import libseccomp
from grader.running.linux.sandbox.interface import ServerRules, Supervision
from grader.running.linux.sandbox.libseccomp import ALLOW, NOTIFY, Condition, Filter, fail_with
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


def error_of(name: str) -> int:
    """Return the error number that a refused call ends with, or 0 if it seems to succeed."""
    return _ERRORS.get(name, errno.ENOSYS)


def is_lock(name: str, arguments: list[int]) -> bool:
    return name == "flock" or (name == "fcntl" and arguments[1] & 0xFFFFFFFF in _LOCKS)


def is_probe(name: str, arguments: list[int]) -> bool:
    """Tell whether libraries make this call on their own account, and do well without it."""
    return name in ("ioctl", "prctl") or (
        name == "socket" and arguments[:2] == _SOCKET_OF_NAME_CACHE
    )


def truncates_by_reading(name: str, arguments: list[int]) -> bool:
    """Tell whether it truncates a file opened to read, which Landlock allows before Linux 6.2."""
    flags = arguments[_FLAGS_AT[name]] if name in _FLAGS_AT else 0
    return bool(flags & os.O_TRUNC) and flags & os.O_ACCMODE not in (os.O_WRONLY, os.O_RDWR)


def _masked(index: int, mask: int, value: int) -> Condition:
    return Condition(index, libseccomp.MASKED_EQUAL, mask, value)


def _equal(index: int, value: int) -> Condition:
    return _masked(index, 0xFFFFFFFF, value)


def _allow_the_harmless(rules: Filter) -> None:
    rules.add(ALLOW, _ALLOWED)
    for error, names in _PROBES.items():
        rules.add(fail_with(error), names)
    rules.add(ALLOW, "clone", _masked(0, _NEW_NAMESPACES, 0))
    rules.add(ALLOW, "prlimit64", _equal(0, 0))
    # A pair of datagram sockets could send to any address.
    rules.add(ALLOW, "socketpair", _equal(0, socket.AF_UNIX), _masked(1, 0xF, socket.SOCK_STREAM))
    for option in (_PR_SET_NAME, _PR_GET_NAME, _PR_SET_SECCOMP):
        rules.add(ALLOW, "prctl", _equal(0, option))
    for name in _IOCTLS.split():
        rules.add(ALLOW, "ioctl", _equal(1, getattr(termios, name)))
    for name in _FCNTLS.split():
        rules.add(ALLOW, "fcntl", _equal(1, getattr(fcntl, name)))


def _decide_the_rest(rules: Filter) -> None:
    """Do what the supervisor would, as far as a filter can."""
    for name, error in _ERRORS.items():
        rules.add(fail_with(error), name)
    for lock in _LOCKS:
        rules.add(fail_with(0), "fcntl", _equal(1, lock))
    rules.add(ALLOW, " ".join(name for name in PATH_CALLS if name not in _FLAGS_AT))
    for name, at in _FLAGS_AT.items():
        rules.add(ALLOW, name, _masked(at, os.O_TRUNC, 0))
        for access in (os.O_WRONLY, os.O_RDWR):
            rules.add(ALLOW, name, _masked(at, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | access))


def _allow_opening_libraries(rules: Filter) -> None:
    mask = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_DIRECTORY | os.O_CLOEXEC
    for name, at in _FLAGS_AT.items():
        rules.add(ALLOW, name, _masked(at, mask, os.O_CLOEXEC))


@cache
def shared_filter(
    supervision: Supervision = Supervision.NONE, refers_signals: bool = False
) -> bytes:
    """Return the filter that a server loads once, for every run to inherit."""
    is_supervised = supervision is not Supervision.NONE
    rules = Filter(NOTIFY if is_supervised else fail_with(errno.ENOSYS))
    _allow_the_harmless(rules)
    rules.add(NOTIFY if refers_signals else ALLOW, " ".join(SIGNALLING))
    if not is_supervised:
        _decide_the_rest(rules)
    if supervision is Supervision.COMPILED:
        _allow_opening_libraries(rules)
    return rules.export()


def referral(supervision: Supervision, refers_signals: bool) -> tuple[int, bytes] | None:
    """Return the number of the `seccomp` call, and a filter that refers calls to the supervisor."""
    is_needed = refers_signals or supervision is not Supervision.NONE
    if not is_needed or libseccomp.api_level() < _API_WITH_REFERRALS:
        return None
    return libseccomp.number_of("seccomp"), shared_filter(supervision, refers_signals)


def _refusing_signals(*targets: Condition) -> list[bytes]:
    """Return a filter in pieces, to be joined with the id of the process that loads it."""
    rules = Filter(ALLOW)
    for target in targets:
        rules.add(fail_with(errno.EPERM), " ".join(SIGNALLING), target)
    return rules.export().split(_OWN_PID.to_bytes(4, sys.byteorder))


@cache
def own_signals_filter() -> list[bytes]:
    """Return a filter that lets a run signal only itself, for when nothing else guards signals."""
    return _refusing_signals(Condition(0, libseccomp.NOT_EQUAL, _OWN_PID))


@cache
def shield_filter() -> list[bytes]:
    """Return a filter that keeps runs from signalling their spawner, alone or in a group."""
    negative = _masked(0, 0x80000000, 0x80000000)
    return _refusing_signals(_equal(0, _OWN_PID), _equal(0, 0), negative)


def make_rules(supervision: Supervision, *, guards_signals: bool, user: int = 0) -> ServerRules:
    """Return a server's rules. Signals need guarding on kernels whose Landlock does not do it."""
    own_filter = own_signals_filter() if guards_signals else ()
    return ServerRules(shared_filter(), referral(supervision, guards_signals), own_filter, user)
