"""This module makes one gradebook for all of a course's assignments."""

from fractions import Fraction
from pathlib import Path

from msgspec import Struct

from grader.course.loading import COURSE_FILE, CourseFolder, grading_rules_for
from grader.course.spec import wording
from grader.errors import InputError
from grader.grading_rules import GradingRules
from grader.marking.scopes import is_same_course, signs_of
from grader.marking.store.database import Store
from grader.marking.term.participants import Participant, participants
from grader.points import rounded
from grader.reports import results_file
from grader.reports.exports.export import Export, why_not_final
from grader.reports.exports.spreadsheets import Cells
from grader.results import Results
from grader.text import natural_order
from grader.translation import _, current_language, set_language
from grader.workflows.report_folder.publishing import refresh


class Gradebook(Struct):
    """Holds the term's table, the remarks on it, and the files that it must not overwrite."""

    table: list[Cells]
    export: Export
    own_files: list[Path]


class _Part(Struct):
    """Holds one person's outcome in one assignment."""

    score: Fraction = Fraction()
    is_passed: bool = False
    is_handed_in: bool = False
    why_open: str = ""


def _check(course: CourseFolder, name: str, folder: Path, results: Results) -> None:
    """Refuse results that are not those of the assignment as the course now has it."""
    loaded = course.load(assignment=name)
    setups = Store(folder).read().setups
    is_own = is_same_course(setups[-1].course, signs_of(loaded))
    marking = results.marking
    has_same_exercises = [e.id for e in loaded.exercises] == [e.id for e in results.exercises]
    rules = grading_rules_for(course.spec, name)
    has_same_rules = marking and marking.assignment == name and marking.policy == rules
    if not (is_own and has_same_exercises and has_same_rules):
        cause = _(
            "{folder} was graded for another course, or with other exercises or rules than "
            "course.yaml has. Run “grader grade --assignment {name}”."
        )
        raise InputError(cause.format(folder=folder, name=name))


def _has_unowned_work(results: Results) -> bool:
    origins = (student.origin for student in results.students)
    return any(not origin or not origin.people or origin.has_unknown_members for origin in origins)


class _Term:
    def __init__(self, course: CourseFolder, graded: dict[str, Results]) -> None:
        self._course, self._graded = course, graded
        self._rules = course.spec.grading or GradingRules()
        self._maximum = {name: results.exact_max for name, results in graded.items()}
        self.people = sorted(participants(graded), key=lambda p: natural_order(p.name))
        self._has_unowned_work = {name: _has_unowned_work(own) for name, own in graded.items()}
        self._has_strangers = {name: self._may_hide_someone(name) for name in graded}

    def _may_hide_someone(self, name: str) -> bool:
        """Tell whether the assignment has work by someone whom no other assignment knows."""
        return any(
            person.results.keys() == {name} and not person.results[name][0].is_absent
            for person in self.people
        )

    def _part(self, person: Participant, name: str) -> _Part:
        if name not in self._graded:
            return _Part(why_open=_("not graded yet"))
        found = [result for result in person.results.get(name, []) if not result.is_absent]
        if len(found) > 1:
            return _Part(why_open=_("more than one hand-in fits"))
        if not found:
            return _Part(why_open=self._why_not_absent(person, name))
        score, most = found[0].exact_score, self._maximum[name]
        rules = grading_rules_for(self._course.spec, name)
        is_passed = score >= most if rules.pass_mark is None else rules.passes(score, most)
        return _Part(score, is_passed, is_handed_in=True, why_open=why_not_final(found[0]))

    def _why_not_absent(self, person: Participant, name: str) -> str:
        """Return why a zero for no work would be in doubt, or "" if it would not."""
        if name in person.results:  # The roster has this person, and so does “Needs a human”.
            absent = person.results[name][0]
            is_noted = any(note.startswith(f"{absent.name}: ") for note in self._graded[name].notes)
            is_in_doubt = (is_noted or self._has_unowned_work[name]) and not absent.notes_seen
        else:
            is_in_doubt = self._has_strangers[name]
        return _("no work found, but some may be under another name") if is_in_doubt else ""

    def _grade(self, parts: dict[str, _Part], total: Fraction, most: Fraction) -> str:
        rules = self._rules
        if not rules.pass_every_assignment:
            return rules.grade(total, most)
        if not all(part.is_passed for part in parts.values()):
            return min(rules.grades, key=rules.grades.__getitem__, default="F")
        return rules.grade(total, most) or "P"

    def row(self, person: Participant, export: Export) -> Cells:
        parts = {name: self._part(person, name) for name in self._course.spec.assignments}
        cells: Cells = [person.id, person.name]
        remarks = []
        for name, part in parts.items():
            has_score = part.is_handed_in and not part.why_open
            cells.append(rounded(part.score, self._maximum[name]) if has_score else "")
            if part.why_open or not part.is_handed_in:
                remarks.append(f"{name}: {part.why_open or _('handed in nothing')}")
            elif self._rules.pass_every_assignment and not part.is_passed:
                remarks.append(f"{name}: {_('not passed')}")
            if part.why_open and name in self._graded:
                export.add_no_score(person.name, why=f"{name}: {part.why_open}")
        total = sum((part.score for part in parts.values()), Fraction())
        most = sum(self._maximum.values(), Fraction())
        is_open = any(parts[name].why_open for name in self._graded)
        has_total = not is_open and any(part.is_handed_in for part in parts.values())
        is_complete = has_total and parts.keys() == self._graded.keys()
        grade = self._grade(parts, total, most) if is_complete else ""
        score = rounded(total, most) if has_total else ""
        return [*cells, score, rounded(most), grade, "; ".join(remarks)]


def gradebook(course: CourseFolder, out: Path) -> Gradebook:
    """Apply each assignment's new marks, and return the term as a table."""
    if not (assignments := course.assignments()):
        cause = _("{file} has no “assignments”. For one report, use “grader export csv”.")
        raise InputError(cause.format(file=course.folder / COURSE_FILE))
    language = current_language()
    graded, book = {}, Gradebook([], Export(), [])
    for name in assignments:
        folder = out / name
        if (folder / results_file.NAME).exists():
            publication = refresh(folder)
            set_language(language)
            _check(course, name, folder, publication.results)
            graded[name] = publication.results
            book.own_files += publication.own_files
            book.export.advice += publication.warnings
        elif Store(folder).file.exists():
            cause = _("{folder} has lost its results. Run “grader grade --assignment {name}”.")
            raise InputError(cause.format(folder=folder, name=name))
    if not graded:
        raise InputError(_("No assignment has been graded into {folder}.").format(folder=out))
    if waiting := [name for name in assignments if name not in graded]:
        advice = _("There are no grades until these are graded: {names}")
        book.export.add_advice(advice.format(names=", ".join(waiting)))
    titles = [wording(spec.title) or name for name, spec in assignments.items()]
    totals = [_("Score"), _("Maximum"), _("Grade"), _("Status")]
    term = _Term(course, graded)
    book.table = [["ID", _("Name"), *titles, *totals]]
    book.table += [term.row(person, book.export) for person in term.people]
    return book
