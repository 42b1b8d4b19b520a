"""All the marks files of a report folder, read into the store's history together."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from grader.errors import InputError
from grader.grading_rules import GradingRules
from grader.locking import locked
from grader.marking.marks_file.asking import put_back
from grader.marking.marks_file.checking import check_marks, checked_worths
from grader.marking.marks_file.importing import ImportedFile, Importer, held_by
from grader.marking.marks_file.numbered_cases import case_contents
from grader.marking.marks_file.resolving import Owner, Resolver
from grader.marking.marks_file.row_ranges import spans
from grader.marking.marks_file.rows import MarksFile, MarksRow, name_of, read_marks
from grader.marking.marks_file.seen_work import Sightings
from grader.marking.scores.case_points import CasePoints
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Decision, DecisionKind, Setup, Withdrawal, login_name
from grader.results import ExerciseInfo
from grader.sheets.faults import Faults
from grader.text import clip
from grader.translation import _

DEFAULT = "marks.csv"

_WORKBOOKS = (".ods", ".xls", ".xlsm", ".xlsx")


def _takes_rows(file: Path) -> bool:
    return file.suffix.lower() not in _WORKBOOKS and file.parent.is_dir()


def marks_files(folder: Path, named: list[Path], known: list[str]) -> list[str]:
    """Return the names of the files to read, with the one that gets new rows first."""
    for file in named:
        if not file.parent.is_dir():
            raise InputError(_("There is no folder “{name}”.").format(name=file.parent))
        if not (file.exists() or _takes_rows(file)):
            cause = _("There is no {file}. A new marks file is CSV, so end its name with .csv.")
            raise InputError(cause.format(file=file))
    names = [name_of(folder, file) for file in [*named, *(folder / name for name in known)]]
    first = next((name for name in names if _takes_rows(folder / name)), DEFAULT)
    return list(dict.fromkeys([first, *(name for name in names if (folder / name).exists())]))


class Merger:
    """Reads the files, and adds what is new in them to the history. Faults are raised together."""

    def __init__(self, history: History, setup: Setup, folder: Path) -> None:
        self._history, self._setup, self._folder = history, setup, folder
        self._faults = Faults()
        self._present: set[tuple[str, str]] = set()
        self.files: list[ImportedFile] = []
        self.warnings: list[str] = []

    def read(
        self, owners: list[Owner], exercises: list[ExerciseInfo], present: dict[str, str]
    ) -> CasePoints:
        """Import every file, and return the new points for cases. `present` is as in Sightings."""
        history, setup = self._history, self._setup
        resolver, cases = Resolver(history, setup, owners, exercises), case_contents(exercises)
        for owner in owners:
            members = owner.origin.people if owner.origin else ()
            self._present.update((owner.id, member) for member in ("", *members))
        adopted = self._adopt_orphans()
        for name in setup.marks_files:
            marks = read_marks(self._folder, name, self._faults)
            sightings = Sightings(history, setup, marks, present)
            importer = Importer(history, marks, resolver, sightings, cases)
            self.files.append(importer.run(adopted, self._faults))
        rows = [(file, *pair) for file in self.files for pair in self._counting(file)]
        return checked_worths(rows, exercises, self._faults)

    def check(self, exercises: list[ExerciseInfo], policy: GradingRules) -> None:
        """Raise every fault. `exercises` have the points that `read` returned."""
        for file in self.files:
            check_marks(file, self._counting(file), exercises, policy, self._faults)
        self._faults.raise_if_any()
        for file in self.files:
            self.warnings += [*self._warnings(file), *self._saved_elsewhere(file.marks)]

    def _adopt_orphans(self) -> set[int]:
        """Move the decisions of files that are gone to the first, where they can be changed."""
        history, files = self._history, self._setup.marks_files
        adopted = set()
        for source in sorted({decision.source for decision in history.decisions} - {"", *files}):
            orphans = list(filter(history.stands, held_by(history, source)))
            for orphan in orphans:
                history.add(Withdrawal(by=login_name(), decision=orphan.number, source=source))
                history.add(moved := structs.replace(orphan, source=files[0]))
                adopted.add(moved.number)
            if orphans:
                warning = _("{file} is gone, and is no longer read. Its marks are now in {other}.")
                gone, other = self._folder / source, self._folder / files[0]
                self.warnings.append(warning.format(file=gone, other=other))
        return adopted

    def _is_for_this_work(self, decision: Decision) -> bool:
        exercises = {decision.subject.exercise, *decision.exercises}
        return decision.scope == self._setup.scope and bool(exercises & {*self._setup.exercises})

    def _counting(self, file: ImportedFile) -> list[tuple[MarksRow, Decision]]:
        return [
            (entry, decision)
            for entry, decision in sorted(file.decisions, key=lambda pair: pair[0].row)
            if self._is_for_this_work(decision) and self._history.stands(decision)
        ]

    def _warnings(self, file: ImportedFile) -> list[str]:
        path, warnings = file.marks.path, []
        strays = [
            entry.row
            for entry in file.marks.entries
            if entry.values and entry.row not in file.subjects and not entry.key.case
        ]
        strays += [
            entry.row
            for entry, decision in file.decisions
            if decision.scope != self._setup.scope
            or not (decision.subject.case or decision.subject[:2] in self._present)
            or not (decision.subject.exercise or self._is_for_this_work(decision))
            or (
                decision.kind is DecisionKind.COMMENT
                and not (decision.version or decision.subject.case)
            )
        ]
        if strays:
            warning = _(
                "{file}: these rows are for work that is not here, and do not count: {rows}"
            )
            warnings.append(warning.format(file=path, rows=spans(strays)))
        for heading in file.marks.ignored_columns:
            warning = _("{file}: the column “{name}” is your own, and does not count.")
            warnings.append(warning.format(file=path, name=heading))
        for decision in file.removed:
            warning = _("{file}: the row for {student} with {marks} is gone, and no longer counts.")
            marks = f"{decision.kind} “{clip(decision.text, 60)}”"
            warnings.append(
                warning.format(file=path, student=decision.subject.student, marks=marks)
            )
        return warnings

    def _saved_elsewhere(self, marks: MarksFile) -> list[str]:
        warning = _("{other} is newer than {file}, but is not read. Save your marks as CSV.")
        read = [file.marks.path for file in self.files]
        others = [marks.path.with_suffix(ending) for ending in (".xlsx", ".ods")]
        return [
            warning.format(other=other, file=marks.path)
            for other in others
            if marks.table and other not in read and other.exists()
            if other.stat().st_mtime > marks.path.stat().st_mtime
        ]


def try_marks(
    store: Store,
    setup: Setup,
    owners: list[Owner],
    exercises: list[ExerciseInfo],
    policy: GradingRules,
    amended: Callable[[CasePoints], list[ExerciseInfo]] | None = None,
) -> tuple[CasePoints, list[str]]:
    """Raise the files' faults, and put back the rows that they have lost. The store is only read.

    Return the new points for cases, and warnings. `amended` gives the exercises with those points,
    unless `exercises` have them already.
    """
    folder, warnings = store.file.parent, []

    def merged() -> tuple[Merger, CasePoints]:
        merger = Merger(store.read(), setup, folder)
        worths = merger.read(owners, exercises, {})
        merger.check(amended(worths) if amended and worths else exercises, policy)
        return merger, worths

    merger, worths = merged()
    if not any(file.lost for file in merger.files):
        return worths, []
    with locked(folder / setup.marks_files[0]):  # Another run may be putting them back too.
        for file in merged()[0].files:
            if file.lost:
                warnings.append(_put_back(file, {owner.id: owner.name for owner in owners}))
    return merged()[1], warnings


def _put_back(file: ImportedFile, names: dict[str, str]) -> str:
    if put_back(file.marks, file.lost, names):
        warning = _(
            "{file} had lost marks, which have been put back: {count}. To take back a mark, "
            "clear its cell."
        )
    elif all(decision.row_key.version for decision in file.lost):
        warning = _("{file} has lost marks, which still count: {count}.")
    else:
        cause = _("{file} is open in a spreadsheet, or read-only. Close it, and try again.")
        raise InputError(cause.format(file=file.marks.path))
    return warning.format(file=file.marks.path, count=len(file.lost))
