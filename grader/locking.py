"""File locks keep two runs at once from mixing their outputs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

lazy from filelock import FileLock

from grader.errors import GraderError
from grader.translation import _

_TIMEOUT_SECONDS = 600


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Hold the file's lock while the block runs. The lock ends with the process that holds it."""
    lock_file = file.with_name(f".{file.name}.lock")
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock_file, timeout=_TIMEOUT_SECONDS).acquire()
    except OSError as error:
        cause = _("{file} cannot be locked: {why}. If no other grader is running, delete it.")
        raise GraderError(cause.format(file=lock_file, why=error)) from None
    with held:
        yield
