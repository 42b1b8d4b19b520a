"""This module looks up the decisions of one scope, and describes them for the teacher."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePath

from grader.marking.store.history import History
from grader.marking.store.records import Decision, DecisionKind, Subject
from grader.translation import _


class DecisionIndex:
    """Finds a scope's decisions by their subject."""

    def __init__(self, history: History, scope: str) -> None:
        self.history = history
        self._decisions: dict[Subject, list[Decision]] = defaultdict(list)
        self.members: dict[str, set[str]] = defaultdict(set)
        """By group, the members about whom something has been decided."""
        for decision in history.decisions:
            if decision.scope == scope:
                subject = decision.subject
                self._decisions[subject].append(decision)
                if subject.member and (
                    history.is_active(decision) or self._batch_of_removal(decision)
                ):
                    self.members[subject.student].add(subject.member)

    def active(self, subject: Subject, *kinds: DecisionKind) -> list[Decision]:
        """Return the decisions of these kinds that have not been withdrawn."""
        own = self._decisions.get(subject, ())
        return [d for d in own if d.kind in kinds and self.history.is_active(d)]

    def gone(self, subject: Subject, *kinds: DecisionKind) -> list[Decision]:
        """Return the decisions whose rows vanished, unless the teacher has decided anew since."""
        own = [d for d in self._decisions.get(subject, ()) if d.kind in (*kinds, DecisionKind.OK)]
        said = {(d.kind, d.version) for d in own if self.history.is_active(d)}
        latest = max((decision.batch for decision in own), default=0)
        return [
            decision
            for decision in own
            if decision.kind in kinds and (decision.kind, decision.version) not in said
            if self._batch_of_removal(decision) > latest
        ]

    def _batch_of_removal(self, decision: Decision) -> int:
        withdrawals = self.history.withdrawals.get(decision.number, ())
        return max((w.batch for w in withdrawals if w.is_in_doubt), default=0)


def quoted(decisions: Iterable[Decision]) -> str:
    """Say what the decisions are, as in “written 2, override 5”."""
    return ", ".join(sorted({f"{d.kind} {d.text}" for d in decisions}))


def disagreement(decisions: list[Decision]) -> str:
    """Describe decisions that cannot all hold. The text does not depend on their order."""
    sides = {
        f"{d.kind} {d.text} ({', '.join(filter(None, [PurePath(d.source).name, d.by]))})"
        for d in decisions
    }
    text = _("These marks disagree: {marks}. Clear those that are not to count.")
    return text.format(marks="; ".join(sorted(sides)))


def differ(decisions: list[Decision]) -> bool:
    return len({decision.value for decision in decisions}) > 1


def joined_comments(decisions: Iterable[Decision]) -> str:
    """Join the comments, so that none replaces another."""
    in_order = sorted(decisions, key=lambda decision: (decision.source, decision.number))
    return "\n".join(dict.fromkeys(decision.text for decision in in_order))
