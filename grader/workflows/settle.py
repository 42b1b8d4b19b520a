"""This module records that the teacher has looked into entries of “Needs a human”."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from grader.errors import InputError
from grader.marking.marks_file.resolving import People, owners_of
from grader.marking.marks_file.seen_work import seen_in
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Decision, DecisionKind, Subject, login_name
from grader.reports.attention import AttentionItem, Need, attention_items
from grader.translation import _
from grader.workflows.report_folder.publishing import Publication, refresh

NEEDS = {"flags": Need.FLAG, "identical": Need.IDENTICAL, "notes": Need.UNPLACED}


def _decisions(history: History, scope: str, need: Need, item: AttentionItem) -> Iterator[Decision]:
    """Yield the decisions that say that the teacher has seen the entry."""
    decide = partial(Decision, by=login_name(), kind=DecisionKind.SEEN)
    if not item.students:
        yield decide(scope=scope, subject=Subject(), value=item.text)
    for student in item.students:
        attempt = next((r.attempt for r in student.exercises if r.id == item.exercise), None)
        hand_in = history.hand_ins[attempt.hand_in if attempt else student.hand_in]
        subject = Subject(student.id, exercise=item.exercise)
        seen = seen_in(hand_in, item.exercise)
        yield decide(subject=subject, value=need.value, **seen._asdict())


def settle(
    folder: Path, kinds: Collection[str], students: Collection[str], exercises: Collection[str]
) -> tuple[list[AttentionItem], Publication]:
    """Settle the entries of these kinds in `NEEDS`, for everyone or for some. Return them."""
    results = refresh(folder).results
    people = People(owners_of(results))
    ids = {people.require(typed).student for typed in students}
    found = attention_items(results)
    if unknown := set(exercises) - {info.id for info in results.exercises}:
        raise InputError(_("The report has no exercise “{id}”.").format(id=min(unknown)))
    settled = [
        (need, item)
        for need in dict.fromkeys(NEEDS[kind] for kind in kinds)
        for item in found.get(need, [])
        if not ids or any(student.id in ids for student in item.students)
        if not exercises or item.exercise in exercises
    ]
    with Store(folder).writing() as history:
        scope = history.hand_ins[results.students[0].hand_in].scope
        decisions = (d for need, item in settled for d in _decisions(history, scope, need, item))
        for decision in {(d.subject, d.value): d for d in decisions}.values():
            history.add(decision)
    return [item for _need, item in settled], refresh(folder)
