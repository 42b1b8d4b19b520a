"""These warnings tell what new files have done to the teacher's decisions, if no question does."""

from collections.abc import Iterator

from grader.marking.hand_in_changes import changed_files
from grader.marking.scores.decision_index import DecisionIndex
from grader.marking.store.records import DecisionKind, Subject
from grader.results import Results, StudentResult
from grader.text import clip
from grader.translation import _


def _comments_left_behind(student: StudentResult, index: DecisionIndex) -> Iterator[str]:
    shown = {r.id: r.mark.comment if r.mark else "" for r in student.exercises}
    for exercise, comment in (shown | {"": student.comment}).items():
        for decision in index.active(Subject(student.id, exercise=exercise), DecisionKind.COMMENT):
            if decision.text not in comment:
                line = _("{name}: the comment “{text}” stays with the earlier work.")
                yield line.format(name=student.name, text=clip(decision.text, 60))


def changed_work_warnings(results: Results, index: DecisionIndex, scope: str) -> Iterator[str]:
    """Compare the results, with their marks applied, to what the last report showed."""
    history = index.history
    last = history.shown[-1].hand_ins if history.shown and history.shown[-1].scope == scope else {}
    for student in results.students:
        if student.id not in last:
            continue
        old, new = history.hand_ins[last[student.id]], history.hand_ins[student.hand_in]
        if not (files := changed_files(old, new)):
            continue
        marks = [result.mark for result in student.exercises if result.mark]
        if any(mark.gives_points for mark in marks) and not any(mark.outdated for mark in marks):
            yield _("{name}: {changes}. Your marks stand.").format(name=student.name, changes=files)
        yield from _comments_left_behind(student, index)
