"""This module works out which hand-in the teacher was looking at when filling in a cell."""

from typing import NamedTuple

from grader.marking.hand_in_changes import is_same_hand_in
from grader.marking.marks_file.rows import MarksFile
from grader.marking.store.history import History
from grader.marking.store.records import HandIn, Setup, Shown, Subject


class SeenWork(NamedTuple):
    """Holds the fields of a `Decision` that say what work it was made for."""

    scope: str
    exercises: list[str]
    hand_in: str = ""
    version: str = ""


def seen_in(hand_in: HandIn, exercise: str) -> SeenWork:
    """Return the work for one exercise of the hand-in, or all of it if `exercise` is empty."""
    if exercise:
        return SeenWork(hand_in.scope, [], hand_in.version, hand_in.works[exercise].version)
    return SeenWork(hand_in.scope, list(hand_in.works), hand_in.version, hand_in.version)


def _show_the_same(one: HandIn, other: HandIn, exercise: str) -> bool:
    if exercise:
        return one.works[exercise].version == other.works[exercise].version
    return is_same_hand_in(one, other)


class SeenWorkFinder:
    """Finds the work that each row of one marks file was typed for. See `Merger.read`."""

    def __init__(
        self, history: History, setup: Setup, marks: MarksFile, present: dict[str, str]
    ) -> None:
        self._history, self._setup, self._present = history, setup, present
        self._lacks_versions = not marks.has_column("version")
        read = [report for report in history.shown if marks.name in report.files_read]
        self._last_read = read[-1] if read else None
        self.reports = self._candidate_reports()

    def _candidate_reports(self) -> list[Shown]:
        """Return the reports that a new row may have been typed from, the likeliest first."""
        setup, last = self._setup, self._last_read
        own = [
            report
            for report in self._history.shown
            if report.scope == setup.scope and (last or set(report.exercises) & {*setup.exercises})
        ]
        if not last:
            return own
        later = [report for report in own if report.number > last.number]
        return [last, *later, *(r for r in reversed(own) if r.number < last.number)]

    def unknown(self, subject: Subject, version: str = "") -> SeenWork:
        """Return work that is tied to no hand-in, so that the teacher will be asked about it."""
        exercises = [] if subject.exercise else self._setup.exercises
        return SeenWork(self._setup.scope, exercises, "", version)

    def of_version(self, subject: Subject, version: str) -> SeenWork | None:
        """Return the hand-in that a row of the grader's names, as it was last shown."""
        student, exercise = subject.student, subject.exercise
        shown = (self._shown_in(report, subject) for report in reversed(self._history.shown))
        hand_ins = [*filter(None, shown), *reversed(self._history.hand_ins_of[student])]
        for hand_in in hand_ins:
            if exercise in ("", *hand_in.works) and seen_in(hand_in, exercise).version == version:
                return seen_in(hand_in, exercise)
        for hand_in in hand_ins:  # A row that is older than the store has a fingerprint.
            work = hand_in.works.get(exercise)
            if work and work.fingerprint == version and not work.has_ungraded_parts:
                return seen_in(hand_in, exercise)
        return None

    def of_own_row(self, subject: Subject) -> SeenWork:
        """Return the hand-in for a row that the teacher added, and that names no version."""
        since = self._last_read.number if self._last_read else 0
        shown = [(r.number, h) for r in self.reports if (h := self._shown_in(r, subject))]
        if shown:
            first, others = shown[0][1], (h for number, h in shown if number > since)
            is_certain = all(_show_the_same(first, other, subject.exercise) for other in others)
            return seen_in(first, subject.exercise) if is_certain else self.unknown(subject)
        # A file that a grader wrote and that no report here has seen was copied from elsewhere.
        # One that the teacher made beforehand is meant for the work that it is first used with.
        if self._lacks_versions and not self._last_read:
            hand_in = self._history.hand_ins.get(self._present.get(subject.student, ""))
            if hand_in and subject.exercise in ("", *hand_in.works):
                return seen_in(hand_in, subject.exercise)
        return self.unknown(subject)

    def _shown_in(self, report: Shown, subject: Subject) -> HandIn | None:
        if subject.exercise and subject.exercise not in report.exercises:
            return None
        latest = report.hand_ins.get(subject.student, "")
        version = report.earlier.get(subject.student, {}).get(subject.exercise, latest)
        return self._history.hand_ins.get(version)
