"""This module gives files on a disk and in an archive one form, which is read on demand."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from typing import IO

from msgspec import Struct, structs

_JUNK = ("__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini")


class Unreadable(Exception):
    """A file could not be read. The message says why, in words that can follow its name."""


class Quota(Struct):
    """A quota counts the bytes that remain of a limit."""

    left: int

    def take(self, size: int) -> bool:
        """Take `size` bytes if that many are left, and tell whether they were."""
        if size > self.left:
            return False
        self.left -= size
        return True


class TreeEntry(Struct):
    """A file has `open`, a folder has `children`, and anything else has `refusal`."""

    name: str
    size: int = 0
    open: Callable[[], AbstractContextManager[IO[bytes]]] | None = None
    children: Callable[[], list[TreeEntry]] | None = None
    refusal: str = ""
    packed: bool = False
    """It lies in an archive."""
    is_root: bool = False
    """It is a student's own folder or zip, whose name is no part of the paths within."""

    @property
    def is_zip(self) -> bool:
        return bool(self.open) and self.name.lower().endswith(".zip")

    def is_zip_with_no_ending(self) -> bool:
        """Tell whether it is a zip named like “lab” or “lab 1.2”, unlike a .docx."""
        if not self.open or "." in self.name.rstrip("0123456789."):
            return False
        with suppress(Unreadable), self.open() as stream:
            return stream.read(4) == b"PK\3\4"
        return False

    def as_root(self) -> TreeEntry:
        return structs.replace(self, is_root=True)

    def read(self) -> bytes:
        """Read at most `size` bytes, whatever the file or its archive turns out to hold."""
        assert self.open
        with self.open() as stream:
            return stream.read(self.size + 1)[: self.size]

    def digest(self, quota: Quota) -> str:
        """Hash the file's size, and as much of its content as the quota allows."""
        hashed = sha256(str(self.size).encode())
        wanted = min(self.size, quota.left)
        if self.open and quota.take(wanted):
            with suppress(Unreadable), self.open() as stream:
                hashed.update(stream.read(wanted))
        return hashed.hexdigest()


def is_junk(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _JUNK


def without_junk(entries: list[TreeEntry]) -> list[TreeEntry]:
    """Return the entries that are not junk, in the order of their names."""
    kept = (entry for entry in entries if not is_junk(entry.name) or entry.name.startswith("../"))
    return sorted(kept, key=lambda entry: entry.name)
