"""This module lists the entries of “Needs a human”, which are what the teacher should look into."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from grader.results import ExerciseResult, Results, ReviewInfo, Status, StudentResult, Verdict
from grader.translation import _


class Need(StrEnum):
    """Says why something needs a human. The most urgent reason comes first."""

    GRADER_ERROR = "errors"
    DOUBT = "doubts"
    OUTDATED = "outdated"
    UNMARKED = "unmarked"
    FLAG = "flags"
    IDENTICAL = "identical"
    UNPLACED = "unplaced"


class AttentionItem(Struct):
    """Holds one entry of the list, which may be about several students, or about none."""

    students: list[StudentResult]
    exercise: str = ""
    text: str = ""


def need_label(need: Need) -> str:
    return {
        Need.GRADER_ERROR: _("Grader errors"),
        Need.DOUBT: _("Doubts to settle"),
        Need.OUTDATED: _("Changed since you marked it"),
        Need.UNMARKED: _("Written parts to mark"),
        Need.FLAG: _("Worth a second look"),
        Need.IDENTICAL: _("Identical files"),
        Need.UNPLACED: _("Notes on the hand-ins"),
    }[need]


def _length(answer: str | None) -> str:
    if answer is None:
        return _("Not handed in")
    return _("Words: {count}").format(count=len(answer.split()))


def _needs(result: ExerciseResult, review: ReviewInfo | None) -> Iterator[tuple[Need, str]]:
    """Yield the reasons why a result, with the marks applied, needs a human, each with a text."""
    mark = result.mark
    is_outdated = mark is not None and mark.outdated
    if result.status is Status.GRADER_ERROR:
        errors = (case.message for case in result.cases if case.verdict is Verdict.GRADER_ERROR)
        yield Need.GRADER_ERROR, next(errors, "")
    if mark and is_outdated:
        yield Need.OUTDATED, mark.changes
    if mark and mark.question:
        yield Need.DOUBT, mark.question
    elif result.status is Status.NEEDS_REVIEW:
        is_unmarked = review and result.has_work and not (mark and mark.gives_points)
        if is_unmarked:
            yield Need.UNMARKED, _length(result.written_answer) if review and review.file else ""
        if result.doubt or not (is_unmarked or is_outdated):
            yield Need.DOUBT, result.doubt
    if Need.FLAG not in result.seen:
        yield from ((Need.FLAG, flag) for flag in result.flags)


def _identical(results: Results, index: int) -> Iterator[AttentionItem]:
    info = results.exercises[index]
    programs: dict[str, list[StudentResult]] = defaultdict(list)
    answers: dict[str, list[StudentResult]] = defaultdict(list)
    for student in results.students:
        result = student.exercises[index]
        # Two students' short main files may well agree, with the work in their other files.
        programs["\0".join(result.sources.values())].append(student)
        answers[result.written_answer or ""].append(student)
    kinds = {_("The same program"): programs, _("The same written answer"): answers}
    for kind, owners in kinds.items():
        for text, students in owners.items():
            is_seen = all(Need.IDENTICAL in s.exercises[index].seen for s in students)
            if len(students) > 1 and text.strip() and not is_seen:
                yield AttentionItem(students, info.id, kind)


def attention_items(results: Results) -> dict[Need, list[AttentionItem]]:
    """Return the entries for each need that has any, in the order of the exercises."""
    found: dict[Need, list[AttentionItem]] = {need: [] for need in Need}
    for index, info in enumerate(results.exercises):
        for student in results.students:
            own = (s.exercises[index] for s in (student, *student.own_marks.values()))
            needs = (need for result in own for need in _needs(result, info.review))
            for need, text in dict.fromkeys(needs):
                found[need].append(AttentionItem([student], info.id, text))
        found[Need.IDENTICAL] += _identical(results, index)
    for student in results.students:
        doubts = dict.fromkeys(s.doubt for s in (student, *student.own_marks.values()) if s.doubt)
        found[Need.DOUBT] += [AttentionItem([student], text=doubt) for doubt in doubts]
    unseen = [student for student in results.students if not student.notes_seen]
    found[Need.UNPLACED] = [
        *(AttentionItem([], text=note) for note in results.notes if note not in results.seen_notes),
        *(AttentionItem([student], text=note) for student in unseen for note in student.notes),
    ]
    return {need: listed for need, listed in found.items() if listed}


def flagged_cells(found: dict[Need, list[AttentionItem]]) -> set[tuple[str, str]]:
    """Return the student's id and the exercise of each entry that a status does not show."""
    needs = found.keys() - {Need.GRADER_ERROR, Need.UNMARKED}
    listed = (item for need in needs for item in found[need])
    return {(student.id, item.exercise) for item in listed for student in item.students}
