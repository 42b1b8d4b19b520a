"""Which score goes into which row of an LMS's own sheet."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

from grader.errors import InputError
from grader.reports.exports.export import Export, why_not_final
from grader.reports.labels import points
from grader.results import Marking, Results, StudentResult
from grader.sheets.matching import Matcher
from grader.sheets.roster import Person, Roster
from grader.translation import _


class Scoring(Struct, kw_only=True):
    points: Literal["scaled", "raw", "pass-fail"] = "scaled"
    zero_absent: bool = False


def _claims(results: Results, roster: Roster, export: Export) -> dict[str, list[StudentResult]]:
    """By the roster's ids. Submissions that fit nobody are under the empty one."""
    present = [student for student in results.students if not student.is_absent]
    matcher = Matcher(roster, [s.id for s in present if not (s.origin and s.origin.absent)])
    claims: dict[str, list[StudentResult]] = defaultdict(list)
    for student in present:
        people, is_group = matcher.owners(student.id, student.name, student.origin)
        known = len(student.origin.people) if student.origin else 0
        for person in people:
            claims[person.id].append(student)
        if not people or len(people) < known:
            claims[""].append(student)
            export.remarks[_("Not found in the sheet, or found twice")].append(student.name)
        elif is_group and len(people) == 1:
            remark = _("Taken for a group, of which only one member is known")
            claims[""].append(student)
            export.remarks[remark].append(student.name)
    if claims.keys() <= {""}:
        cause = _("None of the graded students is in {file}. Is it for this assignment?")
        raise InputError(cause.format(file=roster.table.file))
    return claims


def pair_up(
    results: Results, roster: Roster, scoring: Scoring, export: Export
) -> list[tuple[Person, StudentResult | None]]:
    """Those who are to get a score. None stands for a zero that the teacher has asked for."""
    claims = _claims(results, roster, export)
    if scoring.zero_absent and (strays := claims.get("")):
        cause = _("It is not known whose work “{name}” is, so nobody can be given a zero.")
        raise InputError(cause.format(name=strays[0].name))
    pairs: list[tuple[Person, StudentResult | None]] = []
    for person in roster.people:
        own = claims.get(person.id, [])
        if len(own) > 1:
            reason = _("more than one submission")
        else:
            reason = (
                why_not_final(own[0]) if own else _("handed in nothing") * (not scoring.zero_absent)
            )
        if reason:
            export.remarks[_("No score ({why})").format(why=reason)].append(
                person.name or person.id
            )
        else:
            pairs.append((person, own[0] if own else None))
    return pairs


def score_for(
    student: StudentResult | None,
    results: Results,
    worth: float | None,
    scoring: Scoring,
    export: Export,
) -> float:
    """`worth` is the assignment's maximum in the LMS, if the sheet tells."""
    if not student:
        return 0
    most = student.max_score
    if scoring.points == "pass-fail":
        policy = (results.marking or Marking("")).policy
        if policy.pass_mark is None:
            raise InputError(_("Pass or fail needs grading: pass_percent in course.yaml."))
        return (worth or most) * policy.passes(student.score, most)
    if scoring.points == "raw" or not (worth and most) or worth == most:
        return student.score
    remark = _(
        "The scores are scaled from {most} to the assignment's {worth} points; see --points."
    )
    export.remarks.setdefault(remark.format(most=points(most), worth=points(worth)), [])
    return round(student.score * worth / most, 2)
