"""This module writes Gradescope's autograder zip, with the grader, the course and two scripts."""

import os
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from msgspec import structs

from grader.authoring.pipelines import PYTHON_VERSION, TEMPLATES, NamedFile, packages_of
from grader.course.exercise import SHARED
from grader.course.loading import COURSE_FILE, load_course
from grader.course.model import Course
from grader.course.provided import without_provided
from grader.course.writing import to_yaml
from grader.errors import InputError, SpecError
from grader.grading.solutions import references_for_examples
from grader.reports.files import replacing
from grader.translation import _, current_language

_DISTRIBUTION = "exercise-grader"
_PACKAGE = Path(__file__).parent.parent
_SCRIPTS = TEMPLATES / "gradescope"


def _tree(folder: Path, name: str) -> Iterator[NamedFile]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = sorted(
            f for f in folders if f not in ("__pycache__", "bundled") and f[0] != "."
        )
        for file in sorted(Path(parent, file) for file in files):
            yield f"{name}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def _course_files(course: Course) -> Iterator[NamedFile]:
    spec = structs.replace(
        course.spec, reference="../reference", title=course.title, assignments={}
    )
    yield f"exercises/{COURSE_FILE}", to_yaml(spec)
    for folder in (course.folder / SHARED, *(exercise.folder for exercise in course.exercises)):
        yield from _tree(folder, (Path("exercises") / folder.relative_to(course.folder)).as_posix())
    references = references_for_examples(course)
    for exercise in course.exercises:
        if reference := references.get(exercise.id):
            own = without_provided(reference, exercise.provided).files
            yield from ((f"reference/{name}", content) for name, content in own.items())


def _requirements(course: Course) -> bytes:
    own = [need for need in metadata.requires(_DISTRIBUTION) or () if "extra ==" not in need]
    return "".join(f"{need}\n" for need in (*own, *packages_of(course))).encode()


def _check_self_contained(archive: zipfile.ZipFile) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive.extractall(folder, [n for n in archive.namelist() if n.startswith("exercises/")])
        try:
            load_course(Path(folder, "exercises"))
        except SpecError as error:
            cause = _("Each exercise must keep its files in its own folder or in shared/: {why}")
            raise InputError(cause.format(why=error.cause)) from None


def _filled_in(script: Path, hidden: str) -> bytes:
    options = f"--lang {current_language()} --hidden {hidden}"
    text = script.read_text("utf-8")
    return text.replace("@OPTIONS@", options).replace("@PYTHON@", PYTHON_VERSION).encode()


def write_autograder(course: Course, file: Path, hidden: str) -> None:
    """Write the zip. `hidden` is Gradescope's word for when students see hidden cases' scores."""
    scripts = {script.name: _filled_in(script, hidden) for script in _SCRIPTS.iterdir()}
    files = {"requirements.txt": _requirements(course), **scripts}
    files |= dict(_course_files(course)) | dict(_tree(_PACKAGE, "grader"))
    with tempfile.TemporaryFile() as draft:
        with zipfile.ZipFile(draft, "w") as archive:
            for name, content in files.items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o100755 if name in scripts else 0o100644) << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
            _check_self_contained(archive)
        draft.seek(0)
        with replacing(file) as stream:
            stream.write(draft.read())
