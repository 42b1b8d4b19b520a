"""Files and folders that look the same on a disk and in an archive, and are read on demand."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from typing import IO

from msgspec import Struct, structs

_JUNK = ("__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini")


class Unreadable(Exception):
    """Its text says why, in words that can follow a file's name."""


class Quota(Struct):
    """The bytes that remain of a limit."""

    left: int

    def take(self, size: int) -> bool:
        """Takes nothing if there is not enough."""
        if enough := size <= self.left:
            self.left -= size
        return enough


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
    """A student's own folder or zip, whose name is no part of the paths within."""

    @property
    def is_zip(self) -> bool:
        return bool(self.open) and self.name.lower().endswith(".zip")

    def is_zip_with_no_ending(self) -> bool:
        """A name such as “lab 1.2” has none either. Documents are zips too, under their endings."""
        if not self.open or "." in self.name.rstrip("0123456789."):
            return False
        with suppress(Unreadable), self.open() as stream:
            return stream.read(4) == b"PK\3\4"
        return False

    def as_root(self) -> TreeEntry:
        return structs.replace(self, is_root=True)

    def read(self) -> bytes:
        """Never more than `size`, whatever the file or its archive turns out to hold."""
        assert self.open
        with self.open() as stream:
            return stream.read(self.size + 1)[: self.size]

    def digest(self, ration: Quota) -> str:
        """Tell this file from others by its size, and by as much of it as the ration allows."""
        hashed = sha256(str(self.size).encode())
        if self.open and ration.take(wanted := min(self.size, ration.left)):
            with suppress(Unreadable), self.open() as stream:
                hashed.update(stream.read(wanted))
        return hashed.hexdigest()


def is_junk(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _JUNK


def without_junk(nodes: list[TreeEntry]) -> list[TreeEntry]:
    """In the order of their names."""
    kept = (node for node in nodes if not is_junk(node.name) or node.name.startswith("../"))
    return sorted(kept, key=lambda node: node.name)
