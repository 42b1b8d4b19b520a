"""This module reads all the marks files of a report folder into the store's history."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from grader.errors import InputError
from grader.grading_rules import GradingRules
from grader.locking import locked
from grader.marking.marks_file.asking import put_back
from grader.marking.marks_file.checking import checked_case_points, limit_faults
from grader.marking.marks_file.importing import ImportedFile, Importer, held_by
from grader.marking.marks_file.numbered_cases import case_digests
from grader.marking.marks_file.resolving import Owner, Resolver
from grader.marking.marks_file.rows import MarksFile, name_of, read_marks
from grader.marking.marks_file.seen_work import SeenWorkFinder
from grader.marking.scores.case_points import CasePoints
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Decision, DecisionKind, Setup, Withdrawal, login_name
from grader.results import ExerciseInfo
from grader.sheets.faults import Faults
from grader.text import clip, row_ranges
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
        """Import every file, and return the new points for cases.

        `present` has the version of each student's hand-in that is being published.
        """
        history, setup = self._history, self._setup
        resolver, cases = Resolver(history, setup, owners, exercises), case_digests(exercises)
        for owner in owners:
            members = owner.origin.people if owner.origin else ()
            self._present.update((owner.id, member) for member in ("", *members))
        adopted = self._adopt_orphans()
        for name in setup.marks_files:
            marks = read_marks(self._folder, name, self._faults)
            finder = SeenWorkFinder(history, setup, marks, present)
            importer = Importer(history, marks, resolver, finder, cases)
            self.files.append(importer.run(adopted, self._faults))
        decisions = [decision for file in self.files for decision in self._active_decisions(file)]
        return checked_case_points(self._folder, decisions, exercises, self._faults)

    def check(self, exercises: list[ExerciseInfo], rules: GradingRules) -> None:
        """Raise every fault. `exercises` must have the points that `read` returned."""
        for file in self.files:
            decisions = self._active_decisions(file)
            self._faults.add(*limit_faults(file.marks.path, decisions, exercises, rules))
        self._faults.raise_if_any()
        for file in self.files:
            self.warnings += [*self._warnings(file), *self._saved_elsewhere(file.marks)]

    @property
    def has_lost_rows(self) -> bool:
        return any(file.lost for file in self.files)

    def _adopt_orphans(self) -> set[int]:
        """Move the decisions of files that are gone to the first, where they can be changed."""
        history, files = self._history, self._setup.marks_files
        adopted = set()
        for source in sorted({decision.source for decision in history.decisions} - {"", *files}):
            orphans = list(filter(history.is_active, held_by(history, source)))
            for orphan in orphans:
                history.add(Withdrawal(by=login_name(), decision=orphan.number, source=source))
                moved = structs.replace(orphan, source=files[0])
                history.add(moved)
                adopted.add(moved.number)
            if orphans:
                warning = _("{file} is gone, and is no longer read. Its marks are now in {other}.")
                gone, other = self._folder / source, self._folder / files[0]
                self.warnings.append(warning.format(file=gone, other=other))
        return adopted

    def _is_for_this_work(self, decision: Decision) -> bool:
        exercises = {decision.subject.exercise, *decision.exercises}
        return decision.scope == self._setup.scope and bool(exercises & {*self._setup.exercises})

    def _active_decisions(self, file: ImportedFile) -> list[Decision]:
        active = filter(self._history.is_active, file.decisions)
        return sorted(filter(self._is_for_this_work, active), key=lambda decision: decision.row)

    def _is_stray(self, decision: Decision) -> bool:
        """Tell whether the decision is about work that is not among these results."""
        subject = decision.subject
        if decision.scope != self._setup.scope:
            return True
        if subject.case:
            return False
        is_present = (subject.student, subject.member) in self._present
        is_graded = subject.exercise or self._is_for_this_work(decision)
        is_loose_comment = decision.kind is DecisionKind.COMMENT and not decision.version
        return is_loose_comment or not (is_present and is_graded)

    def _warnings(self, file: ImportedFile) -> list[str]:
        path, warnings = file.marks.path, []
        strays = [
            row.number
            for row in file.marks.rows
            if row.values and row.number not in file.subjects and not row.key.case
        ]
        strays += [decision.row for decision in file.decisions if self._is_stray(decision)]
        if strays:
            warning = _(
                "{file}: these rows are for work that is not here, and do not count: {rows}"
            )
            warnings.append(warning.format(file=path, rows=row_ranges(strays)))
        for heading in file.marks.ignored_columns:
            warning = _("{file}: the column “{name}” is your own, and does not count.")
            warnings.append(warning.format(file=path, name=heading))
        for decision in file.removed:
            warning = _("{file}: the row for {student} with {marks} is gone, and no longer counts.")
            marks = f"{decision.kind} “{clip(decision.text, 60)}”"
            student = decision.subject.student
            warnings.append(warning.format(file=path, student=student, marks=marks))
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


def check_marks_files(
    store: Store,
    setup: Setup,
    owners: list[Owner],
    exercises: list[ExerciseInfo],
    rules: GradingRules,
    amended: Callable[[CasePoints], list[ExerciseInfo]] | None = None,
) -> tuple[CasePoints, list[str]]:
    """Raise the files' faults, and put back the rows that they have lost. The store is only read.

    Return the new points for cases, and warnings. `amended` gives the exercises with those points,
    unless `exercises` have them already.
    """
    folder = store.file.parent

    def merged() -> tuple[Merger, CasePoints]:
        merger = Merger(store.read(), setup, folder)
        case_points = merger.read(owners, exercises, {})
        merger.check(amended(case_points) if amended and case_points else exercises, rules)
        return merger, case_points

    merger, case_points = merged()
    if not merger.has_lost_rows:
        return case_points, []
    with locked(folder / setup.marks_files[0]):  # Another run may be putting them back too.
        names = {owner.id: owner.name for owner in owners}
        warnings = [put_back(file, names) for file in merged()[0].files if file.lost]
    return merged()[1], warnings
