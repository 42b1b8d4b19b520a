"""This module lists one student's hand-ins and the decisions on them, in the order of recording."""

from collections.abc import Iterator
from pathlib import Path, PurePath

from grader.marking.hand_in_changes import changed_files
from grader.marking.marks_file.resolving import Owner, People
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Decision, HandIn
from grader.reports.labels import points
from grader.results import Origin
from grader.translation import _
from grader.workflows.report_folder.publishing import migrate_folder, no_results

HistoryLine = tuple[int, str, str]
"""A record's number, its time, and what it says."""


def _hand_in(hand_in: HandIn, before: HandIn | None) -> str:
    changes = changed_files(before, hand_in) if before else ", ".join(hand_in.files or ())
    scores = [f"{id_}: {points(w.score)}" for id_, w in hand_in.works.items() if w.verdicts]
    parts = [
        _("hand-in {version}").format(version=hand_in.version),
        hand_in.submitted_at,
        _("late") if hand_in.late else "",
        changes,
        _("from the cases {scores}").format(scores=", ".join(scores)) if scores else "",
    ]
    return "; ".join(filter(None, parts))


def _decision(decision: Decision) -> str:
    subject = decision.subject
    about = " ".join(filter(None, [subject.exercise, subject.case, subject.member]))
    says = decision.kind if decision.kind == decision.value else f"{decision.kind} {decision.text}"
    return f"{about}: {says}" if about else says


def _decisions(history: History, student: str, scopes: set[str]) -> Iterator[HistoryLine]:
    for decision in history.decisions:
        is_about_their_case = decision.subject.case and decision.scope in scopes
        if decision.subject.student != student and not is_about_their_case:
            continue
        source = PurePath(decision.source).name
        details = [decision.by, source and f"{source}:{decision.row}"]
        if decision.hand_in:
            details.append(_("hand-in {version}").format(version=decision.hand_in))
        text = _decision(decision)
        yield decision.number, decision.at, f"{text} ({', '.join(filter(None, details))})"
        for withdrawal in history.withdrawals.get(decision.number, [])[:1]:
            line = _("taken back: {decision} ({by})").format(decision=text, by=withdrawal.by)
            yield withdrawal.number, withdrawal.at, line


def student_history(folder: Path, student: str) -> list[str]:
    """Return the lines of a student's history. Only the store is needed for it."""
    migrate_folder(folder)
    history = Store(folder).read()
    if not history.hand_ins:
        raise no_results(folder)
    owners = [
        Owner(h.student, h.name, Origin(is_group=True, people=h.members))
        for h in history.hand_ins.values()
    ]
    id_ = People(owners).require(student).student
    hand_ins = history.hand_ins_of[id_]
    lines = [
        (hand_in.number, hand_in.at, _hand_in(hand_in, before))
        for before, hand_in in zip([None, *hand_ins], hand_ins, strict=False)
    ]
    lines += _decisions(history, id_, {hand_in.scope for hand_in in hand_ins})
    return [f"{at[:16].replace('T', ' ')}  {text}" for _number, at, text in sorted(lines)]
