"""From the teacher's rows to final scores. Applying them again starts from the automatic ones."""

from typing import NamedTuple

from grader.marks.entries import Entry
from grader.marks.resolving import Resolved
from grader.points import Number, exact, rounded
from grader.policy import Policy
from grader.reports.labels import points
from grader.results import ExerciseInfo, ExerciseResult, Mark, Results, Status, StudentResult
from grader.translation import _


class Question(NamedTuple):
    """Something that only the teacher can settle."""

    student: StudentResult
    exercise: str
    version: str
    text: str


def _latest(entries: list[Entry], field: str, version: str = "") -> Entry | None:
    """The last row that fills in `field`, with rows about this version before all others."""
    filled = [entry for entry in entries if getattr(entry, field) not in (None, "")]
    return max(filled, key=lambda e: (e.version == version, e.row.number), default=None)


def _days_late(student: StudentResult, rows: list[list[Entry]], policy: Policy) -> Number | None:
    """Beyond any extension. `rows` has the most specific first. None if late by who knows what."""
    late, extension = (
        next(filter(None, (_latest(entries, field) for entries in rows)), None)
        for field in ("days_late", "extension")
    )
    origin = student.origin
    days = late.days_late if late else policy.days_late(origin.submitted_at if origin else "")
    if days is None:
        return None if origin and origin.late and policy.late_percent_per_day else 0
    return exact(days) - exact((extension and extension.extension) or 0)


def _question(info: ExerciseInfo, result: ExerciseResult, mark: Mark, confirmed: bool) -> str:
    if mark.override is not None:
        return ""
    if result.status is Status.GRADER_ERROR:
        return _("The grader failed. Grade again, or type the score under “override”.")
    questions = []
    if info.review and mark.written is None and (result.file or result.written_answer is not None):
        question = _("Mark the written part: 0 to {most} under “written”.")
        questions.append(question.format(most=points(info.review.points)))
    if result.doubt and not confirmed:
        questions.append(result.doubt + " " + _("Type ok, or a score, under “override”."))
    return " ".join(questions)


def _mark(info: ExerciseInfo, result: ExerciseResult, entries: list[Entry]) -> tuple[Mark, str]:
    """Changes the result. Returns its mark, and what remains to be settled."""
    version = result.fingerprint
    written, override, comment = (
        _latest(entries, f, version) for f in ("written", "override", "comment")
    )
    confirmed = any(entry.confirmed and entry.version == version for entry in entries)
    decisive = override or written
    mark = Mark(
        automatic=result.score,
        automatic_status=result.status,
        automatic_unrounded=result.unrounded,
        written=written.written if written else None,
        override=override.override if override else None,
        comment=comment.comment if comment else "",
        outdated=bool(decisive and decisive.version != version and not confirmed),
    )
    question = _question(info, result, mark, confirmed)
    if decisive and mark.outdated:
        question = _(
            "The work has changed since you marked it. Mark it again here, or type ok under "
            "“override” to keep the mark."
        )
    total = result.exact_score + exact(mark.written or 0)
    if mark.override is not None:
        total = info.exact_max if mark.override == info.max_score else exact(mark.override)
    result.set_score(total, info.exact_max)
    if question:
        is_error = result.status is Status.GRADER_ERROR and not override
        result.status = Status.GRADER_ERROR if is_error else Status.NEEDS_REVIEW
    elif decisive or result.status is Status.NEEDS_REVIEW:
        result.status = _status(result, is_marked=bool(decisive))
    return mark, question


def _status(result: ExerciseResult, is_marked: bool) -> Status:
    if not (result.file or is_marked):
        return Status.MISSING
    if result.score >= result.max_score and (is_marked or result.is_all_passed):
        return Status.PASSED
    return Status.PARTIAL if result.score else Status.FAILED


def apply_marks(results: Results, resolved: Resolved, policy: Policy) -> list[Question]:
    questions, most = [], results.exact_max
    for student in results.students:
        general = _latest(resolved.rows.get((student.id, ""), []), "comment")
        student.doubt, student.comment = "", general.comment if general else ""
        for info, result in zip(results.exercises, student.exercises, strict=True):
            if result.mark:
                result.score = result.mark.automatic
                result.unrounded = result.mark.automatic_unrounded
                result.status = result.mark.automatic_status or result.status
            rows = [resolved.rows.get((student.id, id_), []) for id_ in (info.id, "")]
            mark, question = _mark(info, result, rows[0])
            days = _days_late(student, rows, policy)
            if days is None and result.score:
                student.doubt = _("Handed in late. Type how late, or 0, under “days late”.")
            penalty = policy.penalty(result.exact_score, days or 0)
            mark.penalty = rounded(penalty)
            result.set_score(result.exact_score - penalty, info.exact_max)
            is_used = penalty or not all(entry.is_blank for entry in rows[0])
            result.mark = mark if is_used else None
            if question:
                questions.append(Question(student, info.id, result.fingerprint, question))
        if student.doubt:
            questions.append(Question(student, "", "", student.doubt))
        has_grade = student.is_final and not student.is_absent
        student.grade = policy.grade(student.exact_score, most) if has_grade else ""
    results.add_up()
    return questions
