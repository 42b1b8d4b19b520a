"""Landlock rulesets: what a run may read, and the one folder that it may write."""

import os
import stat
from contextlib import suppress

from py_landlock import AccessFs, LandlockError, Scope, landlock_sys

from grader.errors import SandboxError
from grader.running.linux.sandbox import paths
from grader.running.linux.sandbox.grants import Grants
from grader.translation import _

SIGNAL_SCOPE_ABI = 6

_READ = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
_WRITE = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
_FOR_FILES = AccessFs.READ_FILE | AccessFs.EXECUTE | _WRITE
# No links or pipes: the grader reads this folder afterwards, with all of its own rights.
_OWN_FOLDER = (
    _READ
    | _WRITE
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
    | AccessFs.REFER
)
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}


def landlock_abi() -> int:
    """GRADER_LANDLOCK_ABI lowers it, to try the sandbox as an older kernel would have it."""
    try:
        abi = int(landlock_sys.get_abi_version())
    except (LandlockError, OSError) as error:
        raise SandboxError(str(error)) from None
    abi = min(abi, int(os.environ.get("GRADER_LANDLOCK_ABI", abi)))
    if abi < 1:
        raise SandboxError(_("Landlock is switched off by GRADER_LANDLOCK_ABI"))
    return abi


def make_ruleset(abi: int, folder: str, grants: Grants) -> int:
    handled = (1 << _RIGHTS_BY_ABI.get(abi, 16)) - 1
    scoped = Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET if abi >= SIGNAL_SCOPE_ABI else 0
    ruleset = landlock_sys.create_ruleset(landlock_sys.RulesetAttr(handled, 0, scoped))

    def allow(path: str, rights: int) -> None:
        with suppress(FileNotFoundError, PermissionError):
            fd = os.open(path, os.O_PATH)
            try:
                rights &= handled if stat.S_ISDIR(os.fstat(fd).st_mode) else handled & for_files
                landlock_sys.add_rule(ruleset, landlock_sys.PathBeneathAttr(rights, fd))
            finally:
                os.close(fd)

    for_files = int(_FOR_FILES)
    for path in grants.readable:
        allow(path, int(_READ))
    for path in grants.listable:
        allow(path, AccessFs.READ_DIR)
    for path in paths.DEVICES:
        allow(path, AccessFs.READ_FILE | (_WRITE if path == "/dev/null" else 0))
    allow(folder, _OWN_FOLDER)
    return ruleset
