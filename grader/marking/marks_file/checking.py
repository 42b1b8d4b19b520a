"""These checks find the faults that show only once it is known what each row is about."""

from collections.abc import Iterator
from pathlib import Path

from grader.errors import InputError, SpecError
from grader.grading_rules import GradingRules
from grader.marking.marks_file.numbered_cases import CaseDigests, case_digests, describe_case_change
from grader.marking.marks_file.resolving import case_ids
from grader.marking.marks_file.rows import DROP
from grader.marking.scores.case_points import CasePoints, drops_every_case
from grader.marking.store.records import MARKS, Decision, DecisionKind
from grader.reports.labels import points
from grader.results import ExerciseInfo
from grader.sheets.faults import Faults
from grader.translation import _

_EXCLUSIVE = (*MARKS, DecisionKind.DAYS_LATE, DecisionKind.EXTENSION)


def _fault_of(decision: Decision, info: ExerciseInfo | None, rules: GradingRules) -> str:
    """Return why the course's limits do not allow the decision, or "" if they do."""
    is_late = decision.kind is DecisionKind.DAYS_LATE and decision.value
    if is_late and not rules.late_percent_per_day:
        return _("days late cost nothing until course.yaml has grading: late_percent_per_day")
    if not info or decision.kind not in MARKS:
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


def limit_faults(
    file: Path, decisions: list[Decision], exercises: list[ExerciseInfo], rules: GradingRules
) -> Iterator[SpecError]:
    """Check each mark against its limits, and against the other rows of the same file."""
    infos = {info.id: info for info in exercises}
    said: dict[object, Decision] = {}
    for decision in decisions:
        if cause := _fault_of(decision, infos.get(decision.subject.exercise), rules):
            yield SpecError(file, decision.row, cause)
        if decision.kind in _EXCLUSIVE:
            first = said.setdefault((decision.subject, decision.kind, decision.version), decision)
            if first.value != decision.value:
                cause = _("{column}: row {row} says otherwise; clear one of them")
                cause = cause.format(column=decision.kind, row=first.row)
                yield SpecError(file, decision.row, cause)


def _check_case(decision: Decision, others: list[Decision], cases: CaseDigests) -> None:
    """Raise InputError if the row's case number no longer means the case that it did."""
    id_, name = decision.subject.exercise, decision.subject.case
    present = cases[id_].get(name, "")
    # Two cases that are worth the same may have swapped numbers.
    is_meant = present and any(
        (other.subject.exercise, other.version, other.value) == (id_, present, decision.value)
        for other in others
    )
    if decision.version and not is_meant:
        raise InputError(describe_case_change(id_, name, decision.version, cases[id_]))


def checked_case_points(
    folder: Path, decisions: list[Decision], exercises: list[ExerciseInfo], faults: Faults
) -> CasePoints:
    """Return the new points for cases that all the marks files of the report folder give."""
    infos, cases = {info.id: info for info in exercises}, case_digests(exercises)
    worths = [d for d in decisions if d.kind is DecisionKind.WORTH and d.subject.exercise in infos]
    case_points: CasePoints = {}
    given_in: dict[object, str] = {}
    for decision in worths:
        info, name = infos[decision.subject.exercise], decision.subject.case
        worth = None if decision.value == DROP else float(decision.value)
        own = case_points.setdefault(info.id, {})
        first = given_in.setdefault(decision.subject, f"{folder / decision.source}:{decision.row}")
        try:
            _check_case(decision, worths, cases)
            case_ids(info).require(f"#{name}")
            if own.setdefault(name, worth) != worth:
                raise InputError(_("{row} gives this case another worth").format(row=first))
            if drops_every_case(info, own):
                raise InputError(_("this drops the last case of the exercise"))
        except InputError as error:
            own.pop(name, None)
            faults.add(SpecError(folder / decision.source, decision.row, str(error)))
    return case_points
