"""The faults that show only once a marks file's cells are tied to what they are about."""

from grader.errors import InputError
from grader.grading_rules import GradingRules
from grader.marking.marks_file.importing import ImportedFile
from grader.marking.marks_file.numbered_cases import Contents, case_contents, what_became_of
from grader.marking.marks_file.resolving import case_ids
from grader.marking.marks_file.rows import DROP, MarksRow
from grader.marking.scores.case_points import CasePoints, drops_every_case
from grader.marking.store.records import Decision, DecisionKind
from grader.reports.labels import points
from grader.results import ExerciseInfo
from grader.sheets.faults import Faults
from grader.translation import _

_EXCLUSIVE = (
    DecisionKind.WRITTEN,
    DecisionKind.OVERRIDE,
    DecisionKind.DAYS_LATE,
    DecisionKind.EXTENSION,
)


def _objection(decision: Decision, info: ExerciseInfo | None, policy: GradingRules) -> str:
    if (
        decision.kind is DecisionKind.DAYS_LATE
        and decision.value
        and not policy.late_percent_per_day
    ):
        return _("days late cost nothing until course.yaml has grading: late_percent_per_day")
    if not info or decision.kind not in (DecisionKind.WRITTEN, DecisionKind.OVERRIDE):
        return ""
    most = info.max_score
    if decision.kind is DecisionKind.WRITTEN:
        if not info.review:
            return _("{id} has no written part; use “override”").format(id=info.id)
        most = info.review.points
    if float(decision.value) > round(most, 2):
        cause = _("{column}: {value} is more than the maximum, {most}")
        return cause.format(column=decision.kind, value=decision.text, most=points(most))
    return ""


def check_marks(
    imported: ImportedFile,
    counting: list[tuple[MarksRow, Decision]],
    exercises: list[ExerciseInfo],
    policy: GradingRules,
    faults: Faults,
) -> None:
    """Check each mark against its limits, and against the other rows of the same file."""
    infos = {info.id: info for info in exercises}
    said: dict[object, tuple[MarksRow, Decision]] = {}
    for entry, decision in counting:
        if cause := _objection(decision, infos.get(decision.subject.exercise), policy):
            faults.add(imported.marks.fault(entry, cause))
        if decision.kind in _EXCLUSIVE:
            key = decision.subject, decision.kind, decision.version
            first_entry, first = said.setdefault(key, (entry, decision))
            if first.value != decision.value:
                cause = _("{column}: row {row} says otherwise; clear one of them")
                cause = cause.format(column=decision.kind, row=first_entry.row)
                faults.add(imported.marks.fault(entry, cause))


def _check_case(decision: Decision, others: list[Decision], cases: Contents) -> None:
    id_, name = decision.subject.exercise, decision.subject.case
    present = cases[id_].get(name, "")
    # Two cases that are worth the same may have swapped numbers.
    is_meant = present and any(
        (other.subject.exercise, other.version, other.value) == (id_, present, decision.value)
        for other in others
    )
    if decision.version and not is_meant:
        raise InputError(what_became_of(id_, name, decision.version, cases[id_]))


def checked_worths(
    counting: list[tuple[ImportedFile, MarksRow, Decision]],
    exercises: list[ExerciseInfo],
    faults: Faults,
) -> CasePoints:
    """Return the new points for cases that all the marks files give."""
    infos, cases = {info.id: info for info in exercises}, case_contents(exercises)
    rows = [
        row
        for row in counting
        if row[2].kind is DecisionKind.WORTH and row[2].subject.exercise in infos
    ]
    decisions = [decision for _imported, _entry, decision in rows]
    worths: CasePoints = {}
    given_in: dict[object, str] = {}
    for imported, entry, decision in rows:
        info, name = infos[decision.subject.exercise], decision.subject.case
        worth = None if decision.value == DROP else float(decision.value)
        own = worths.setdefault(info.id, {})
        first = given_in.setdefault(decision.subject, f"{imported.marks.path}:{entry.row}")
        try:
            _check_case(decision, decisions, cases)
            case_ids(info).require(f"#{name}")
            if own.setdefault(name, worth) != worth:
                raise InputError(_("{row} gives this case another worth").format(row=first))
            if drops_every_case(info, own):
                raise InputError(_("this drops the last case of the exercise"))
        except InputError as error:
            own.pop(name, None)
            faults.add(imported.marks.fault(entry, str(error)))
    return worths
