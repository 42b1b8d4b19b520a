"""List the paths that a Landlock ruleset grants, and predict what it will refuse."""

import os
from collections.abc import Iterable
from functools import lru_cache

from grader.running.linux.sandbox import paths
from grader.running.observation import Access, Refusal

# These are the run's own streams, and Landlock has no say about them.
_STREAMS = ("/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd")
# Libraries look at these on their own account, and do as well without them.
_PROBES = (
    "/dev/tty",
    "/etc/nsswitch.conf",
    "/etc/selinux/",
    "/proc/cpuinfo",
    "/proc/filesystems",
    "/proc/mounts",
    "/proc/self/auxv",
    "/proc/self/maps",
    "/proc/self/mountinfo",
    "/proc/stat",
    "/proc/sys/",
    "/sys/",
    f"{paths.GRADER}/running/child/",  # A traceback looks for the harness's source.
)
_PROBED_ENDINGS = ("/openssl.cnf", "/cert.pem", "/__pycache__", "/proc/self/stat")


def _is_within(path: str, roots: set[str]) -> bool:
    while path and path not in roots:
        path = path.rpartition("/")[0]
    return bool(path)


class Grants:
    def __init__(self, readable: Iterable[str], listable: Iterable[str], private: Iterable[str]):
        self._private = {os.path.realpath(path) for path in (*private, paths.GRADER)}
        self.readable = paths.carve([*paths.always_readable(), *readable], self._private)
        # Imports list a folder before they open anything in it.
        self.listable = {os.path.realpath(path) for path in (*paths.standard_library(), *listable)}
        self.refusal_of = lru_cache(maxsize=4096)(self._refusal_of)

    def _permits(self, access: Access, path: str) -> bool:
        if access is Access.WRITE:
            return path == "/dev/null"
        if access is Access.LIST and _is_within(path, self.listable):
            return True
        return path in paths.DEVICES or _is_within(path, self.readable)

    def _refusal_of(self, access: Access, path: str) -> Refusal | None:
        """Return the refusal for a path outside the run's folder, if the sandbox is its cause."""
        if path.startswith((*_STREAMS, *_PROBES)) or path.endswith(_PROBED_ENDINGS):
            return None
        real = os.path.realpath(path)
        needed = os.path.dirname(real) if access is Access.WRITE else real
        if self._permits(access, real) or not os.path.exists(needed):
            return None
        if access is Access.WRITE and os.path.basename(needed) == "__pycache__":
            return None
        shown = os.fsencode(path).decode(errors="replace")[:300]
        return Refusal(access, shown, is_private=_is_within(real, self._private))
