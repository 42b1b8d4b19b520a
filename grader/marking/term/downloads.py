"""An assignment's downloads each add to those before them, and the store keeps them all."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader.course.model import Course
from grader.errors import InputError
from grader.marking.store.database import content_digest
from grader.marking.store.history import History
from grader.marking.store.records import Download, Retraction, Upload, login_name
from grader.results import Origin
from grader.submissions import lms_names
from grader.submissions.model import Intake, Submission
from grader.submissions.sorting import matching_modules
from grader.translation import _


class Received(NamedTuple):
    """Holds an upload, and the time at which its download was added."""

    upload: Upload
    at: str


def check_fit(intake: Intake, course: Course, path: Path) -> None:
    """Refuse a download that is plainly another assignment's."""
    own, modules = {e.module for e in course.exercises}, list(course.modules.values())
    paths = {path for submission in intake.submissions for path in submission.files}
    fitting = {module for path in paths for module in matching_modules(path, modules)}
    if fitting and not fitting & own:
        cause = _("{path} holds work for {modules}, and none for the assignment “{name}”.")
        names = ", ".join(sorted(fitting))
        raise InputError(cause.format(path=path, modules=names, name=course.assignment))


def _upload(submission: Submission) -> Upload:
    return Upload(
        id=submission.id,
        name=submission.name,
        files={path: content_digest(content) for path, content in submission.files.items()},
        notes=list(submission.notes),
        unread=submission.unread,
        unread_digests=submission.unread_digests,
        origin=submission.origin,
        incomplete=submission.incomplete,
    )


def as_submission(upload: Upload, contents: Mapping[str, bytes]) -> Submission:
    return Submission(
        id=upload.id,
        name=upload.name,
        files={path: contents[digest] for path, digest in upload.files.items()},
        notes=list(upload.notes),
        unread=upload.unread,
        unread_digests=upload.unread_digests,
        origin=upload.origin,
        incomplete=upload.incomplete,
    )


def downloads_of(history: History, scope: str) -> list[Download]:
    return [d for d in history.downloads if d.scope == scope and d.number not in history.retracted]


def add_download(history: History, scope: str, path: Path, intake: Intake) -> bool:
    """Add it unless it is there already, and tell whether it is now the latest.

    To grade an old download again must not undo a later one. But a folder that the teacher keeps
    up to date may go back to what it once held, as when a student takes back a change.
    """
    uploads = list(map(_upload, intake.submissions))
    new = Download(scope=scope, path=str(path.resolve()), uploads=uploads, notes=list(intake.notes))
    earlier = downloads_of(history, scope)
    from_here = [download for download in earlier if download.path == new.path]
    if same := [download for download in from_here[-1:] or earlier if download.uploads == uploads]:
        return same[-1] is earlier[-1]
    history.add(new)
    return True


def forget_download(history: History, scope: str, path: Path) -> None:
    downloads = downloads_of(history, scope)
    if not (found := [download for download in downloads if download.path == str(path.resolve())]):
        cause = _("{path} is not among the assignment's downloads: {paths}")
        paths = "; ".join(dict.fromkeys(download.path for download in downloads))
        raise InputError(cause.format(path=path, paths=paths))
    history.add(Retraction(by=login_name(), download=found[-1].number))


def _time_in_lms(received: Received) -> tuple[str, int] | None:
    """Return a key that sorts by upload: Blackboard's time, or Canvas's number for the file."""
    origin = received.upload.origin or Origin()
    entry = lms_names.entries_by_system(origin.entry).get("canvas")
    if origin.system == "canvas" and entry and entry.upload:
        return "", int(entry.upload)
    return (origin.submitted_at, 0) if origin.submitted_at else None


def uploads_by_student(downloads: list[Download]) -> dict[str, list[Received]]:
    """Return each student's uploads, the oldest first."""
    found: dict[str, list[Received]] = defaultdict(list)
    last_seen: dict[tuple[str, str], Upload] = {}
    for download in downloads:
        for upload in download.uploads:
            own, key = found[upload.id], (download.path, upload.id)
            if upload != last_seen.get(key) and not (own and own[-1].upload == upload):
                own.append(Received(upload, download.at))
            last_seen[key] = upload
    for own in found.values():
        if all(map(_time_in_lms, own)):  # The downloads may have been graded in another order.
            own.sort(key=lambda received: _time_in_lms(received) or ())
    return found
