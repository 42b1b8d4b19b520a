"""Bringing the store up to date with one marks file.

A cell that the store already holds is left as it is, however the rows have been sorted. A new cell
becomes a decision, and a cleared one a withdrawal.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from grader.errors import InputError
from grader.marking.marks_file.migration import SideFiles
from grader.marking.marks_file.numbered_cases import Contents
from grader.marking.marks_file.resolving import Resolver, is_about_case
from grader.marking.marks_file.rows import MarksFile, MarksRow
from grader.marking.marks_file.seen_work import Sighting, Sightings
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
    entry: MarksRow
    kind: DecisionKind

    @property
    def value(self) -> float | str:
        return self.entry.values[self.kind]


class ImportedFile(Struct):
    marks: MarksFile
    subjects: dict[int, Subject] = {}
    """What each row is about, where that is known."""
    decisions: list[tuple[MarksRow, Decision]] = []
    """One for each cell that counts."""
    lost: list[Decision] = []
    """Those that stand, but whose rows are to be put back."""
    removed: list[Decision] = []
    """Those that were withdrawn just now, because their rows are gone."""


def held_by(history: History, source: str) -> list[Decision]:
    """Return what the file held when it was last read, even if it was withdrawn elsewhere."""
    return [
        decision
        for decision in history.decisions
        if decision.source == source
        if all(w.source != source for w in history.withdrawals.get(decision.number, ()))
    ]


class Importer:
    def __init__(
        self,
        history: History,
        marks: MarksFile,
        resolver: Resolver,
        sightings: Sightings,
        cases: Contents,
    ) -> None:
        self._history, self._marks, self._cases = history, marks, cases
        self._resolver, self._sightings = resolver, sightings
        self._imported, self._by = ImportedFile(marks), login_name()
        self._unmatched = held_by(history, marks.name)
        self._own_rows = {(d.subject, d.row) for d in self._unmatched if not d.row_key.version}
        self._is_first_reading = all(d.source != marks.name for d in history.decisions)

    def run(self, adopted: set[int], faults: Faults) -> ImportedFile:
        """`adopted` has the numbers of the decisions that just came from a file that is gone."""
        cells = [MarksCell(entry, kind) for entry in self._marks.entries for kind in entry.values]
        # A row that reads as it did keeps its meaning, whomever its name would fit today.
        cells = self._match(cells, lambda entry: entry.key, lambda d: d.row_key)
        self._resolve({cell.entry.row for cell in cells}, faults)
        subjects = self._imported.subjects
        cells = [cell for cell in cells if cell.entry.row in subjects]
        cells = self._match(
            cells,
            lambda e: (subjects[e.row], e.key.version),
            lambda d: (d.subject, d.row_key.version),
        )
        own = [cell for cell in cells if not cell.entry.key.version]
        own = self._match(own, lambda entry: subjects[entry.row], lambda d: d.subject)
        self._record([*(cell for cell in cells if cell.entry.key.version), *own])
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
            if found := waiting.get((key_of_row(cell.entry), cell.kind, cell.value)):
                decision = found.pop(0)
                decision.row = cell.entry.row
                self._imported.subjects[cell.entry.row] = decision.subject
                self._imported.decisions.append((cell.entry, decision))
            else:
                rest.append(cell)
        self._unmatched = [decision for left in waiting.values() for decision in left]
        return rest

    def _resolve(self, changed_rows: set[int], faults: Faults) -> None:
        subjects = self._imported.subjects
        for entry in self._marks.entries:
            if entry.row in changed_rows or not entry.values:
                try:
                    if subject := self._resolver.subject(entry):
                        subjects[entry.row] = subject
                    elif is_about_case(entry):
                        subjects.pop(entry.row, None)
                except InputError as error:
                    faults.add(self._marks.fault(entry, str(error)))
                    subjects.pop(entry.row, None)

    def _comes_from_elsewhere(self) -> bool:
        """Tell whether the file has just been given rows about work that was never here."""
        history = self._history
        known = {*history.hand_ins, *history.strange_versions, ""}
        for hand_in in history.hand_ins.values():
            known.update(v for w in hand_in.works.values() for v in (w.version, w.fingerprint))
        if strange := sorted({entry.key.version for entry in self._marks.entries} - known):
            history.add(StrangeVersions(versions=strange))
        return bool(strange)

    def _record(self, cells: list[MarksCell]) -> None:
        is_foreign = self._comes_from_elsewhere()
        side_files = SideFiles(self._marks, self._imported.subjects, self._is_first_reading)
        # A file that is new here may be a copy of another, as when the marking is shared.
        others = self._history.decisions if self._is_first_reading else []
        originals = {(d.row_key, d.kind, d.value): d for d in others if self._history.stands(d)}
        for cell in sorted(cells, key=lambda cell: cell.entry.row):
            entry, subject = cell.entry, self._imported.subjects[cell.entry.row]
            if subject.case:
                sighting = self._case_seen(subject, side_files)
            elif version := entry.key.version or side_files.version_of(entry):
                known = self._sightings.of_version(subject, version)
                sighting = known or self._sightings.unknown(subject, version)
            elif original := originals.get((entry.key, cell.kind, cell.value)):
                sighting = Sighting(
                    original.scope, original.exercises, original.hand_in, original.version
                )
            elif is_foreign:
                sighting = self._sightings.unknown(subject)
            else:
                sighting = self._sightings.of_own_row(subject)
            decision = Decision(
                by=entry.by or self._by,
                subject=subject,
                kind=cell.kind,
                value=cell.value,
                source=self._marks.name,
                row=entry.row,
                row_key=entry.key,
                **sighting._asdict(),
            )
            self._history.add(decision)
            self._imported.decisions.append((entry, decision))

    def _case_seen(self, subject: Subject, side_files: SideFiles) -> Sighting:
        present = self._cases[subject.exercise].get(subject.case, "")
        reports = [r for r in self._sightings.reports if subject.exercise in r.exercises]
        scope = reports[0].scope if reports else self._sightings.unknown(subject).scope
        shown = reports[0].cases.get(subject.exercise, {}).get(subject.case) if reports else None
        # The teacher may have given the row its case's new number.
        is_renumbered = any(
            old.subject.case not in ("", subject.case) and old.version == present
            for old in self._unmatched
            if old.subject.exercise == subject.exercise
        )
        meant = side_files.content_of(subject) or shown or present
        return Sighting(scope, [], version=present if is_renumbered else meant)

    def _withdraw_the_rest(self, adopted: set[int]) -> None:
        marks, subjects = self._marks, self._imported.subjects
        rows = Counter((subjects.get(entry.row), entry.key.version) for entry in marks.entries)
        own_rows = Counter(subject for subject, _row in self._own_rows)
        keys = {entry.key for entry in marks.entries}
        for decision in sorted(self._unmatched, key=lambda decision: decision.number):
            subject, version = decision.subject, decision.row_key.version
            if marks.table and not marks.has_column(decision.kind.column):
                continue
            if version:
                is_cleared = (subject, version) in rows or decision.row_key in keys
            else:
                is_cleared = rows[subject, ""] >= own_rows[subject]
            stands = self._history.stands(decision)
            was_never_here = not marks.table or decision.number in adopted
            if stands and (was_never_here or (version and not is_cleared)):
                self._imported.lost.append(decision)
                continue
            is_removed = stands and not (is_cleared or subject.case)
            self._history.add(
                Withdrawal(
                    by=self._by, decision=decision.number, source=marks.name, is_in_doubt=is_removed
                )
            )
            if is_removed:
                self._imported.removed.append(decision)
