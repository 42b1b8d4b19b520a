"""Each graded hand-in is recorded with a version, so that a decision can be tied to exactly it."""

import posixpath
from collections.abc import Collection

from grader.grading.examining.observer import short_digest
from grader.marking.hand_in_changes import is_same_work
from grader.marking.store.database import content_digest
from grader.marking.store.history import History
from grader.marking.store.records import HandIn, Setup, WorkVersion
from grader.results import AttemptInfo, ExerciseInfo, ExerciseResult, Origin, Status, StudentResult
from grader.submissions.model import Submission
from grader.submissions.sorting import matching_modules

_PLAIN_TEXT = (".md", ".txt")


def _graded_parts(result: ExerciseResult, paths: Collection[str]) -> set[str]:
    """Return the program, the code that it uses, and the files that the code names."""
    if not result.file:
        return set()
    folder, code = posixpath.dirname(result.file), "\n".join(result.sources.values())
    used = {posixpath.join(folder, name) for name in result.sources}
    named = (p for p in paths if any(s + posixpath.basename(p) in code for s in "\"'/\\"))
    return {result.file, *used.intersection(paths), *named}


def _ungraded_parts(
    info: ExerciseInfo, result: ExerciseResult, paths: Collection[str], modules: Collection[str]
) -> tuple[set[str], set[str]]:
    """Return the ungraded files that a teacher may mark by: the main ones, and the text files."""
    lacks_answer = info.review and info.review.file and result.written_answer is None
    lacks_program = not (result.file or (result.by_hand and result.written_answer is not None))
    if not (result.files_in_doubt or lacks_program or lacks_answer):
        return {path for path in paths if path in result.doubt}, set()
    remarks = " ".join([result.doubt, *result.notes])
    named = {path for path in paths if path in remarks}
    loose = {
        path for path in paths if info.module in (matching_modules(path, modules) or [info.module])
    }
    asides = set() if lacks_answer else {p for p in loose if p.lower().endswith(_PLAIN_TEXT)}
    return named | (loose - asides), asides - named


def _work(
    info: ExerciseInfo, result: ExerciseResult, paths: Collection[str], modules: Collection[str]
) -> WorkVersion:
    graded = _graded_parts(result, paths)
    ungraded, asides = _ungraded_parts(info, result, paths, modules)
    is_missing = result.status is Status.MISSING
    return WorkVersion(
        version="",
        program=result.file,
        parts=sorted(graded | ungraded),
        asides=sorted(asides),
        written="" if result.written_answer is None else short_digest(result.written_answer),
        score=result.score,
        verdicts="" if is_missing else short_digest([case.verdict for case in result.cases]),
        fingerprint=result.fingerprint,
        has_ungraded_parts=bool(ungraded - graded),
    )


def _version(hand_in: HandIn, exercise: str, earlier: list[HandIn]) -> str:
    """Return the version that the same work had before, or else a digest of its contents."""
    for other in reversed(earlier):
        if exercise in other.works and is_same_work(other, hand_in, exercise):
            return other.works[exercise].version
    work, files = hand_in.works[exercise], hand_in.files or {}
    parts = sorted(files[path] for path in work.parts + work.asides)
    contents = files.get(work.program), parts, work.written
    version = short_digest(hand_in.scope, hand_in.student, exercise, contents)
    is_taken = any(exercise in h.works and h.works[exercise].version == version for h in earlier)
    return short_digest(version, sorted(files.values())) if is_taken else version


def add_hand_in(history: History, hand_in: HandIn, student: StudentResult) -> None:
    """Give the hand-in its version, record it if it is new, and make the results refer to it."""
    who = hand_in.scope, hand_in.student, hand_in.name, hand_in.members
    when = hand_in.attempt, hand_in.late, hand_in.submitted_at
    files = sorted((hand_in.files or {}).items())
    student.hand_in = hand_in.version = short_digest(who, when, files, hand_in.works)
    if hand_in.version not in history.hand_ins:
        history.add(hand_in)
    for result in student.exercises:
        result.attempt = AttemptInfo(hand_in.version, hand_in.attempt)


def record_hand_in(
    history: History,
    setup: Setup,
    exercises: list[ExerciseInfo],
    submission: Submission,
    student: StudentResult,
    attempt: int,
) -> None:
    """Record a submission along with its results, to which no marks have been applied yet."""
    files = {path: content_digest(content) for path, content in submission.files.items()}
    files |= submission.unread_digests
    origin, modules = submission.origin or Origin(), list(setup.course.modules.values())
    pairs = zip(exercises, student.exercises, strict=True)
    hand_in = HandIn(
        version="",
        scope=setup.scope,
        student=student.id,
        name=student.name,
        members=origin.people if origin.is_group else {},
        attempt=attempt,
        late=origin.late,
        submitted_at=origin.submitted_at,
        files=files,
        works={info.id: _work(info, result, files, modules) for info, result in pairs},
    )
    earlier = [other for other in history.hand_ins_of[student.id] if other.scope == setup.scope]
    for exercise, work in hand_in.works.items():
        work.version = _version(hand_in, exercise, earlier)
    add_hand_in(history, hand_in, student)
