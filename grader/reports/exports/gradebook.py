"""This module decides which score goes into which row of an LMS's own sheet."""

from collections import defaultdict
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from grader.errors import InputError
from grader.grading_rules import GradingRules
from grader.points import exact
from grader.reports.exports.export import Export, why_not_final
from grader.reports.labels import name_with_id, points
from grader.results import Origin, Results, StudentResult
from grader.sheets.matching import Matcher
from grader.sheets.roster import Person, Roster
from grader.translation import _


class ScoreOptions(Struct, kw_only=True):
    """Holds the teacher's choices of how scores are written into an LMS's sheet."""

    points: Literal["scaled", "raw", "pass-fail"] = "scaled"
    zero_absent: bool = False
    allow_lower: bool = False


class Grade(Struct):
    text: str
    """The grade as the teacher is shown it. It is empty where the sheet has no grade."""
    rank: float | None
    """This is higher for a better grade, and None if the grade cannot be compared with others."""


def label(person: Person) -> str:
    return name_with_id(person.name, person.id)


class LmsSheet:
    """Decides what to write for each person in the sheet, and collects the remarks on that."""

    def __init__(self, results: Results, roster: Roster, scoring: ScoreOptions) -> None:
        self._results, self._roster, self._scoring = results, roster, scoring
        self._rules = results.marking.policy if results.marking else GradingRules()
        self.export = Export()

    def remark(self, remark: str, person: Person) -> None:
        self.export.remarks[remark].append(label(person))

    def _claims(self) -> dict[str, list[StudentResult]]:
        """Sort the work by the roster's ids. Work with an unknown owner is under "" too."""
        roster, remarks = self._roster, self.export.remarks
        present = [student for student in self._results.students if not student.is_absent]
        matcher = Matcher(roster, [s.id for s in present if not (s.origin and s.origin.absent)])
        claims: dict[str, list[StudentResult]] = defaultdict(list)
        for student in present:
            owners = matcher.owners(student.id, student.name, student.origin)
            origin = student.origin or Origin()
            own_marks = {
                person.id: student.for_member(id_)
                for id_ in student.own_marks
                for person in matcher.same_person(id_, origin.people.get(id_, ""), origin.roster)
            }
            for person in owners.people:
                claims[person.id].append(own_marks.get(person.id, student))
            if not owners.people or len(owners.people) < len(origin.people):
                claims[""].append(student)
                remarks[_("Not found in the sheet, or found twice")].append(student.name)
            elif owners.has_unknown_members:
                remark = _("Taken for a group, of which only one member is known")
                claims[""].append(student)
                remarks[remark].append(f"{owners.group}: {label(owners.people[0])}")
        if claims.keys() <= {""}:
            cause = _("None of the graded students is in {file}. Is it for this assignment?")
            raise InputError(cause.format(file=roster.table.file))
        return claims

    def _why_no_score(self, person: Person, own: list[StudentResult]) -> str:
        if len(own) > 1:
            return _("more than one submission")
        if own:
            return why_not_final(own[0])
        if self._roster.worksheet and self._roster.worksheet.shows_hand_in(person.row):
            return _("the sheet shows a hand-in that was not graded")
        return "" if self._scoring.zero_absent else _("handed in nothing")

    def pair_up(self) -> list[tuple[Person, StudentResult | None]]:
        """List those who are to get a score. None stands for a zero that the teacher asked for."""
        claims = self._claims()
        if self._scoring.zero_absent and (strays := claims.get("")):
            cause = _("It is not known whose work “{name}” is, so nobody can be given a zero.")
            raise InputError(cause.format(name=strays[0].name))
        pairs: list[tuple[Person, StudentResult | None]] = []
        for person in self._roster.people:
            own = claims.get(person.id, [])
            if reason := self._why_no_score(person, own):
                self.export.add_no_score(label(person), reason)
            else:
                pairs.append((person, own[0] if own else None))
        return pairs

    def may_write(self, person: Person, old: Grade, new: Grade, *, is_absent: bool) -> bool:
        """Decide whether a grade may replace the sheet's, and name the student if it differs.

        The sheet's grade may be a colleague's, or come from an appeal or an earlier attempt.
        """
        if not old.text or old.rank == new.rank:
            if is_absent and not old.text:
                self.remark(_("Given a zero for handing in nothing"), person)
            return True
        if is_absent:
            remark = _("No work was found, so the grade in the sheet is left alone")
            self.export.differences[remark].append(f"{label(person)}: {old.text}")
            return False
        is_raised = old.rank is not None and new.rank is not None and new.rank > old.rank
        if is_raised:
            remark = _("Raised")
        elif self._scoring.allow_lower:
            remark = _("Replaced") if old.rank is None else _("Lowered")
        else:
            remark = _("Left alone, as the new grade may be lower (--allow-lower writes it)")
        self.export.differences[remark].append(f"{label(person)}: {old.text} → {new.text}")
        return is_raised or self._scoring.allow_lower

    def score_for(self, student: StudentResult | None, worth: float | None) -> Fraction:
        """Return the exact points in the LMS. `worth` is the maximum there, if the sheet tells."""
        if not student:
            return Fraction()
        score, most = student.exact_score, self._results.exact_max
        if self._scoring.points == "pass-fail":
            if self._rules.pass_mark is None:
                raise InputError(_("Pass or fail needs grading: pass_percent in course.yaml."))
            return exact(worth or most) if self._rules.passes(score, most) else Fraction()
        if self._scoring.points == "raw" or not (worth and most) or exact(worth) == most:
            return score
        remark = _(
            "The scores are scaled from {most} to the assignment's {worth} points; see --points."
        )
        self.export.add_advice(remark.format(most=points(float(most)), worth=points(worth)))
        return score * exact(worth) / most
