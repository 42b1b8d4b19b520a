"""Make the system calls that put on the sandbox. The grader's process works out the rules."""

import ctypes
import os
import struct

_PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 4, 22, 36, 38
_PR_CAPBSET_DROP = 24
_SECCOMP_MODE_FILTER, _SECCOMP_SET_MODE_FILTER, _NEW_LISTENER = 2, 1, 1 << 3
_LANDLOCK_RESTRICT_SELF = 446
_CAPABILITY_VERSION = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2

_libc = ctypes.CDLL(None, use_errno=True)
_syscall = _libc.syscall


def _checked(result: int, what: str) -> None:
    if result:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")


def _prctl(option: int, *arguments: int) -> None:
    padded = (*arguments, 0, 0, 0, 0)[:4]
    _checked(_libc.prctl(option, *map(ctypes.c_ulong, padded)), f"prctl {option}")


def adopt_orphans() -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def close_proc_entry() -> None:
    """Keep programs in the same sandbox from opening this process's files through /proc."""
    _prctl(_PR_SET_DUMPABLE, 0)


def drop_privileges(user: int) -> None:
    """Give up all privileges but one: root may still reach a Python in someone's home folder."""
    if user:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    _checked(_libc.capget(header, sets), "capget")
    kept = sets[0] & _CAP_DAC_READ_SEARCH
    # A program of root's that could regain a privilege would be given random addresses.
    for number in range(64 if sets[0] else 0):
        if 1 << number != kept:
            _libc.prctl(_PR_CAPBSET_DROP, ctypes.c_ulong(number))
    _checked(_libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)), "capset")


class _Filter(ctypes.Structure):
    _fields_ = ("length", ctypes.c_ushort), ("code", ctypes.c_char_p)


def load_filter(program: bytes) -> None:
    header = _Filter(len(program) // 8, program)
    _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(header))


def load_referral(seccomp_call: int, program: bytes) -> int:
    """Load a filter and return its listener, or -1 if the kernel has a listener already."""
    header = ctypes.byref(_Filter(len(program) // 8, program))
    return int(_syscall(seccomp_call, _SECCOMP_SET_MODE_FILTER, _NEW_LISTENER, header))


def confine(rulesets: list[int], own_filter: list[bytes]) -> None:
    """Apply Landlock rulesets, and a filter whose pieces are joined with this process's id."""
    for ruleset in rulesets:
        _checked(_syscall(_LANDLOCK_RESTRICT_SELF, ruleset, 0), "landlock_restrict_self")
    if own_filter:
        load_filter(struct.pack("I", os.getpid()).join(own_filter))
