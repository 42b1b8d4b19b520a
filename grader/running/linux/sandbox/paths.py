"""Decide which of the machine's files a program may read."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from glob import glob

import grader
from grader.running import interpreter

DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
# Tables that libraries read. They say nothing about the machine's users.
_SYSTEM_FILES = """
    /etc/ld.so.cache /etc/localtime /etc/timezone /etc/os-release /etc/services /etc/protocols
    /usr/lib/locale /usr/share/locale /usr/share/zoneinfo /usr/share/dict
    /etc/terminfo /lib/terminfo /usr/share/terminfo /etc/inputrc /etc/ssl/certs/ca-certificates.crt
    /etc/mime.types /etc/httpd/mime.types /etc/httpd/conf/mime.types /etc/apache2/mime.types
    /usr/local/etc/mime.types /etc/locale.alias
"""
# What a beginner's program may start. They run in the same sandbox.
_PROGRAMS = """
    sh bash env sleep echo printf clear true false date uname cat ls sort uniq wc head tail cut tr
    grep cp rm mkdir
"""
GRADER = os.path.dirname(os.path.abspath(grader.__file__))


def standard_library() -> list[str]:
    home = os.path.dirname(os.path.realpath(os.__file__))
    version = f"python{sys.version_info.major}.{sys.version_info.minor}"
    return [home, os.path.join(sys.base_exec_prefix, sys.platlibdir, version, "lib-dynload")]


def shared_libraries(prefix: str) -> list[str]:
    """Return the libraries of an installation that lies outside the system's own folders."""
    if prefix in ("/", "/usr"):
        return []
    return [path for name in ("lib", "lib64") for path in glob(f"{prefix}/{name}/*.so*")]


def _system_libraries() -> set[str]:
    with open("/proc/self/maps") as maps:
        mapped = {line.split(None, 5)[-1].strip() for line in maps}
    runtime = ("libc.so", "libc-", "ld-")
    return {os.path.dirname(p) for p in mapped if os.path.basename(p).startswith(runtime)}


def always_readable() -> list[str]:
    program_folders = {os.path.realpath(path) for path in interpreter.SYSTEM_PATH.split(":")}
    return [
        *standard_library(),
        *_system_libraries(),
        *shared_libraries(sys.base_prefix),
        *_SYSTEM_FILES.split(),
        *(f"{sys.base_prefix}/share/{name}" for name in ("terminfo", "zoneinfo")),
        *(f"{folder}/{name}" for folder in program_folders for name in _PROGRAMS.split()),
        "/sbin/ldconfig",  # ctypes asks it where a library is.
        interpreter.EXECUTABLE,
    ]


def _carve(path: str, closed: list[str]) -> Iterator[str]:
    prefix = path.rstrip("/") + "/"
    inside = [other for other in closed if other == path or other.startswith(prefix)]
    if not inside:
        yield path
    elif path not in inside:
        for entry in os.scandir(path):
            if not entry.is_symlink():
                yield from _carve(entry.path, inside)


def _real_paths(paths: Iterable[str]) -> set[str]:
    """Resolve those that exist. Most share a folder, which is resolved only once."""
    real_folder, found = cache(os.path.realpath), set()
    for path in filter(os.path.exists, paths):
        folder, name = os.path.split(path)
        is_plain = name not in ("", ".", "..") and not os.path.islink(path)
        found.add(os.path.join(real_folder(folder), name) if is_plain else os.path.realpath(path))
    return found


def _installed_packages(folder: str) -> Iterator[str]:
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.endswith("-packages"):
                yield f"{folder}/{name}"
            elif name.startswith("python"):
                yield from _installed_packages(f"{folder}/{name}")


def carve(roots: Iterable[str], private: Iterable[str]) -> set[str]:
    """Return paths that cover `roots`, less any private folder or installed packages below them.

    Landlock can only grant, so a folder with something closed inside is granted entry by entry.
    """
    closed = [os.path.realpath(path) for path in (*private, GRADER)]
    granted: set[str] = set()
    for root in _real_paths(roots):
        granted.update(_carve(root, [*closed, *_installed_packages(root)]))
    return granted
