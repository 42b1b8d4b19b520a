"""This module works out how late an attempt at an exercise was, beyond any extension."""

from fractions import Fraction
from typing import NamedTuple

from grader.grading_rules import GradingRules
from grader.marking.hand_in_changes import came_at_same_time, is_same_hand_in
from grader.marking.scores.decision_index import DecisionIndex, differ, disagreement, quoted
from grader.marking.store.records import Decision, DecisionKind, HandIn, Subject
from grader.points import exact
from grader.translation import _

_KINDS = (DecisionKind.DAYS_LATE, DecisionKind.EXTENSION)


class Lateness(NamedTuple):
    """Holds the days late, or else the question that the teacher must answer first."""

    days: Fraction = Fraction()
    question: str = ""
    column: str = ""
    """The column for the answer. It is empty if the answer takes no new row."""


def was_made_for(index: DecisionIndex, decision: Decision, hand_in: HandIn) -> bool:
    """Tell whether the teacher was looking at this very hand-in when deciding."""
    if not (seen := index.history.hand_ins.get(decision.hand_in)):
        return False
    if exercise := decision.subject.exercise:
        is_same = decision.version == hand_in.works[exercise].version
        return is_same and came_at_same_time(seen, hand_in)
    return is_same_hand_in(seen, hand_in)


class _LatenessDecisions:
    """Finds the decisions that bear on how late one attempt was."""

    def __init__(self, index: DecisionIndex, subject: Subject, hand_in: HandIn) -> None:
        self._index, self._hand_in, self._exercise = index, hand_in, subject.exercise
        members = dict.fromkeys([subject.member, ""])
        self._subjects = [
            Subject(subject.student, member, exercise)
            for member in members
            for exercise in (subject.exercise, "")
        ]
        """The most specific subject comes first."""

    def _bears_on_it(self, decision: Decision) -> bool:
        return bool(decision.subject.exercise or self._hand_in.works.keys() & decision.exercises)

    def _most_specific(self, found: list[Decision]) -> list[Decision]:
        own = [decision for decision in found if decision.subject == found[0].subject]
        return [decision for decision in own if self._exercise in decision.exercises] or own

    def _active(self, kind: DecisionKind) -> list[Decision]:
        found = (d for subject in self._subjects for d in self._index.active(subject, kind))
        return list(filter(self._bears_on_it, found))

    def current(self) -> list[Decision]:
        found = self._active(DecisionKind.DAYS_LATE)
        return self._most_specific(
            [d for d in found if was_made_for(self._index, d, self._hand_in)]
        )

    def earlier(self) -> list[Decision]:
        """Return what was last said of the lateness of a hand-in that came before this one."""
        hand_ins, own = self._index.history.hand_ins, self._hand_in
        typed = self._active(DecisionKind.DAYS_LATE)
        before = [d for d in typed if hand_ins.get(d.hand_in, own).attempt <= own.attempt]
        found = self._most_specific(before)
        return [decision for decision in found if decision.version == found[-1].version]

    def extensions(self) -> list[Decision]:
        return self._most_specific(self._active(DecisionKind.EXTENSION))

    def is_confirmed(self, decisions: list[Decision]) -> bool:
        """Tell whether the teacher has typed ok for this hand-in since these decisions."""
        given = max(decision.batch for decision in decisions)
        oks = (ok for ok in self._active(DecisionKind.OK) if not ok.subject.exercise)
        return any(ok.batch >= given and was_made_for(self._index, ok, self._hand_in) for ok in oks)

    def gone(self) -> list[Decision]:
        found = [d for subject in self._subjects for d in self._index.gone(subject, *_KINDS)]
        withdrawals = self._index.history.withdrawals
        answers = [d for kind in (*_KINDS, DecisionKind.OK) for d in self._active(kind)]
        latest = max((answer.batch for answer in answers), default=0)
        return [
            d for d in found if self._bears_on_it(d) and withdrawals[d.number][-1].batch > latest
        ]


def lateness(
    index: DecisionIndex, subject: Subject, hand_in: HandIn, rules: GradingRules
) -> Lateness:
    """Return how late the hand-in was. What the teacher typed wins over the LMS's time."""
    if not rules.late_percent_per_day:
        return Lateness()
    finder = _LatenessDecisions(index, subject, hand_in)
    typed, extensions = finder.current(), finder.extensions()
    days = rules.days_late(hand_in.submitted_at)
    if not typed and (earlier := finder.earlier()):
        if finder.is_confirmed(earlier):
            typed = earlier
        elif days is None or not earlier[0].hand_in:
            text = _(
                "You typed {marks} for another hand-in. Type how late this one is, or 0, under "
                "“days late”."
            )
            question = text.format(marks=quoted(earlier))
            return Lateness(question=question, column=DecisionKind.DAYS_LATE)
    for decisions in (typed, extensions):
        if differ(decisions):
            return Lateness(question=disagreement(decisions))
    if gone := finder.gone():
        return Lateness(question=row_is_gone(quoted(gone)), column=DecisionKind.OVERRIDE)
    days = float(typed[0].value) if typed else days
    if days is None and hand_in.late:
        text = _("Handed in late. Type how late, or 0, under “days late”.")
        return Lateness(question=text, column=DecisionKind.DAYS_LATE)
    is_typed_ahead = extensions and not any(extension.hand_in for extension in extensions)
    if days and is_typed_ahead and not finder.is_confirmed(extensions):
        text = _(
            "{marks} was typed before this student's work was graded here. Type ok under "
            "“override” if it holds for this work."
        )
        question = text.format(marks=quoted(extensions))
        return Lateness(question=question, column=DecisionKind.OVERRIDE)
    extension = float(extensions[0].value) if extensions else 0
    return Lateness(exact(days or 0) - exact(extension))


def row_is_gone(marks: str) -> str:
    text = _("The row with {marks} is gone. Type that again, or ok under “override” to do without.")
    return text.format(marks=marks)
