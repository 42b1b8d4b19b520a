"""This module recognises a student's copies of the files that the course provides."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from grader.text import decode

# A browser calls a second download “shapes (1).py”.
_DOWNLOAD_NUMBER = re.compile(r" ?\([0-9]{1,3}\)(?=\.\w+$)")


def is_named_as(path: str, provided_name: str) -> bool:
    """Tell whether a path, in whatever folder, ends with a provided file's name."""
    return f"/{_DOWNLOAD_NUMBER.sub('', path)}".lower().endswith(f"/{provided_name.lower()}")


def _lines(content: bytes) -> list[str]:
    return [line.rstrip() for line in decode(content).splitlines() if line.strip()]


def is_unchanged(copy: bytes, original: bytes) -> bool:
    """Tell whether a copy differs at most as an editor's saving would make it."""
    return copy == original or _lines(copy) == _lines(original)


def unchanged_copies(files: dict[str, bytes], provided: Iterable[tuple[str, bytes]]) -> set[str]:
    """Return the paths of the files that have both the name and the content of a provided one."""
    return {
        path
        for name, original in provided
        for path, content in files.items()
        if is_named_as(path, name) and is_unchanged(content, original)
    }


def changed_copies(main: str, files: dict[str, bytes], provided: dict[str, bytes]) -> Iterator[str]:
    """Yield the paths of the copies beside the program `main` that the student has changed."""
    for name, original in provided.items():
        place = posixpath.join(posixpath.dirname(main), name).lower()
        for path, content in files.items():
            if path.lower() == place and path != main and not is_unchanged(content, original):
                yield path
