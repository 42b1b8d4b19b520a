"""Grading a class: all that `grader grade` does."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from msgspec import Struct, structs

from grader.classwork.changes import EarlierResults, Snapshot
from grader.classwork.publishing import MARKS, Publication, marks_path, publish
from grader.course.model import Course
from grader.errors import InputError, SandboxError
from grader.grading.batch import Batch
from grader.grading.describing import describe_exercise
from grader.grading.execution import Settings
from grader.grading.resemblance import name_mistakes
from grader.grading.solutions import known_wrong
from grader.marks.entries import read_marks
from grader.marks.pins import pin_cases
from grader.marks.resolving import check_agreement, resolve
from grader.marks.versions import Versions
from grader.marks.worths import amend, case_rows, list_dropped_cases, read_worths
from grader.policy import Policy
from grader.reports import results_file
from grader.reports.files import check_writable
from grader.results import ExerciseInfo, Marking, Results
from grader.sheets.reading import read_roster
from grader.submissions.intake import read_class
from grader.submissions.model import Intake
from grader.translation import _

Progress = Callable[[int], AbstractContextManager[Callable[[int], object]]]
"""Given the number of programs, it yields a function to call as each is graded."""


class Graded(Struct, kw_only=True):
    publication: Publication
    programs: int
    runs: int
    """How many compilations and cases were really run, and not found in the cache."""

    @property
    def results(self) -> Results:
        return self.publication.results


def _infos(course: Course) -> list[ExerciseInfo]:
    return [describe_exercise(course, exercise) for exercise in course.exercises]


def _take_in(
    submissions: Path, course: Course, own: tuple[Path, ...], roster: Path | None
) -> Intake:
    people = read_roster(roster) if roster else None
    avoiding = (*own, course.folder, course.reference, *([roster] if roster else []))
    intake = read_class(submissions, course.modules.values(), avoiding)
    if people:
        from grader.submissions.enrolment import enrol

        enrol(intake, people)
    return intake


def _amended(
    course: Course, intake: Intake, marking: Marking, out: Path, before: Snapshot
) -> Course:
    """Raises for any fault in the marks file, so that it shows before anything runs."""
    marks = read_marks(marks_path(out, marking))
    if not marks.table:
        return course
    infos = _infos(course)
    marking.worths = read_worths(marks, marking.exercises, infos)
    pin_cases(marks, list(case_rows(marks, marking.exercises, infos)), infos, before.exercises)
    course = amend(course, marking.worths)
    names = {submission.id: submission.name for submission in intake.submissions}
    resolved = resolve(marks, names, _infos(course), marking)
    Versions(marks.path).fill_in(resolved, before.fingerprints())
    check_agreement(marks, resolved)
    return course


def grade_class(
    submissions: str | Path,
    course: Course,
    out: str | Path,
    *,
    roster: Path | None = None,
    marks: Path | None = None,
    cache: bool = True,
    settings: Settings | None = None,
    progress: Progress = lambda _programs: nullcontext(int),
) -> Graded:
    """Writes results.json, report.html and the marks file. The cache is kept in `out`."""
    submissions, out = Path(submissions), Path(out)
    if out.resolve() == submissions.resolve():
        raise InputError(_("The report needs a folder of its own. Name another --out."))
    if marks and not (marks.is_file() or marks.parent.is_dir()):
        raise InputError(_("There is no folder “{name}”.").format(name=marks.parent))
    earlier = EarlierResults(out / results_file.NAME)
    before = earlier.snapshot()
    # Forgetting to name the marks file again must not lose the marks.
    file = os.path.abspath(marks) if marks else before.marking.file if before.marking else MARKS
    marking = Marking(file, course.spec.grading or Policy(), list(course.modules))
    intake = _take_in(submissions, course, (out, marks_path(out, marking)), roster)
    amended = _amended(course, intake, marking, out, before)
    check_writable(out)
    settings = structs.replace(
        settings or Settings(),
        cache=out / ".cache.sqlite" if cache else None,
        private=(submissions.resolve(), out.resolve(), *(settings.private if settings else ())),
        earlier_speed_factor=before.speed_factor,
    )
    for exercise in course.exercises:  # A fault in these must show before anything runs, too.
        list(known_wrong(exercise, course.reference))
    batch = Batch(amended, intake, settings)
    try:
        with progress(batch.programs) as advance:
            results = batch.grade(advance)
    except SandboxError as error:
        advice = _(
            "Nothing was graded, because the sandbox cannot be set up here: {why}.\n"
            "Grade on Linux 5.13 or later, with Landlock on (WSL 2 or a virtual machine will do). "
            "If you trust all of the code, use --no-sandbox."
        )
        raise SandboxError(advice.format(why=error)) from None
    name_mistakes(amended, results, settings)
    list_dropped_cases(results, course, marking.worths)
    publication = publish(results, marking, out, earlier)
    return Graded(publication=publication, programs=batch.programs, runs=batch.runs)
