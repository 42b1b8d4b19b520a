"""Build seccomp filters with the system's libseccomp. The constants are those of seccomp.h."""

import ctypes
import os
from functools import cache

from grader.errors import SandboxError
from grader.running.linux import memory_files

ALLOW = 0x7FFF0000
NOTIFY = 0x7FC00000
NOT_EQUAL = 1
MASKED_EQUAL = 7


class Condition(ctypes.Structure):
    """A condition tests one argument of a system call, by an operator and two operands."""

    _fields_ = (
        ("index", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("first", ctypes.c_uint64),
        ("second", ctypes.c_uint64),
    )


def fail_with(error: int) -> int:
    """Return the action that ends a call with this error number, or with success for 0."""
    return 0x00050000 | error


@cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL("libseccomp.so.2")
    except OSError as error:
        raise SandboxError(f"{error} (Debian and Ubuntu: apt install libseccomp2)") from None
    library.seccomp_init.restype = ctypes.c_void_p
    library.seccomp_syscall_resolve_num_arch.restype = ctypes.c_char_p
    return library


def _check(result: int) -> None:
    if result < 0:
        raise SandboxError(f"libseccomp: {os.strerror(-result)}")


def api_level() -> int:
    return int(_library().seccomp_api_get())


def number_of(name: str) -> int:
    """Return a system call's number, which is negative if this processor lacks the call."""
    return int(_library().seccomp_syscall_resolve_name(name.encode()))


@cache
def name_of(number: int) -> str:
    name: bytes | None = _library().seccomp_syscall_resolve_num_arch(0, number)
    return name.decode() if name else str(number)


class Filter:
    def __init__(self, default: int) -> None:
        self._default = default
        self._context = ctypes.c_void_p(_library().seccomp_init(ctypes.c_uint32(default)))

    def add(self, action: int, names: str, *conditions: Condition) -> None:
        """Take the action on each of the named calls, when all the conditions hold."""
        if action == self._default:  # libseccomp refuses a rule that changes nothing.
            return
        add_rule = _library().seccomp_rule_add_array
        array = (Condition * len(conditions))(*conditions)
        for number in map(number_of, names.split()):
            if number >= 0:
                _check(add_rule(self._context, ctypes.c_uint32(action), number, len(array), array))

    def export(self) -> bytes:
        """Return the filter as the BPF program that the kernel loads."""
        with open(memory_files.create("filter"), "w+b") as file:
            _check(_library().seccomp_export_bpf(self._context, file.fileno()))
            file.seek(0)
            return file.read()
