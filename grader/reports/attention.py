"""What needs a human. Pure."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from grader.results import ExerciseResult, Results, Status, StudentResult, Verdict
from grader.translation import _


class Need(StrEnum):
    """The most urgent first."""

    GRADER_ERROR = "errors"
    DOUBT = "doubts"
    OUTDATED = "outdated"
    UNMARKED = "unmarked"
    FLAG = "flags"
    IDENTICAL = "identical"
    UNPLACED = "unplaced"


class Matter(Struct):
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


def _needs(result: ExerciseResult, has_written_part: bool) -> Iterator[tuple[Need, str]]:
    mark = result.mark
    is_outdated = mark is not None and mark.outdated
    if result.status is Status.GRADER_ERROR:
        errors = (case.message for case in result.cases if case.verdict is Verdict.GRADER_ERROR)
        yield Need.GRADER_ERROR, next(errors, "")
    if mark and is_outdated:
        yield Need.OUTDATED, mark.comment
    if result.status is Status.NEEDS_REVIEW:
        is_marked = mark and (mark.written is not None or mark.override is not None)
        is_unmarked = has_written_part and not is_marked
        if is_unmarked:
            yield Need.UNMARKED, _length(result.written_answer)
        if result.doubt or not (is_unmarked or is_outdated):
            yield Need.DOUBT, result.doubt
    for flag in result.flags:
        yield Need.FLAG, flag


def _identical(results: Results, index: int) -> Iterator[Matter]:
    info = results.exercises[index]
    programs: dict[str, list[StudentResult]] = defaultdict(list)
    answers: dict[str, list[StudentResult]] = defaultdict(list)
    for student in results.students:
        result = student.exercises[index]
        # Two students' short main files may well agree, with the work in their other files.
        programs["\0".join(result.sources.values())].append(student)
        answers[result.written_answer or ""].append(student)
    for kind, owners in (
        (_("The same program"), programs),
        (_("The same written answer"), answers),
    ):
        for text, students in owners.items():
            if len(students) > 1 and text.strip():
                yield Matter(students, info.id, kind)


def matters(results: Results) -> dict[Need, list[Matter]]:
    """Only the kinds that there are any of, each exercise by exercise."""
    found: dict[Need, list[Matter]] = {need: [] for need in Need}
    for index, info in enumerate(results.exercises):
        for student in results.students:
            for need, text in _needs(student.exercises[index], info.review is not None):
                found[need].append(Matter([student], info.id, text))
        found[Need.IDENTICAL] += _identical(results, index)
    found[Need.DOUBT] += [Matter([s], text=s.doubt) for s in results.students if s.doubt]
    found[Need.UNPLACED] = [
        *(Matter([], text=note) for note in results.notes),
        *(Matter([student], text=note) for student in results.students for note in student.notes),
    ]
    return {need: listed for need, listed in found.items() if listed}


def concerns(found: dict[Need, list[Matter]]) -> set[tuple[str, str]]:
    """The student's id and the exercise, if any, of each matter that no status gives away."""
    unsigned = found.keys() - {Need.GRADER_ERROR, Need.UNMARKED}
    listed = (matter for need in unsigned for matter in found[need])
    return {(student.id, matter.exercise) for matter in listed for student in matter.students}
