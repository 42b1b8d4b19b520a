"""This module scores one attempt at an exercise, and lists what must be settled about it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec import structs

from grader.grading_rules import GradingRules
from grader.marking.scores.lateness import Lateness, row_is_gone
from grader.marking.scores.rulings import Ruling
from grader.marking.store.records import DecisionKind, Subject
from grader.points import exact, rounded
from grader.reports.labels import points
from grader.results import ExerciseInfo, ExerciseResult, Mark, Status
from grader.translation import _


class Question(NamedTuple):
    """Asks something that only the teacher can settle."""

    subject: Subject
    name: str
    version: str
    text: str
    column: str
    """The column for the answer. It is empty if no new row is needed, as to clear a mark."""


class ScoredAttempt(NamedTuple):
    """Holds an attempt's result with the decisions applied, and any open question about it."""

    result: ExerciseResult
    question: str
    column: str
    lateness: Lateness
    """Its question is empty if the answer cannot matter."""
    ceiling: Fraction
    """The highest score that it can end with, once all is settled."""
    remark: str

    @property
    def is_open(self) -> bool:
        return bool(self.question or self.lateness.question)


def without_decisions(result: ExerciseResult) -> ExerciseResult:
    """Return a copy of the result as it was before any decision was applied."""
    plain = structs.replace(result, mark=None, seen=[], other_attempts=[])
    if mark := result.mark:
        plain.score, plain.unrounded = mark.automatic, mark.automatic_unrounded
        plain.status = mark.automatic_status or result.status
    return plain


def _outdated(ruling: Ruling) -> str:
    if ruling.changes:
        text = _("The work has changed since you gave it {marks}: {changes}.")
    else:
        text = _("{marks} may have been given to other work than this.")
    advice = _("Mark it again here, or type ok under “override” to keep the mark.")
    return f"{text.format(marks=ruling.outdated, changes=ruling.changes)} {advice}"


def _questions(
    info: ExerciseInfo, result: ExerciseResult, ruling: Ruling
) -> Iterator[tuple[str, str]]:
    """Yield each thing to settle, with the column for its answer."""
    if ruling.outdated:
        yield " ".join(filter(None, [_outdated(ruling), result.doubt])), DecisionKind.OVERRIDE
    elif ruling.disagreement:
        yield ruling.disagreement, ""
    elif ruling.gone:
        yield row_is_gone(ruling.gone), DecisionKind.OVERRIDE
    elif ruling.override is not None:
        return
    elif result.status is Status.GRADER_ERROR:
        text = _("The grader failed. Grade again, or type the score under “override”.")
        yield text, DecisionKind.OVERRIDE
    else:
        if info.review and ruling.written is None and result.has_work:
            if info.review.file:
                text = _("Mark the written part: 0 to {most} under “written”.")
            else:
                text = _("Mark it by the rubric: 0 to {most} under “written”.")
            yield text.format(most=points(info.review.points)), DecisionKind.WRITTEN
        # A mark by hand alone is the whole score, so it settles which files were meant.
        is_settled = ruling.is_accepted or (result.by_hand and ruling.written is not None)
        if result.doubt and not is_settled:
            advice = _("Type ok, or a score, under “override”.")
            yield f"{result.doubt} {advice}", DecisionKind.OVERRIDE


def _status(result: ExerciseResult, is_marked: bool) -> Status:
    if not (result.file or is_marked):
        return Status.MISSING
    if result.score >= result.max_score and (is_marked or result.is_faultless):
        return Status.PASSED
    return Status.PARTIAL if result.score else Status.FAILED


def score_attempt(
    info: ExerciseInfo,
    plain: ExerciseResult,
    ruling: Ruling,
    lateness: Lateness,
    rules: GradingRules,
) -> ScoredAttempt:
    """Apply the decisions to a copy of `plain`, which comes from `without_decisions`."""
    result, most = structs.replace(plain, seen=ruling.seen), info.exact_max
    questions = list(_questions(info, plain, ruling))
    is_marked = ruling.written is not None or ruling.override is not None
    total = plain.exact_score + exact(ruling.written or 0)
    if ruling.override is not None:
        total = most if ruling.override == info.max_score else exact(ruling.override)
    result.set_score(total, most)
    if questions:
        is_error = plain.status is Status.GRADER_ERROR and ruling.override is None
        result.status = Status.GRADER_ERROR if is_error else Status.NEEDS_REVIEW
    elif is_marked or plain.status is Status.NEEDS_REVIEW:
        result.status = _status(result, is_marked)
    penalty = rules.penalty(total, lateness.days)
    result.set_score(total - penalty, most)

    is_faulty = not ruling.outdated and (ruling.disagreement or ruling.gone)
    if is_marked or penalty or ruling.comment or is_faulty or result.status is not plain.status:
        result.mark = Mark(
            automatic=plain.score,
            automatic_status=plain.status,
            automatic_unrounded=plain.unrounded,
            written=ruling.written,
            override=ruling.override,
            penalty=rounded(penalty),
            comment=ruling.comment,
            outdated=bool(ruling.outdated),
            changes=ruling.changes,
            question=questions[0][0] if is_faulty else "",
        )
    columns = [column for _text, column in questions]
    ceiling = most if columns else total
    if columns == [DecisionKind.WRITTEN] and info.review:
        ceiling = total + exact(info.review.points)
    return ScoredAttempt(
        result=result,
        question=" ".join(text for text, _column in questions),
        column=columns[0] if columns else "",
        lateness=lateness if total else Lateness(),
        ceiling=ceiling - rules.penalty(ceiling, lateness.days),
        remark=ruling.remark,
    )
