"""What a roster adds to an intake: real names, groups' members, and who handed in nothing."""

from msgspec import structs

from grader.errors import InputError
from grader.results import Origin
from grader.sheets.matching import Matcher
from grader.sheets.roster import Roster
from grader.sheets.table import squeezed
from grader.submissions.intake import distinct_id, in_order
from grader.submissions.model import Intake, Submission
from grader.translation import _


def enrol(intake: Intake, roster: Roster) -> None:
    """A submission keeps its id."""
    ids = {submission.id for submission in intake.submissions}
    matcher = Matcher(roster, ids)
    absent = {person.id: person for person in roster.people}
    for submission in intake.submissions:
        people, is_group = matcher.owners(submission.id, submission.name, submission.origin)
        if not people:
            note = _("“{name}” fits nobody on the roster, or more than one.")
            intake.notes.append(note.format(name=submission.name))
            continue
        submission.origin = structs.replace(
            submission.origin or Origin(),
            is_group=is_group,
            roster=roster.system,
            people={person.id: person.name for person in people},
        )
        if not is_group:
            submission.name = people[0].name or submission.name
        elif squeezed(people[0].group) == squeezed(submission.name):
            submission.name = people[0].group
        for person in people:
            absent.pop(person.id, None)
    if len(absent) == len(roster.people):
        cause = _("None of the submissions, such as “{name}”, fits anybody in {file}.")
        raise InputError(cause.format(name=intake.submissions[0].name, file=roster.table.file))
    for person in absent.values():
        origin = Origin(roster=roster.system, people={person.id: person.name}, absent=True)
        id_, name = distinct_id(person.id, ids), person.name or person.id
        notes = [_("Nothing was handed in.")]
        intake.submissions.append(
            Submission(id=id_, name=name, files={}, notes=notes, origin=origin)
        )
    intake.submissions = in_order(intake.submissions)
