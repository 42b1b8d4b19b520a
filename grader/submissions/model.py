"""One student's work, however it was handed in."""

from msgspec import Struct

from grader.results import Origin


class Submission(Struct, kw_only=True):
    id: str
    name: str
    files: dict[str, bytes]
    """By relative path, with forward slashes."""
    notes: list[str] = []
    """Each file that could not be taken in, and why."""
    unread: dict[str, str] = {}
    """Files that grading has no use for, by path, with the reason."""
    unread_digests: dict[str, str] = {}
    """By path, a digest of each file that is not held, so that a change in it is noticed."""
    origin: Origin | None = None
    chosen: list[str] = []
    """If any, the only files to grade. The others are there to be imported."""
    incomplete: bool = False
    """Something could not be read, so a missing exercise may not really be missing."""


class Intake(Struct, kw_only=True):
    submissions: list[Submission]
    """In a fixed order."""
    notes: list[str] = []
    """Each file that belongs to no student, and why."""
