"""Before a class is run, this module finds out who is in it, and what it is graded with."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, structs

from grader.course.model import Course
from grader.errors import InputError
from grader.marking.marks_file.merging import marks_files
from grader.marking.marks_file.resolving import Owner
from grader.marking.scopes import scope_for, signs_of
from grader.marking.store.database import STORE, Store, content_digest
from grader.marking.store.history import History
from grader.marking.store.records import Setup
from grader.marking.term import downloads
from grader.results import Origin
from grader.sheets.reading import read_roster
from grader.sheets.roster import Roster
from grader.submissions.enrolment import enrol
from grader.submissions.intake import in_order, read_class
from grader.submissions.model import Intake, Submission
from grader.translation import _


class Request(Struct, kw_only=True):
    """Holds what the teacher has asked to be graded."""

    download: Path | None
    course: Course
    out: Path
    folder: Path
    """The report folder: `out`, or the assignment's folder in it."""
    roster: Path | None
    marks: list[Path]
    forget: Path | None = None
    last_marks_file: str = ""
    """The marks file that results.json names, in case the store is gone."""


class Prepared(Struct):
    """Holds all that is to be graded, before any of it is saved."""

    started: int
    setup: Setup
    history: History
    """Its unsaved records are the changes to the assignment's downloads."""
    intake: Intake
    """Every hand-in, with each student's oldest first."""
    contents: list[bytes]
    """The files that the store must keep."""
    times: list[str] = []
    """When each hand-in was first graded. The texts are empty outside an assignment."""
    warnings: list[str] = []

    @property
    def owners(self) -> list[Owner]:
        return list({s.id: Owner(s.id, s.name, s.origin) for s in self.intake.submissions}.values())


def setup_for(history: History, request: Request) -> Setup:
    """Return the setup, with the marks files and the roster of earlier runs remembered."""
    course, signs = request.course, signs_of(request.course)
    known = history.setups[-1].marks_files if history.setups else [request.last_marks_file]
    setup = Setup(
        scope=scope_for(history, signs, course.assignment),
        course=signs,
        assignment=course.assignment,
        exercises=[exercise.id for exercise in course.exercises],
        marks_files=marks_files(request.folder, request.marks, list(filter(None, known))),
    )
    for earlier in history.setups:
        if earlier.scope == setup.scope and set(earlier.exercises) & set(setup.exercises):
            setup.roster, setup.roster_copy = earlier.roster, earlier.roster_copy
    if request.roster:
        setup.roster, setup.roster_copy = str(request.roster.resolve()), ""
    return setup


def _check_own_marks(request: Request) -> None:
    """Refuse a marks file that another assignment reads, as a row does not say which it is for."""
    if not (request.marks and request.course.assignment):
        return
    named = {file.resolve() for file in request.marks}
    for store in request.out.glob(f"*/{STORE}"):
        setups = Store(store.parent).read().setups if store.parent != request.folder else []
        theirs = {(store.parent / name).resolve() for s in setups[-1:] for name in s.marks_files}
        if shared := named & theirs:
            cause = _("{file} holds the marks of “{name}”. Give each assignment a file of its own.")
            raise InputError(cause.format(file=min(shared), name=store.parent.name))


def _roster(setup: Setup, store: Store, contents: list[bytes]) -> Roster | None:
    """Read the roster from its file, or from the store's copy once the file is gone."""
    if not setup.roster:
        return None
    file = Path(setup.roster)
    if file.exists() or not setup.roster_copy:
        roster = read_roster(file)
        contents.append(file.read_bytes())
        setup.roster_copy = content_digest(contents[-1])
        return roster
    with TemporaryDirectory() as folder:
        copy = Path(folder, file.name)
        copy.write_bytes(store.contents([setup.roster_copy])[setup.roster_copy])
        return read_roster(copy)


def _read_download(request: Request, setup: Setup) -> Intake:
    if not request.download:
        return Intake(submissions=[])
    course = request.course
    own = [request.out, course.folder, course.reference]
    own += [request.folder / name for name in setup.marks_files]
    if setup.roster:
        own.append(Path(setup.roster))
    return read_class(request.download, course.modules.values(), tuple(own))


def _named_as(latest: Submission, earlier: Submission) -> Submission:
    """Give an earlier attempt what the roster said of the latest, so that it stays one hand-in."""
    known = latest.origin or Origin()
    origin = structs.replace(
        earlier.origin or Origin(), is_group=known.is_group, people=known.people
    )
    return structs.replace(earlier, name=latest.name, origin=origin)


def _add_to_assignment(
    prepared: Prepared, request: Request, store: Store, roster: Roster | None
) -> None:
    """Replace the download's submissions with all that the assignment has been given."""
    history, scope, new = prepared.history, prepared.setup.scope, prepared.intake
    if request.forget:
        downloads.forget_download(history, scope, request.forget)
    if request.download:
        downloads.check_fit(new, request.course, request.download)
        if not downloads.add_download(history, scope, request.download, new):
            warning = _("{path} was added before. Hand-ins that came after it still count.")
            prepared.warnings.append(warning.format(path=request.download))
    if not (kept := downloads.downloads_of(history, scope)):
        cause = _("The assignment “{name}” would have no download. Name one to grade.")
        raise InputError(cause.format(name=request.course.assignment))
    received = downloads.uploads_by_student(kept)
    contents = {content_digest(c): c for s in new.submissions for c in s.files.values()}
    prepared.contents += contents.values()
    needed = {d for own in received.values() for r in own for d in r.upload.files.values()}
    if stored := needed - contents.keys():
        contents |= store.contents(stored)
    latest = (downloads.as_submission(own[-1].upload, contents) for own in received.values())
    notes = list(dict.fromkeys(note for download in kept for note in download.notes))
    prepared.intake = intake = Intake(submissions=in_order(latest), notes=notes)
    if roster:
        enrol(intake, roster)
    everyone, intake.submissions = intake.submissions, []
    for submission in everyone:
        own = received.get(submission.id, [])
        earlier = (downloads.as_submission(r.upload, contents) for r in own[:-1])
        intake.submissions += (_named_as(submission, attempt) for attempt in earlier)
        intake.submissions.append(submission)
        prepared.times += [r.at for r in own] or [""]


def prepare(request: Request, store: Store) -> Prepared:
    """Gather what is to be graded. Nothing is written."""
    started = time.time_ns()
    history = store.read()
    contents: list[bytes] = []
    _check_own_marks(request)
    setup = setup_for(history, request)
    roster = _roster(setup, store, contents)
    intake = _read_download(request, setup)
    prepared = Prepared(started, setup, history, intake, contents)
    if history.setups and history.decisions and history.setups[-1].scope != setup.scope:
        warning = _(
            "{folder} was last graded for another course or assignment, whose marks do not count "
            "here. They come back if you grade that again."
        )
        prepared.warnings.append(warning.format(folder=request.folder))
    if request.course.assignment:
        _add_to_assignment(prepared, request, store, roster)
    else:
        if roster:
            enrol(prepared.intake, roster)
        prepared.times = [""] * len(prepared.intake.submissions)
    return prepared


def save(prepared: Prepared, store: Store) -> bool:
    """Save the download. Return False, and save nothing, if another run has just saved one."""
    store.keep(prepared.contents)
    own = prepared.history
    if not prepared.setup.assignment:
        return True
    with store.writing() as history:
        if history.changes_to_downloads != own.changes_to_downloads - len(own.unsaved):
            return False
        history.add_if_new(prepared.setup)
        for record in own.unsaved:
            history.add(structs.replace(record, batch=0))
    return True
