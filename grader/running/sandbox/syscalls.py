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
from grader.running import memory_files

_OWN_PID = 0x7A5C3E1D
"""Stands for the id of the process that loads a filter, until that process puts it in."""

_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile
    close close_range dup dup2 dup3 pipe pipe2 eventfd2 ftruncate fsync fdatasync fadvise64 creat
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 sendto recvfrom recvmsg shutdown getsockname getpeername getsockopt
    fork vfork execve exit exit_group wait4 waitid set_tid_address set_robust_list rseq arch_prctl
    futex futex_waitv sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu
    sched_get_priority_min sched_get_priority_max getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait
    sigaltstack restart_syscall pause alarm getitimer setitimer kill tkill tgkill
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid
    getgroups getrlimit setrlimit getrusage uname sysinfo getrandom
    landlock_restrict_self
"""
# Landlock does not cover these. They report success and do nothing, so that shutil.copy works.
_IGNORED = """
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat futimesat flock
"""
_REFUSED = "socket setsid setpgid link linkat symlink symlinkat mknod mknodat truncate ptrace"
_UNSUPPORTED = "listxattr llistxattr flistxattr fallocate"

_SIGNALLING = ("kill", "tkill", "tgkill")
_API_WITH_REFERRALS = 6
"""libseccomp's level for Linux 5.7. Before 5.5, a referred call could not be let through."""

_NEW_NAMESPACES = 0x7E020000
_PR_SET_NAME, _PR_SET_SECCOMP = 15, 22
_IOCTLS = "TCGETS TIOCGWINSZ FIONREAD FIONBIO FIOCLEX FIONCLEX"
_FCNTLS = "F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL"


def _library() -> Any:
    try:
        import pyseccomp
    except (RuntimeError, OSError) as error:
        raise SandboxError(f"{error} (Debian and Ubuntu: apt install libseccomp2)") from None
    return pyseccomp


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


@cache
def shared_filter() -> bytes:
    """Loaded once by the fork server, and inherited by every run."""
    seccomp = _library()
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))

    def add(action: int, names: str, *conditions: Any) -> None:
        for name in names.split():
            if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
                rules.add_rule(action, name, *conditions)

    allow = seccomp.ALLOW
    add(allow, _ALLOWED)
    add(seccomp.ERRNO(0), _IGNORED)
    add(seccomp.ERRNO(errno.EPERM), _REFUSED)
    add(seccomp.ERRNO(errno.EOPNOTSUPP), _UNSUPPORTED)
    add(allow, "clone", _masked(0, _NEW_NAMESPACES, 0))
    add(allow, "prlimit64", _equal(0, 0))
    # A pair of datagram sockets could send to any address.
    add(allow, "socketpair", _equal(0, socket.AF_UNIX), _masked(1, 0xF, socket.SOCK_STREAM))
    for option in (_PR_SET_NAME, _PR_SET_SECCOMP):
        add(allow, "prctl", _equal(0, option))
    for name in _IOCTLS.split():
        add(allow, "ioctl", _equal(1, getattr(termios, name)))
    for name in _FCNTLS.split():
        add(allow, "fcntl", _equal(1, getattr(fcntl, name)))
    # Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
    for name, flags in (("open", 1), ("openat", 2)):
        add(allow, name, _masked(flags, os.O_TRUNC, 0))
        for access in (os.O_WRONLY, os.O_RDWR):
            add(allow, name, _masked(flags, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | access))
    return _export(rules)


def _refusing_signals(*targets: Any) -> list[bytes]:
    """The filter is in pieces, to be joined with the id of the process that loads it."""
    seccomp = _library()
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    for name in _SIGNALLING:
        for target in targets:
            rules.add_rule(seccomp.ERRNO(errno.EPERM), name, target)
    return _export(rules).split(_OWN_PID.to_bytes(4, sys.byteorder))


@cache
def referral() -> tuple[int, bytes] | None:
    """A filter that refers signals to referee.py, after the number of the call that loads it."""
    seccomp = _library()
    if seccomp.get_api() < _API_WITH_REFERRALS:
        return None
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    for name in _SIGNALLING:
        rules.add_rule(seccomp.NOTIFY, name)
    return seccomp.resolve_syscall(seccomp.Arch.NATIVE, "seccomp"), _export(rules)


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
