"""This module sums up what the teacher's decisions say about one attempt at one exercise."""

from collections.abc import Collection

from msgspec import Struct

from grader.marking.hand_in_changes import changed_work
from grader.marking.scores.decision_index import (
    DecisionIndex,
    differ,
    disagreement,
    joined_comments,
    quoted,
)
from grader.marking.store.records import MARKS, Decision, DecisionKind, HandIn, Subject
from grader.translation import _


class Ruling(Struct, kw_only=True):
    """Holds the marks that count for an attempt, and why any others do not."""

    written: float | None = None
    override: float | None = None
    comment: str = ""
    is_accepted: bool = False
    """The teacher has said ok to this work, with the score that its cases now give."""
    seen: list[str] = []
    outdated: str = ""
    """The marks, quoted, if they were given to other work and have not been confirmed."""
    changes: str = ""
    disagreement: str = ""
    gone: str = ""
    """The marks, quoted, whose rows have vanished."""
    remark: str = ""


def _latest_marks(index: DecisionIndex, marks: list[Decision]) -> list[Decision]:
    """Return the marks on the version that was marked last."""

    def recency(decision: Decision) -> tuple[int, ...]:
        hand_in = index.history.hand_ins.get(decision.hand_in)
        return decision.batch, hand_in.number if hand_in else 0, decision.number

    version = max(marks, key=recency).version if marks else None
    return [decision for decision in marks if decision.version == version]


def _apply(ruling: Ruling, marks: list[Decision], automatic: float) -> None:
    """Put the marks into the ruling, or else the disagreement between them."""
    written, override = ([d for d in marks if d.kind is kind] for kind in MARKS)
    if differ(override) or (differ(written) and not override):
        ruling.disagreement = disagreement(override if differ(override) else written)
        return
    ruling.override = float(override[0].value) if override else None
    ruling.written = float(written[0].value) if written and not differ(written) else None
    if ruling.override is None or not written:
        return
    if ruling.written is not None and round(automatic + ruling.written, 2) == ruling.override:
        return
    # A teacher replaces a mark with an override in another row. Anything else may be a slip.
    if all(o.source == w.source and o.row != w.row for o in override for w in written):
        remark = _("{override} is the whole score, so {written} does not count.")
        ruling.remark = remark.format(override=quoted(override), written=quoted(written))
    else:
        ruling.disagreement = f"{_('An override is the whole score.')} {disagreement(marks)}"
        ruling.written = ruling.override = None


def ruling_for(
    index: DecisionIndex, subject: Subject, hand_in: HandIn, later_versions: Collection[str]
) -> Ruling:
    """Return the ruling for a student or a group, or for one member of a group."""
    work, ruling = hand_in.works[subject.exercise], Ruling()
    subjects = dict.fromkeys([subject._replace(member=""), subject])

    def about(version: str, kind: DecisionKind) -> list[Decision]:
        return [d for s in subjects for d in index.active(s, kind) if d.version == version]

    owner = subject if index.active(subject, *MARKS) else subject._replace(member="")
    active = [d for d in index.active(owner, *MARKS) if d.version not in later_versions]
    current = [decision for decision in active if decision.version == work.version]
    marks = current or _latest_marks(index, active)
    _apply(ruling, marks, work.score)

    oks, comments = about(work.version, DecisionKind.OK), about(work.version, DecisionKind.COMMENT)
    if marks and not current:
        given = max(decision.batch for decision in marks)
        if any(ok.subject == owner and ok.batch >= given for ok in oks):
            comments = comments or about(marks[0].version, DecisionKind.COMMENT)
        else:
            marked = index.history.hand_ins.get(marks[-1].hand_in)
            ruling.outdated = quoted(marks)
            ruling.changes = changed_work(marked, hand_in, subject.exercise)
    ruling.comment = joined_comments(comments)

    accepted = (index.history.hand_ins.get(ok.hand_in, hand_in) for ok in oks)
    ruling.is_accepted = any(h.works[subject.exercise].score == work.score for h in accepted)
    seen = {decision.text for decision in about(work.version, DecisionKind.SEEN)}
    if oks or (ruling.override is not None and not ruling.outdated):
        seen |= {"flags", "identical"}
    ruling.seen = sorted(seen)
    vanished = (d for s in dict.fromkeys([owner, subject]) for d in index.gone(s, *MARKS))
    gone = [decision for decision in vanished if decision.version not in later_versions]
    ruling.gone = quoted(d for d in gone if d.version == work.version or not current)
    return ruling
