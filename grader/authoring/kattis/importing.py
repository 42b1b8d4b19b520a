"""This module makes and tries an exercise in a scratch course, then copies it to the teacher's."""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from grader.authoring.kattis.exercise import write_exercise
from grader.authoring.kattis.package import Package
from grader.authoring.kattis.problem import Problem
from grader.authoring.kattis.submissions import examples
from grader.authoring.kattis.trials import Trials, solution_files
from grader.authoring.starting import slug
from grader.course.exercise import SHARED
from grader.course.loading import COURSE_FILE, EXERCISE_FILE, CourseFolder
from grader.course.writing import to_yaml
from grader.errors import InputError
from grader.translation import _


class ImportedProblem(NamedTuple):
    id: str
    folder: Path
    cases: int
    points: float
    time_limit: float
    solutions: list[Path]
    notes: list[str]


def _refuse_overwriting(course: CourseFolder, reference: Path, id_: str, module: str) -> None:
    paths = [course.folder / module, *reference.glob(f"{module}.*")]
    paths += [reference / kind / module for kind in ("alternatives", "wrong")]
    if any(course.folder.rglob(EXERCISE_FILE)):
        for other, document in course.documents.items():
            if other == id_ or document.spec.module == module:
                paths.append(document.file)
    if taken := [path for path in paths if path.exists() or path.is_symlink()]:
        cause = _("{place} is in the way, and nothing is overwritten. Choose another --id.")
        raise InputError(cause.format(place=taken[0]))


def _install(staged: Path, folder: Path, files: dict[Path, str]) -> None:
    """Copy the exercise and write the files. Undo it all on a failure, such as a full disk."""
    with ExitStack() as undo:
        folder.mkdir(parents=True)
        undo.callback(shutil.rmtree, folder)
        shutil.copytree(staged, folder, dirs_exist_ok=True)
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(text.encode())
        undo.pop_all()


def import_package(
    source: Path, course: Path, id_: str | None, time_limit: float | None, jobs: int | None
) -> ImportedProblem:
    with tempfile.TemporaryDirectory(prefix="kattis-") as name:
        scratch = Path(name)
        existing = CourseFolder(course)
        problem = Problem(Package(source, scratch / "package"))
        id_ = id_ or problem.package.name
        module = slug(id_)
        if module in ("", SHARED):
            cause = _("“{id}” cannot name an exercise. Choose another --id.")
            raise InputError(cause.format(id=id_))
        reference = (course / existing.spec.reference).resolve()
        _refuse_overwriting(existing, reference, id_, module)

        staged = scratch / "exercises" / module
        spec = write_exercise(problem, id_, staged)
        (staged / EXERCISE_FILE).write_bytes(to_yaml(spec))
        loaded = CourseFolder(staged.parent).load()
        trials = Trials(problem, loaded, jobs)
        labelled = list(examples(problem))
        if limit := time_limit or problem.metadata.limits.time_limit:
            runs = trials.run(labelled, limit)
        else:
            limit, runs = trials.derive_limit(labelled)
            problem.notes.append(_("The time limit was derived from the submissions' times here."))
        assert spec.limits
        spec.limits.time = limit
        (staged / EXERCISE_FILE).write_bytes(to_yaml(spec))

        solutions = solution_files(problem, runs, limit, module)
        files = {reference / path: text for path, text in solutions.items()}
        course_file = course / COURSE_FILE
        extra = {} if course_file.exists() else {course_file: "title: Exercises\n"}
        _install(staged, course / module, files | extra)
    [exercise] = loaded.exercises
    cases = len(list(exercise.cases))
    return ImportedProblem(
        id_, course / module, cases, exercise.max_score, limit, list(files), problem.notes
    )
