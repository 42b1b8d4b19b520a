"""Writing outputs so that a reader finds the old file or the new one, and never a part."""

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
    """Fail before the work is done, and not after."""
    with replacing(probe := folder / f".writable.{os.getpid()}") as stream:
        stream.write(b"\n")
    probe.unlink()
