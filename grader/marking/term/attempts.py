"""This module makes one result of a student's several hand-ins."""

from collections import defaultdict
from itertools import pairwise

from grader.marking.hand_in_changes import parts_left_out
from grader.marking.hand_ins import record_hand_in
from grader.marking.store.history import History
from grader.marking.store.records import HandIn, Setup
from grader.results import AttemptInfo, ExerciseResult, Results, Status, StudentResult
from grader.submissions.model import Submission
from grader.translation import _

GradedHandIn = tuple[HandIn, ExerciseResult]


def _doubt_if_incomplete(earlier: GradedHandIn, later: GradedHandIn) -> None:
    """Ask the teacher if a worse attempt lacks files, as only a mended one may have been sent."""
    (old, before), (new, result) = earlier, later
    is_worse = result.score < before.score or (
        before.written_answer is not None and result.written_answer is None
    )
    if is_worse and not result.doubt and (left_out := parts_left_out(old, new, result.id)):
        doubt = _("This attempt lacks what the one before it had: {files}.")
        result.doubt, result.files_in_doubt = doubt.format(files=", ".join(left_out)), True
        if result.status is not Status.GRADER_ERROR:
            result.status = Status.NEEDS_REVIEW


def _distinct(attempts: list[GradedHandIn]) -> list[GradedHandIn]:
    """Return one attempt for each version of the work, in the order in which they last came.

    Work that is handed in again unchanged keeps its first date, so it never becomes late.
    """
    found: dict[str, GradedHandIn] = {}
    for hand_in, result in attempts:
        if result.status is not Status.MISSING:
            version = hand_in.works[result.id].version
            first = found.pop(version, (hand_in, result))
            found[version] = (hand_in, result) if first[0].late and not hand_in.late else first
    return list(found.values()) or attempts[-1:]


def _joined(attempts: list[GradedHandIn], times: list[str]) -> ExerciseResult:
    distinct = _distinct(attempts)
    latest = distinct[-1][1]
    for hand_in, result in distinct:
        time = hand_in.submitted_at or times[hand_in.attempt - 1]
        result.attempt = AttemptInfo(hand_in.version, hand_in.attempt, time, result is latest)
    for earlier, later in pairwise(distinct):
        _doubt_if_incomplete(earlier, later)
    latest.other_attempts = [result for _hand_in, result in distinct[:-1]]
    return latest


def join_attempts(
    history: History,
    setup: Setup,
    results: Results,
    submissions: list[Submission],
    times: list[str],
) -> None:
    """Record the hand-ins, and leave each student once in the results.

    The results, the submissions and the times at which they came are in the same order, in which
    a student's oldest hand-in is first.
    """
    own: dict[str, list[StudentResult]] = defaultdict(list)
    own_times: dict[str, list[str]] = defaultdict(list)
    for student, submission, time in zip(results.students, submissions, times, strict=True):
        own[student.id].append(student)
        own_times[student.id].append(time)
        record_hand_in(history, setup, results.exercises, submission, student, len(own[student.id]))
    for id_, students in own.items():
        hand_ins = [history.hand_ins[student.hand_in] for student in students]
        students[-1].exercises = [
            _joined(list(zip(hand_ins, tries, strict=True)), own_times[id_])
            for tries in zip(*(student.exercises for student in students), strict=True)
        ]
    results.students = [students[-1] for students in own.values()]
