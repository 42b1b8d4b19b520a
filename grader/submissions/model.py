"""These types hold students' work, however it was handed in."""

from msgspec import Struct

from grader.results import Origin


class Submission(Struct, kw_only=True):
    id: str
    name: str
    files: dict[str, bytes]
    """The keys are relative paths with forward slashes."""
    notes: list[str] = []
    """Each note names a file that could not be taken in, and says why."""
    unread: dict[str, str] = {}
    """This maps each file that grading has no use for to the reason."""
    unread_digests: dict[str, str] = {}
    """Each file that is not kept has a digest here, so that a change in it is noticed."""
    origin: Origin | None = None
    chosen: list[str] = []
    """If it is not empty, only these files are graded. The others may be imported."""
    incomplete: bool = False
    """Something could not be read, so a missing exercise may not really be missing."""


class Intake(Struct, kw_only=True):
    """An intake is all that was found in one download."""

    submissions: list[Submission]
    """Their order is the same on every run."""
    notes: list[str] = []
    """Each note names a file that belongs to no student, and says why."""
