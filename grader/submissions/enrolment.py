"""This module adds what a roster knows: real names, group members and who handed in nothing."""

from collections import Counter

from msgspec import structs

from grader.errors import InputError
from grader.results import Origin
from grader.sheets.matching import Matcher, Owners
from grader.sheets.roster import Person, Roster
from grader.submissions.intake import distinct_id, in_order
from grader.submissions.model import Intake, Submission
from grader.translation import _


def _assign(submission: Submission, owners: Owners, roster: Roster) -> None:
    submission.origin = structs.replace(
        submission.origin or Origin(),
        is_group=bool(owners.group),
        roster=roster.system,
        people={person.id: person.name for person in owners.people},
        has_unknown_members=owners.has_unknown_members,
        roster_has_groups=bool(roster.worksheet and roster.worksheet.group is not None),
    )
    submission.name = owners.group or owners.people[0].name or submission.name
    if roster.worksheet and any(roster.worksheet.is_draft(p.row) for p in owners.people):
        submission.notes.append(_("Moodle has this work as a draft, which was not submitted."))


def _why_absent(person: Person, roster: Roster, has_unowned_work: bool) -> str:
    if roster.worksheet and roster.worksheet.shows_hand_in(person.row):
        return _("Moodle's worksheet shows a hand-in, but none was found in the download.")
    if has_unowned_work:
        return _("No work was found, but there is work whose owners are not all known.")
    return _("Nothing was handed in.")


def enrol(intake: Intake, roster: Roster) -> None:
    """Give each submission its owners, and add the absent. A submission keeps its id."""
    ids = {submission.id for submission in intake.submissions}
    matcher = Matcher(roster, ids)
    hand_ins = Counter[str]()
    has_unowned_work = False
    for submission in intake.submissions:
        owners = matcher.owners(submission.id, submission.name, submission.origin)
        has_unowned_work |= owners.has_unknown_members or not owners.people
        if not owners.people:
            note = _("“{name}” fits nobody on the roster, or more than one.")
            intake.notes.append(note.format(name=submission.name))
            continue
        if owners.has_unknown_members:
            note = _(
                "“{name}” seems to be a group, of which only {member} is known. "
                "A roster with a “group” column gives the others their score."
            )
            intake.notes.append(note.format(name=submission.name, member=owners.people[0].name))
        _assign(submission, owners, roster)
        hand_ins.update(person.id for person in owners.people)
    if not hand_ins:
        cause = _("None of the submissions, such as “{name}”, fits anybody in {file}.")
        raise InputError(cause.format(name=intake.submissions[0].name, file=roster.table.file))
    for person in roster.people:
        name = person.name or person.id
        if hand_ins[person.id] > 1:
            intake.notes.append(_("More than one submission fits {name}.").format(name=name))
        elif not hand_ins[person.id]:
            origin = Origin(roster=roster.system, people={person.id: person.name}, absent=True)
            notes = [_why_absent(person, roster, has_unowned_work)]
            id_ = distinct_id(person.id, ids)
            intake.submissions.append(
                Submission(id=id_, name=name, files={}, notes=notes, origin=origin)
            )
            if roster.worksheet and roster.worksheet.shows_hand_in(person.row):
                intake.notes.append(f"{name}: {notes[0]}")
    intake.submissions = in_order(intake.submissions)
