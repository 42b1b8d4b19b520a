"""This module grades one student's own files, on the exercises that they have begun."""

import os
import posixpath
from pathlib import Path

from msgspec import structs

from grader.course.document import nearest
from grader.course.loading import CourseFolder, find_course
from grader.course.model import Course, Exercise
from grader.errors import InputError
from grader.grading.batch import Batch
from grader.grading.executors.dispatch import Settings
from grader.results import ExerciseResult, Results, Status
from grader.submissions.model import Intake, Submission
from grader.submissions.own_work import read_own_work
from grader.submissions.sorting import matching_modules, module_by_folder, split_name
from grader.translation import _


def _with_one_case(course: Course, name: str) -> Course:
    def narrowed(exercise: Exercise) -> Exercise:
        groups = [
            structs.replace(group, cases=[case], requires=[])
            for group in exercise.groups
            for case in group.cases
            if case.name == name and not case.hidden
        ]
        # One case cannot show that a rule is kept, such as one that requires recursion.
        return structs.replace(exercise, groups=groups, rules=[])

    exercises = [exercise for exercise in map(narrowed, course.exercises) if exercise.groups]
    if not exercises:
        names = [case.name for e in course.exercises for case in e.cases if not case.hidden]
        cause = _("There is no public case “{name}”; {advice}")
        raise InputError(cause.format(name=name, advice=nearest(name, names)))
    return structs.replace(course, exercises=exercises)


def check_course_is_separate(course: Path | None, paths: list[Path]) -> None:
    """Refuse a course from the untrusted work, as it would set answers and run unconfined code."""
    for path in paths:
        # A link in the work could lead to the teacher's own solutions.
        if not path.is_dir() or path.resolve() != Path(os.path.abspath(path)):
            cause = _("--untrusted takes folders, with no link in their path; not {path}.")
            raise InputError(cause.format(path=path))
        work = path.resolve()
        found = find_course(course) if course else None
        if not found or found.is_relative_to(work) or work.is_relative_to(found):
            cause = _("--untrusted needs --exercises, with a course that lies apart from the work.")
            raise InputError(cause)


def is_begun_or_required(folder: CourseFolder, result: ExerciseResult) -> bool:
    begun = result.status is not Status.MISSING or bool(result.notes)
    return begun or folder.documents[result.id].spec.required


def _nothing_fits(folder: CourseFolder, sources: list[str]) -> InputError:
    cause = _("No file here fits an exercise of “{title}”. They have names like {module}.py.")
    cause = cause.format(title=folder.title, module=next(iter(folder.modules.values())))
    if sources:
        cause += " " + _("Found: {files}.").format(files=", ".join(sources[:8]))
    return InputError(cause)


def _set_aside_provided(folder: CourseFolder, work: Submission) -> None:
    """Keep the kit's copies of provided files from being taken for work on some exercise."""
    specs = [document.spec for document in folder.documents.values()]
    provided = [posixpath.normpath(name) for spec in specs for name in spec.provided]
    modules = {spec.module for spec in specs}
    copies = {
        path
        for path in work.chosen
        if split_name(path)[0] not in modules
        if any(f"/{name}/" in f"/{path}/" for name in provided)
    }
    work.chosen = [path for path in work.chosen if path not in copies]
    if not work.chosen:  # With nothing chosen, every file would be.
        work.files = {path: data for path, data in work.files.items() if path not in copies}


def _wanted(
    folder: CourseFolder, work: Submission, *, whole: bool, may_be_empty: bool
) -> list[str]:
    """Return the ids of the exercises that have files, and of required ones if `whole`."""
    modules = list(folder.modules.values())
    present: set[str | None] = set()
    for name in (*work.chosen, *work.unread):
        present.update(
            matching_modules(name, modules) or [module_by_folder(name, work.files, modules)]
        )
    wanted = [
        id_
        for id_, document in folder.documents.items()
        if document.spec.module in present or (whole and document.spec.required)
    ]
    sources = [name for name in work.chosen if split_name(name)[1]]
    if not wanted and (sources or not may_be_empty):
        raise _nothing_fits(folder, sources)
    return wanted


def check(
    folder: CourseFolder,
    paths: list[Path],
    settings: Settings,
    only: list[str],
    case: str | None = None,
    *,
    may_be_empty: bool = False,
) -> Results:
    """Grade the files, and return results that are not yet redacted.

    An exercise in `only` counts even if it is not begun. A folder with no code is taken for the
    wrong one, unless it `may_be_empty` or is a kit.
    """
    work = read_own_work(paths, list(folder.modules.values()))
    _set_aside_provided(folder, work)
    whole = not case and any(path.is_dir() for path in paths)
    is_kit = any(path.resolve() == folder.folder.parent for path in paths)
    wanted = only or _wanted(folder, work, whole=whole, may_be_empty=may_be_empty or is_kit)
    course = folder.load(wanted)
    if case:
        course = _with_one_case(course, case)
    results = Batch(course, Intake(submissions=[work]), settings).grade()
    [student] = results.students
    begun = [
        (info, result)
        for info, result in zip(results.exercises, student.exercises, strict=True)
        if only or is_begun_or_required(folder, result)
    ]
    results.exercises = [info for info, _result in begun]
    student.exercises = [result for _info, result in begun]
    results.add_up()
    return results
