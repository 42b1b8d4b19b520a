"""Make Landlock rulesets, which say what a run may read and which folder it may write."""

import ctypes
import os
import stat
import struct
from contextlib import suppress

from grader.errors import SandboxError
from grader.running.linux.sandbox import paths
from grader.running.linux.sandbox.grants import Grants
from grader.translation import _

SIGNAL_SCOPE_ABI = 6

# These are from linux/landlock.h, and are the same on every processor.
_CREATE_RULESET, _ADD_RULE = 444, 445
_ASK_FOR_VERSION, _PATH_BENEATH = 1, 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 0, 1 << 1, 1 << 2, 1 << 3
_REMOVE_DIR, _REMOVE_FILE, _MAKE_DIR, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_SCOPE_SOCKETS_AND_SIGNALS = 0b11
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}

_READ = _READ_FILE | _READ_DIR | _EXECUTE
_WRITE = _WRITE_FILE | _TRUNCATE
_FOR_FILES = _READ_FILE | _EXECUTE | _WRITE
# No links or pipes: the grader reads this folder afterwards, with all of its own rights.
_OWN_FOLDER = _READ | _WRITE | _MAKE_FILE | _MAKE_DIR | _REMOVE_FILE | _REMOVE_DIR | _REFER

_libc = ctypes.CDLL(None, use_errno=True)


def _syscall(*arguments: int | bytes | None) -> int:
    result: int = _libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
    if result < 0:
        raise SandboxError(f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result


def landlock_abi() -> int:
    """Return the kernel's version of Landlock, or the lower one that GRADER_LANDLOCK_ABI sets."""
    abi = _syscall(_CREATE_RULESET, None, 0, _ASK_FOR_VERSION)
    abi = min(abi, int(os.environ.get("GRADER_LANDLOCK_ABI", abi)))
    if abi < 1:
        raise SandboxError(_("Landlock is switched off by GRADER_LANDLOCK_ABI"))
    return abi


def make_ruleset(abi: int, folder: str, grants: Grants) -> int:
    """Return the file descriptor of a new ruleset."""
    handled = (1 << _RIGHTS_BY_ABI.get(abi, 16)) - 1
    scoped = _SCOPE_SOCKETS_AND_SIGNALS if abi >= SIGNAL_SCOPE_ABI else 0
    attributes = struct.pack("=3Q", handled, 0, scoped)
    ruleset = _syscall(_CREATE_RULESET, attributes, len(attributes), 0)

    def allow(path: str, rights: int) -> None:
        with suppress(FileNotFoundError, PermissionError):
            fd = os.open(path, os.O_PATH)
            try:
                if not stat.S_ISDIR(os.fstat(fd).st_mode):
                    rights &= _FOR_FILES
                rule = struct.pack("=Qi", rights & handled, fd)
                _syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
            finally:
                os.close(fd)

    for path in grants.readable:
        allow(path, _READ)
    for path in grants.listable:
        allow(path, _READ_DIR)
    for path in paths.DEVICES:
        allow(path, _READ_FILE)
    allow("/dev/null", _WRITE)
    allow(folder, _OWN_FOLDER)
    return ruleset
