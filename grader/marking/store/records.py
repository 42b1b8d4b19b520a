"""These are the records that the store holds. None is ever changed: a later one takes its place."""

import getpass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field, structs

from grader.results import Origin


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def login_name() -> str:
    try:
        return getpass.getuser()
    except OSError:  # A container may run as a user who has no name.
        return ""


class StoredRecord(Struct, kw_only=True, omit_defaults=True, tag=True):
    """Every record has these fields. A subclass's name is stored too, and must not change."""

    at: str = field(default_factory=now)
    number: int = 0
    """Its place in the store, which sets it."""
    batch: int = 0
    """Orders records in time. Those that were written together share it, and a copy keeps it."""

    def says_the_same_as(self, other: StoredRecord) -> bool:
        return structs.replace(other, at=self.at, number=self.number, batch=self.batch) == self


class CourseSigns(Struct, omit_defaults=True):
    """Tells one course from another. Any one of the fields may change within a course."""

    titles: list[str]
    folder: str
    modules: dict[str, str]
    exercise_titles: dict[str, list[str]]


class Setup(StoredRecord, kw_only=True):
    """Records the course, the marks files and the roster that a folder is graded with."""

    scope: str
    """Stands for one assignment of one course. No decision holds outside its scope."""
    course: CourseSigns
    assignment: str = ""
    exercises: list[str]
    marks_files: list[str]
    """Absolute, or from the report folder. New rows go to the first."""
    roster: str = ""
    roster_copy: str = ""
    """The digest under which the store holds the roster's contents."""


class WorkVersion(Struct, kw_only=True, omit_defaults=True):
    """Describes the part of a hand-in that is for one exercise."""

    version: str
    """Stays the same for as long as the work does."""
    program: str = ""
    parts: list[str] = []
    """The paths of all the files that play a part, but for the written answer."""
    asides: list[str] = []
    """Text files that the teacher may have read. A new one plays no part, but a changed one may."""
    written: str = ""
    """A digest of the written answer."""
    score: float = 0
    verdicts: str = ""
    """A digest of how the cases went. Empty if nothing was handed in."""
    fingerprint: str = ""
    """What stood for the version in a report folder that had no store."""
    has_ungraded_parts: bool = False


class HandIn(StoredRecord, kw_only=True):
    """Records one student's or group's files, as they were graded."""

    version: str
    scope: str
    student: str
    name: str
    members: dict[str, str] = {}
    """A group's names, by the roster's ids."""
    attempt: int = 1
    late: bool = False
    submitted_at: str = ""
    files: dict[str, str] | None
    """Digests by path. None if it comes from a report folder that had no store."""
    works: dict[str, WorkVersion]


class Shown(StoredRecord, kw_only=True):
    """Records what a report showed. It is added only once that report is on the disk."""

    scope: str
    started: int = 0
    """When the run that graded it began, in nanoseconds."""
    exercises: list[str]
    hand_ins: dict[str, str]
    """The version of each student's latest hand-in."""
    earlier: dict[str, dict[str, str]] = {}
    """By student and exercise, the hand-in that counted where it was not the latest."""
    cases: dict[str, dict[str, str]] = {}
    """By exercise, a digest of each case that has only a number for a name."""
    files_read: list[str] = []
    """The marks files that had been read to the end, with no spreadsheet holding unsaved rows."""


class DecisionKind(StrEnum):
    """Says what a decision does. Most kinds have the name of their column in a marks file."""

    WRITTEN = "written"
    OVERRIDE = "override"
    OK = "ok"
    COMMENT = "comment"
    DAYS_LATE = "days late"
    EXTENSION = "extension"
    WORTH = "worth"
    SEEN = "seen"

    @property
    def column(self) -> str:
        return DecisionKind.OVERRIDE if self is DecisionKind.OK else self


MARKS = (DecisionKind.WRITTEN, DecisionKind.OVERRIDE)
"""The kinds of decision that give points."""


class Subject(NamedTuple):
    """Says whom and what a decision is about. An empty part stands for all."""

    student: str = ""
    member: str = ""
    exercise: str = ""
    case: str = ""


class RowKey(NamedTuple):
    """Holds the cells that say what a row of a marks file is about, as they were typed."""

    student: str = ""
    exercise: str = ""
    case: str = ""
    version: str = ""


class Decision(StoredRecord, kw_only=True):
    """Records one thing that a teacher has decided, and the work that it was decided for."""

    by: str
    scope: str
    subject: Subject
    kind: DecisionKind
    value: float | str
    hand_in: str = ""
    """The version of the hand-in that was seen. Empty if that is not known."""
    version: str = ""
    """The version of the work, of the whole hand-in, or of the case."""
    exercises: list[str] = []
    """For a decision on a whole hand-in, the exercises that were being graded."""
    source: str = ""
    """The marks file that it came from, if any."""
    row: int = 0
    """The row that it was first read from. In memory, it follows the row as the file is read."""
    row_key: RowKey = RowKey()

    @property
    def text(self) -> str:
        """Return the value as it is typed."""
        return self.value if isinstance(self.value, str) else repr(self.value).removesuffix(".0")


class Withdrawal(StoredRecord, kw_only=True):
    """Takes a decision back."""

    by: str
    decision: int
    source: str = ""
    is_in_doubt: bool = False
    """Its whole row is gone, which may be an accident."""


class StrangeVersions(StoredRecord, kw_only=True):
    """Records a marks file's versions that fit no work here, so that each is noticed only once."""

    versions: list[str]


class Upload(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """Describes a submission, with the digests under which the store holds its files."""

    id: str
    name: str
    files: dict[str, str]
    notes: list[str] = []
    unread: dict[str, str] = {}
    unread_digests: dict[str, str] = {}
    origin: Origin | None = None
    incomplete: bool = False


class Download(StoredRecord, kw_only=True):
    """Records a download that was added to an assignment."""

    scope: str
    path: str
    uploads: list[Upload]
    notes: list[str] = []


class Retraction(StoredRecord, kw_only=True):
    """Takes a download out of its assignment."""

    by: str
    download: int


AnyRecord = Setup | HandIn | Shown | Decision | Withdrawal | StrangeVersions | Download | Retraction
