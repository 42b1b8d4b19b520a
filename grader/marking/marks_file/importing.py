"""The importer brings the store up to date with one marks file.

A cell that the store already holds is left as it is, however the rows have been sorted. A new cell
becomes a decision, and a cleared one a withdrawal.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from grader.errors import InputError, SpecError
from grader.marking.marks_file.migration import SideFiles
from grader.marking.marks_file.numbered_cases import CaseDigests
from grader.marking.marks_file.resolving import Resolver, is_about_case
from grader.marking.marks_file.rows import MarksFile, MarksRow
from grader.marking.marks_file.seen_work import SeenWork, SeenWorkFinder
from grader.marking.store.history import History
from grader.marking.store.records import (
    Decision,
    DecisionKind,
    StrangeVersions,
    Subject,
    Withdrawal,
    login_name,
)
from grader.sheets.faults import Faults


class MarksCell(NamedTuple):
    """Points at one filled-in cell of a row."""

    row: MarksRow
    kind: DecisionKind

    @property
    def value(self) -> float | str:
        return self.row.values[self.kind]


class ImportedFile(Struct):
    """Holds a marks file, and what its rows turned out to mean."""

    marks: MarksFile
    subjects: dict[int, Subject] = {}
    """What each row is about, by its number, where that is known."""
    decisions: list[Decision] = []
    """The decision for each cell that counts. Its `row` is where that cell is now."""
    lost: list[Decision] = []
    """The decisions that still count, but whose rows must be put back."""
    removed: list[Decision] = []
    """The decisions that were withdrawn just now, because their rows are gone."""


def held_by(history: History, source: str) -> list[Decision]:
    """Return what the file held when it was last read, even if it was withdrawn elsewhere."""
    return [
        decision
        for decision in history.decisions
        if decision.source == source
        if all(w.source != source for w in history.withdrawals.get(decision.number, ()))
    ]


class Importer:
    """Compares one marks file with the history, and adds the decisions and withdrawals to it."""

    def __init__(
        self,
        history: History,
        marks: MarksFile,
        resolver: Resolver,
        finder: SeenWorkFinder,
        cases: CaseDigests,
    ) -> None:
        self._history, self._marks, self._cases = history, marks, cases
        self._resolver, self._finder = resolver, finder
        self._imported = ImportedFile(marks)
        self._by = login_name()
        self._unmatched = held_by(history, marks.name)
        self._own_rows = {(d.subject, d.row) for d in self._unmatched if not d.row_key.version}
        self._is_first_reading = all(d.source != marks.name for d in history.decisions)

    def run(self, adopted: set[int], faults: Faults) -> ImportedFile:
        """Import the file. `adopted` numbers the decisions just moved from a file that is gone."""
        cells = [MarksCell(row, kind) for row in self._marks.rows for kind in row.values]
        # A row that reads as it did keeps its meaning, whomever its name would fit today.
        cells = self._match(cells, lambda row: row.key, lambda d: d.row_key)
        self._resolve({cell.row.number for cell in cells}, faults)
        subjects = self._imported.subjects
        cells = [cell for cell in cells if cell.row.number in subjects]
        cells = self._match(
            cells,
            lambda row: (subjects[row.number], row.key.version),
            lambda d: (d.subject, d.row_key.version),
        )
        own = [cell for cell in cells if not cell.row.key.version]
        own = self._match(own, lambda row: subjects[row.number], lambda d: d.subject)
        self._record([*(cell for cell in cells if cell.row.key.version), *own])
        self._withdraw_the_rest(adopted)
        return self._imported

    def _match(
        self,
        cells: list[MarksCell],
        key_of_row: Callable[[MarksRow], Hashable],
        key_of_decision: Callable[[Decision], Hashable],
    ) -> list[MarksCell]:
        """Pair cells with the decisions that they gave, and return the cells that remain."""
        waiting = defaultdict(list)
        for decision in self._unmatched:
            waiting[key_of_decision(decision), decision.kind, decision.value].append(decision)
        rest = []
        for cell in cells:
            if found := waiting.get((key_of_row(cell.row), cell.kind, cell.value)):
                decision = found.pop(0)
                decision.row = cell.row.number
                self._imported.subjects[cell.row.number] = decision.subject
                self._imported.decisions.append(decision)
            else:
                rest.append(cell)
        self._unmatched = [decision for left in waiting.values() for decision in left]
        return rest

    def _resolve(self, changed_rows: set[int], faults: Faults) -> None:
        subjects = self._imported.subjects
        for row in self._marks.rows:
            if row.number in changed_rows or not row.values:
                try:
                    if subject := self._resolver.subject(row):
                        subjects[row.number] = subject
                    elif is_about_case(row):
                        subjects.pop(row.number, None)
                except InputError as error:
                    faults.add(SpecError(self._marks.path, row.number, str(error)))
                    subjects.pop(row.number, None)

    def _comes_from_elsewhere(self) -> bool:
        """Tell whether the file has just been given rows about work that was never here."""
        history = self._history
        known = {*history.hand_ins, *history.strange_versions, ""}
        for hand_in in history.hand_ins.values():
            known.update(v for w in hand_in.works.values() for v in (w.version, w.fingerprint))
        if strange := sorted({row.key.version for row in self._marks.rows} - known):
            history.add(StrangeVersions(versions=strange))
        return bool(strange)

    def _record(self, cells: list[MarksCell]) -> None:
        """Add a decision for each new cell, tied to the work that the teacher was looking at."""
        is_foreign = self._comes_from_elsewhere()
        side_files = SideFiles(self._marks, self._imported.subjects, self._is_first_reading)
        # A file that is new here may be a copy of another, as when the marking is shared.
        others = self._history.decisions if self._is_first_reading else []
        originals = {(d.row_key, d.kind, d.value): d for d in others if self._history.is_active(d)}
        for cell in sorted(cells, key=lambda cell: cell.row.number):
            row, subject = cell.row, self._imported.subjects[cell.row.number]
            if subject.case:
                seen = self._case_seen(subject, side_files)
            elif version := row.key.version or side_files.version_of(row):
                known = self._finder.of_version(subject, version)
                seen = known or self._finder.unknown(subject, version)
            elif original := originals.get((row.key, cell.kind, cell.value)):
                seen = SeenWork(
                    original.scope, original.exercises, original.hand_in, original.version
                )
            elif is_foreign:
                seen = self._finder.unknown(subject)
            else:
                seen = self._finder.of_own_row(subject)
            decision = Decision(
                by=row.by or self._by,
                subject=subject,
                kind=cell.kind,
                value=cell.value,
                source=self._marks.name,
                row=row.number,
                row_key=row.key,
                **seen._asdict(),
            )
            self._history.add(decision)
            self._imported.decisions.append(decision)

    def _case_seen(self, subject: Subject, side_files: SideFiles) -> SeenWork:
        present = self._cases[subject.exercise].get(subject.case, "")
        reports = [r for r in self._finder.reports if subject.exercise in r.exercises]
        scope = reports[0].scope if reports else self._finder.unknown(subject).scope
        shown = reports[0].cases.get(subject.exercise, {}).get(subject.case) if reports else None
        # The teacher may have given the row its case's new number.
        is_renumbered = any(
            old.subject.case not in ("", subject.case) and old.version == present
            for old in self._unmatched
            if old.subject.exercise == subject.exercise
        )
        meant = side_files.content_of(subject) or shown or present
        return SeenWork(scope, [], version=present if is_renumbered else meant)

    def _withdraw_the_rest(self, adopted: set[int]) -> None:
        """Withdraw each decision that matched no cell, unless its row is only lost."""
        marks, subjects = self._marks, self._imported.subjects
        rows = Counter((subjects.get(row.number), row.key.version) for row in marks.rows)
        own_rows = Counter(subject for subject, _row in self._own_rows)
        keys = {row.key for row in marks.rows}
        for decision in sorted(self._unmatched, key=lambda decision: decision.number):
            subject, version = decision.subject, decision.row_key.version
            if marks.table and not marks.has_column(decision.kind.column):
                continue
            if version:
                is_cleared = (subject, version) in rows or decision.row_key in keys
            else:
                is_cleared = rows[subject, ""] >= own_rows[subject]
            is_active = self._history.is_active(decision)
            was_never_here = not marks.table or decision.number in adopted
            if is_active and (was_never_here or (version and not is_cleared)):
                self._imported.lost.append(decision)
                continue
            is_removed = is_active and not (is_cleared or subject.case)
            withdrawal = Withdrawal(by=self._by, decision=decision.number, source=marks.name)
            withdrawal.is_in_doubt = is_removed
            self._history.add(withdrawal)
            if is_removed:
                self._imported.removed.append(decision)
