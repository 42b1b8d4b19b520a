"""What new files have done to the teacher's decisions, where no question tells of it."""

from collections.abc import Iterator

from grader.marking.hand_in_changes import changed_files
from grader.marking.scores.decision_index import Dossiers
from grader.marking.store.records import DecisionKind, Subject
from grader.results import Results, StudentResult
from grader.text import clip
from grader.translation import _


def _comments_left_behind(student: StudentResult, dossiers: Dossiers) -> Iterator[str]:
    shown = {r.id: r.mark.comment if r.mark else "" for r in student.exercises}
    for exercise, comment in (shown | {"": student.comment}).items():
        for decision in dossiers.standing(
            Subject(student.id, exercise=exercise), DecisionKind.COMMENT
        ):
            if decision.text not in comment:
                line = _("{name}: the comment “{text}” stays with the earlier work.")
                yield line.format(name=student.name, text=clip(decision.text, 60))


def news_of_changed_work(results: Results, dossiers: Dossiers, scope: str) -> Iterator[str]:
    """Compare the results, with their marks counted, to what the last report showed."""
    history = dossiers.history
    last = history.shown[-1].hand_ins if history.shown and history.shown[-1].scope == scope else {}
    for student in results.students:
        if student.id not in last:
            continue
        old, new = history.hand_ins[last[student.id]], history.hand_ins[student.hand_in]
        if not (files := changed_files(old, new)):
            continue
        marks = [result.mark for result in student.exercises if result.mark]
        is_marked = any({mark.written, mark.override} != {None} for mark in marks)
        if is_marked and not any(mark.outdated for mark in marks):
            yield _("{name}: {changes}. Your marks stand.").format(name=student.name, changes=files)
        yield from _comments_left_behind(student, dossiers)
