"""Recording that the teacher has looked into entries of “Needs a human” that hold up no score."""

from collections.abc import Collection, Iterator
from pathlib import Path

from grader.errors import InputError
from grader.marking.marks_file.resolving import Owner, People
from grader.marking.store.database import Store
from grader.marking.store.history import History
from grader.marking.store.records import Decision, DecisionKind, Subject, login_name
from grader.reports.attention import Matter, Need, matters
from grader.results import Results
from grader.translation import _
from grader.workflows.report_folder.publishing import Publication, refresh

NEEDS = {"flags": Need.FLAG, "identical": Need.IDENTICAL, "notes": Need.UNPLACED}


def _decisions(history: History, scope: str, need: Need, matter: Matter) -> Iterator[Decision]:
    by = login_name()
    if not matter.students:
        yield Decision(
            by=by, scope=scope, subject=Subject(), kind=DecisionKind.SEEN, value=matter.text
        )
    for student in matter.students:
        attempts = [result.attempt for result in student.exercises if result.id == matter.exercise]
        hand_in = history.hand_ins[
            attempts[0].hand_in if attempts and attempts[0] else student.hand_in
        ]
        yield Decision(
            by=by,
            scope=scope,
            subject=Subject(student.id, exercise=matter.exercise),
            kind=DecisionKind.SEEN,
            value=need.value,
            hand_in=hand_in.version,
            version=hand_in.works[matter.exercise].version if matter.exercise else hand_in.version,
            exercises=[] if matter.exercise else list(hand_in.works),
        )


def _ids(results: Results, students: Collection[str]) -> set[str]:
    people = People([Owner(s.id, s.name, s.origin) for s in results.students])
    return {people.require(typed).student for typed in students}


def settle(
    folder: Path, kinds: Collection[str], students: Collection[str], exercises: Collection[str]
) -> tuple[list[Matter], Publication]:
    """Settle the entries of these kinds in `NEEDS`, for everyone or for some. Return them."""
    results = refresh(folder).results
    ids, found = _ids(results, students), matters(results)
    if unknown := set(exercises) - {info.id for info in results.exercises}:
        raise InputError(_("The report has no exercise “{id}”.").format(id=min(unknown)))
    settled = [
        (need, matter)
        for need in dict.fromkeys(NEEDS[kind] for kind in kinds)
        for matter in found.get(need, [])
        if not ids or any(student.id in ids for student in matter.students)
        if not exercises or matter.exercise in exercises
    ]
    with Store(folder).writing() as history:
        scope = history.hand_ins[results.students[0].hand_in].scope
        decisions = (
            d for need, matter in settled for d in _decisions(history, scope, need, matter)
        )
        for decision in {(d.subject, d.value): d for d in decisions}.values():
            history.add(decision)
    return [matter for _need, matter in settled], refresh(folder)
