"""Outputs are written so that a reader finds the old file or the new one, and never a part."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from grader.errors import GraderError
from grader.translation import _


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    draft = file.with_name(f".{file.name}.{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            yield stream
        draft.replace(file)
    except OSError as error:
        cause = _("{file} could not be written: {why}")
        raise GraderError(cause.format(file=file, why=error.strerror)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_writable(folder: Path) -> None:
    """Raise an error now if the folder cannot be written to, before any work is done."""
    probe = folder / f".writable.{os.getpid()}"
    with replacing(probe) as stream:
        stream.write(b"\n")
    probe.unlink()
