"""This module reads folders on a disk. It never follows a symbolic link inside one."""

import os
import unicodedata
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from grader.submissions.tree import TreeEntry, Unreadable
from grader.translation import _


def clean_name(name: str) -> str:
    """Return the name as valid text, with åäö composed whichever system wrote it."""
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


@contextmanager
def _open(path: str) -> Iterator[IO[bytes]]:
    try:
        with open(path, "rb") as stream:
            yield stream
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None


def _tree_entry(entry: os.DirEntry[str], avoiding: Container[str]) -> TreeEntry:
    name = clean_name(entry.name)
    if entry.is_symlink():
        return TreeEntry(name, refusal=_("it is a link, and links are not followed"))
    if entry.is_dir():
        return TreeEntry(name, children=partial(_children, entry.path, avoiding))
    if entry.is_file():
        return TreeEntry(name, entry.stat().st_size, partial(_open, entry.path))
    return TreeEntry(name, refusal=_("it is not an ordinary file"))


def _children(path: str, avoiding: Container[str]) -> list[TreeEntry]:
    try:
        with os.scandir(path) as entries:
            return [_tree_entry(entry, avoiding) for entry in entries if entry.path not in avoiding]
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None


def on_disk(path: Path, avoiding: tuple[Path, ...] = ()) -> TreeEntry:
    """Return the entry for `path`, which may be a link. The paths in `avoiding` are left out."""
    path = path.resolve()
    if path.is_dir():
        avoided = {str(other.resolve()) for other in avoiding}
        return TreeEntry(clean_name(path.name), children=partial(_children, str(path), avoided))
    return TreeEntry(clean_name(path.name), path.stat().st_size, partial(_open, str(path)))
