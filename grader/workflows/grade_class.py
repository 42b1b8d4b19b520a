"""This module grades a class, which is all that `grader grade` does."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from msgspec import Struct, structs

from grader.analysis.known_mistakes import name_mistakes
from grader.course.loading import grading_rules_for
from grader.course.model import Course
from grader.course.spec import wording
from grader.errors import InputError, SandboxError
from grader.grading.batch import Batch
from grader.grading.describing import exercise_info
from grader.grading.executors.dispatch import Settings
from grader.grading.solutions import known_wrong
from grader.locking import locked
from grader.marking.marks_file.merging import check_marks_files
from grader.marking.scores.case_points import CasePoints, amend, list_dropped_cases
from grader.marking.store.database import Store
from grader.marking.term.attempts import join_attempts
from grader.reports import results_file
from grader.reports.files import check_writable
from grader.results import ExerciseInfo, Marking, Results
from grader.translation import _
from grader.workflows.preparation import Prepared, Request, prepare, save, setup_for
from grader.workflows.report_folder.changes import read_snapshot
from grader.workflows.report_folder.publishing import Publication, migrate_folder, publish, refresh

Progress = Callable[[int], AbstractContextManager[Callable[[int], object]]]
"""Given the number of programs, it yields a function to call as each is graded."""


class Graded(Struct, kw_only=True):
    """Holds what a grading published, and how much work it took."""

    publication: Publication
    programs: int
    runs: int
    """How many compilations and cases were really run, and not found in the cache."""

    @property
    def results(self) -> Results:
        return self.publication.results


def _infos(course: Course) -> list[ExerciseInfo]:
    return [exercise_info(course, exercise) for exercise in course.exercises]


def _marking(course: Course, prepared: Prepared, case_points: CasePoints) -> Marking:
    assignment = course.spec.assignments.get(course.assignment)
    return Marking(
        file=prepared.setup.marks_files[0],
        policy=grading_rules_for(course.spec, course.assignment),
        exercises=list(course.modules),
        worths=case_points,
        assignment=course.assignment,
        assignment_title=wording(assignment.title) if assignment else "",
    )


def _prepare_and_check(request: Request, store: Store) -> tuple[Prepared, CasePoints]:
    """Raise any fault in the teacher's files before anything runs, and then save the download."""
    course = request.course
    for exercise in course.exercises:
        list(known_wrong(exercise, course.reference))  # This raises if one is faulty.
    while True:
        prepared = prepare(request, store)
        case_points, warnings = check_marks_files(
            store,
            prepared.setup,
            prepared.owners,
            _infos(course),
            grading_rules_for(course.spec, course.assignment),
            lambda case_points: _infos(amend(course, case_points)),
        )
        prepared.warnings += warnings
        check_writable(request.folder)
        if save(prepared, store):
            return prepared, case_points


def _run(batch: Batch, progress: Progress) -> Results:
    try:
        with progress(batch.programs) as advance:
            return batch.grade(advance)
    except SandboxError as error:
        advice = _(
            "Nothing was graded, because the sandbox cannot be set up here: {why}.\n"
            "Grade on Linux 5.13 or later, with Landlock on (WSL 2 or a virtual machine will do). "
            "If you trust all of the code, use --no-sandbox."
        )
        raise SandboxError(advice.format(why=error)) from None


def _publish_if_latest(results: Results, request: Request, prepared: Prepared) -> Publication:
    """Publish the results, unless a run that began later has already published its own."""
    folder, store = request.folder, Store(request.folder)
    with locked(folder / results_file.NAME):
        with store.writing() as history:
            starts = {shown.started for shown in history.shown[len(prepared.history.shown) :]}
            # An export repeats the start of the run before it, whose clock may have been ahead.
            last_start = prepared.history.shown[-1].started if prepared.history.shown else 0
            is_overtaken = any(start > prepared.started for start in starts - {last_start})
            setup = structs.replace(
                setup_for(history, request), roster_copy=prepared.setup.roster_copy
            )
            if not is_overtaken:
                history.add_if_new(setup)
                join_attempts(history, setup, results, prepared.intake.submissions, prepared.times)
        if not is_overtaken:
            before = read_snapshot(folder / results_file.NAME)
            return publish(results, setup, folder, history, before, prepared.started)
    publication = refresh(folder)
    warning = _("A run that began after this one is done, and its results stand.")
    publication.warnings.append(warning)
    return publication


def _no_progress(_programs: int) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda _count: None)


def _paths(marks: str | Path | Iterable[str | Path] | None) -> list[Path]:
    return [Path(marks)] if isinstance(marks, str | Path) else list(map(Path, marks or ()))


def grade_class(
    submissions: str | Path | None,
    course: Course,
    out: str | Path,
    *,
    roster: Path | None = None,
    marks: str | Path | Iterable[str | Path] | None = None,
    forget: Path | None = None,
    cache: bool = True,
    settings: Settings | None = None,
    progress: Progress = _no_progress,
) -> Graded:
    """Grade into `out`, or into the folder below it that has the name of the course's assignment.

    An assignment keeps its downloads, so that `submissions` may be None once it has one.
    """
    download = Path(submissions) if submissions else None
    folder = Path(out, course.assignment)
    if not course.assignment and (forget or not download):
        raise InputError(_("Only an --assignment keeps its downloads. Name the work to grade."))
    if download and download.resolve() in (Path(out).resolve(), folder.resolve()):
        raise InputError(_("The report needs a folder of its own. Name another --out."))
    migrate_folder(folder)
    before = read_snapshot(folder / results_file.NAME)
    request = Request(
        download=download,
        course=course,
        out=Path(out),
        folder=folder,
        roster=Path(roster) if roster else None,
        marks=_paths(marks),
        forget=forget,
        last_marks_file=before.marking.file if before.marking else "",
    )
    prepared, case_points = _prepare_and_check(request, Store(folder))
    # An earlier download holds the work of the class too, wherever it still lies.
    private = [request.out, *(Path(d.path) for d in prepared.history.downloads)]
    if download:
        private.append(download)
    settings = structs.replace(
        settings or Settings(),
        cache=folder / ".cache.sqlite" if cache else None,
        private=(*(path.resolve() for path in private), *(settings.private if settings else ())),
        earlier_speed_factor=before.speed_factor,
    )
    amended = amend(course, case_points)
    batch = Batch(amended, prepared.intake, settings)
    results = _run(batch, progress)
    name_mistakes(amended, results, settings)
    list_dropped_cases(results, course, case_points)
    results.marking = _marking(course, prepared, case_points)
    if course.assignment:
        results.title += f" · {results.marking.assignment_title or course.assignment}"
    publication = _publish_if_latest(results, request, prepared)
    publication.warnings = list(dict.fromkeys(prepared.warnings + publication.warnings))
    return Graded(publication=publication, programs=batch.programs, runs=batch.runs)
