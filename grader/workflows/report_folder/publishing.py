"""This module brings the report folder up to date with new results, or with new decisions."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from grader.errors import InputError
from grader.locking import locked
from grader.marking.marks_file.asking import ask
from grader.marking.marks_file.merging import DEFAULT, Merger, check_marks_files, marks_files
from grader.marking.marks_file.migration import migrate, predates_store
from grader.marking.marks_file.numbered_cases import case_digests
from grader.marking.marks_file.resolving import owners_of
from grader.marking.scores.applying import apply_decisions
from grader.marking.scores.changed_work import changed_work_warnings
from grader.marking.scores.decision_index import DecisionIndex
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Setup, Shown
from grader.reports import results_file
from grader.reports.html.pages import write_class_report
from grader.results import Marking, Results, StudentResult
from grader.translation import _, set_language
from grader.workflows.report_folder.changes import Snapshot, changed_marks, snapshot_of

REPORT = "report.html"


class Publication(Struct, kw_only=True):
    """Tells what a report folder now holds, and what the teacher should know of it."""

    results: Results
    report: Path
    marks: Path
    rows_to_fill: list[int]
    """The rows that await an answer, in the marks file that gets new rows."""
    before: Snapshot
    """The results that were there before. It has no students if none were."""
    changed_marks: list[str]
    warnings: list[str]
    own_files: list[Path]
    """The files that an export must not overwrite."""


def _shown(results: Results, setup: Setup, merger: Merger, started: int) -> Shown:
    earlier = {
        student.id: {
            result.id: result.attempt.hand_in
            for result in student.exercises
            if result.attempt and result.attempt.hand_in != student.hand_in
        }
        for student in results.students
    }
    return Shown(
        scope=setup.scope,
        started=started,
        exercises=setup.exercises,
        hand_ins={student.id: student.hand_in for student in results.students},
        earlier={id_: own for id_, own in earlier.items() if own},
        cases=case_digests(results.exercises),
        files_read=[f.marks.name for f in merger.files if not f.marks.is_open_in_spreadsheet],
    )


def _decided(student: StudentResult) -> list[object]:
    """Return all that decisions can change in a student's result, to compare it later."""
    own = [(result.mark, result.seen, result.attempt) for result in student.exercises]
    others = [[other.mark for other in result.other_attempts] for result in student.exercises]
    members = {id_: _decided(member) for id_, member in student.own_marks.items()}
    return [student.doubt, student.comment, student.notes_seen, own, others, members]


def _all_decided(results: Results) -> list[object]:
    return [results.seen_notes, *map(_decided, results.students)]


class _RowsLost(Exception):
    """A marks file lacks rows that the store has. Raising this rolls the import back."""


def publish(
    results: Results,
    setup: Setup,
    folder: Path,
    history: History,
    before: Snapshot,
    started: int | None = None,
) -> Publication:
    """Apply the decisions and write the report. The caller holds the lock on results.json.

    `started` is when the run that gave these results began, or None if they were read from a file.
    """
    assert results.marking
    store, marking = Store(folder), results.marking
    decided = _all_decided(results)
    warnings: list[str] = []
    owners = owners_of(results)
    present = {student.id: student.hand_in for student in results.students}

    def import_marks(history: History, *, allow_lost_rows: bool) -> Merger:
        with store.writing(history):
            history.add_if_new(setup)
            merger = Merger(history, setup, folder)
            case_points = merger.read(owners, results.exercises, present)
            merger.check(results.exercises, marking.policy)
            if merger.has_lost_rows and not allow_lost_rows:
                raise _RowsLost
            if started is None and case_points != marking.worths:
                text = _("{file} has new points for cases. Run “grader grade” again to count them.")
                raise InputError(text.format(file=folder / setup.marks_files[0]))
        return merger

    # The files are read afresh, since the teacher may have typed more while programs ran.
    try:
        merger = import_marks(history, allow_lost_rows=False)
    except _RowsLost:
        warnings = check_marks_files(store, setup, owners, results.exercises, marking.policy)[1]
        history = store.read()
        merger = import_marks(history, allow_lost_rows=True)
    index = DecisionIndex(history, setup.scope)
    questions, remarks = apply_decisions(results, index, marking.policy)
    rows_to_fill, not_asked = ask(merger.files[0], questions)
    warnings += [*merger.warnings, *not_asked, *remarks]
    warnings += changed_work_warnings(results, index, setup.scope)

    marking.file = setup.marks_files[0]
    last = history.shown[-1] if history.shown else None
    shown = _shown(results, setup, merger, started or (last.started if last else 0))
    is_current = last and last.says_the_same_as(shown) and (folder / REPORT).exists()
    if started or not is_current or _all_decided(results) != decided:
        results_file.write_results(results, folder / results_file.NAME)
        write_class_report(results, folder / REPORT)
        with store.writing(history):
            history.add_if_new(shown)
    marks = [file.marks.path for file in merger.files]
    roster = [Path(setup.roster)] if setup.roster else []
    return Publication(
        results=results,
        report=folder / REPORT,
        marks=marks[0],
        rows_to_fill=rows_to_fill,
        before=before,
        changed_marks=list(changed_marks(before, results)),
        own_files=[*marks, *roster, store.file, folder / REPORT, folder / results_file.NAME],
        warnings=list(dict.fromkeys(warnings)),
    )


def migrate_folder(folder: Path) -> None:
    """Start a store from the results in the folder, if they were written without one."""
    file, store = folder / results_file.NAME, Store(folder)
    if not file.exists() or store.read().length:
        return
    with locked(file):
        results = None
        with suppress(InputError):  # Damaged results are about to be replaced.
            results = results_file.read_results(file)
        if results and predates_store(results):
            with store.writing() as history:
                migrate(history, results, folder, results.marking or Marking(DEFAULT))


def _setup_of(results: Results, history: History, folder: Path) -> Setup:
    """Return the setup that these results were graded with, and the marks files of today."""
    versions = {student.hand_in for student in results.students}
    if not history.setups or versions - history.hand_ins.keys():
        cause = _(
            "{file} is gone, or does not belong with these results. Put it back, or run "
            "“grader grade” again."
        )
        raise InputError(cause.format(file=Store(folder).file))
    scope = history.hand_ins[min(versions)].scope
    ids = [info.id for info in results.exercises]
    setup = next(s for s in reversed(history.setups) if (s.scope, s.exercises) == (scope, ids))
    files = marks_files(folder, [], history.setups[-1].marks_files)
    return structs.replace(setup, marks_files=files)


def no_results(folder: Path) -> InputError:
    """Return the error for a folder that holds no results of its own."""
    if names := sorted(file.parent.name for file in folder.glob(f"*/{results_file.NAME}")):
        cause = _(
            "{folder} holds a term. Name an --assignment ({names}), or use “grader gradebook”."
        )
        return InputError(cause.format(folder=folder, names=", ".join(names)))
    cause = _("There are no results in {folder}. Run “grader grade” first, or name --report.")
    return InputError(cause.format(folder=folder))


def refresh(folder: Path) -> Publication:
    """Apply what the teacher has decided since the class was graded. No program is run."""
    file, store = folder / results_file.NAME, Store(folder)
    if not file.is_file():
        raise no_results(folder)
    with locked(file):
        results = results_file.read_results(file)
        set_language(results.language)
        results.marking = results.marking or Marking(DEFAULT)
        if predates_store(results):
            with store.writing() as history:
                migrate(history, results, folder, results.marking)
        history = store.read()
        setup = _setup_of(results, history, folder)
        return publish(results, setup, folder, history, snapshot_of(results))
