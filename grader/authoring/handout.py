"""This module writes the students' kit: the course without its secrets, and files to start from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from grader.authoring import pipelines
from grader.authoring.pipelines import TEMPLATES, Installation, NamedFile, packages_of
from grader.authoring.public_spec import public_code, public_spec
from grader.course.document import MAX_FILE_SIZE
from grader.course.loading import COURSE_FILE, EXERCISE_FILE
from grader.course.model import Course, Exercise
from grader.course.spec import CourseSpec
from grader.course.writing import to_yaml
from grader.errors import InputError
from grader.languages.registry import LANGUAGES, language_of
from grader.translation import _, current_language


def _exercise_files(exercise: Exercise) -> Iterator[NamedFile]:
    folder = Path("exercises") / exercise.folder.relative_to(exercise.course_folder)
    if len(spec := to_yaml(public_spec(exercise))) > MAX_FILE_SIZE:
        cause = _("{id}: the public cases exceed 64 MiB, which a kit cannot hold. Hide some.")
        raise InputError(cause.format(id=exercise.id))
    yield str(folder / EXERCISE_FILE), spec
    for pattern in ("statement.*", "starter.*"):
        yield from ((str(folder / f.name), f.read_bytes()) for f in exercise.folder.glob(pattern))
    for path, text in public_code(exercise).items():
        yield f"exercises/{path}", text.encode()
    yield from ((str(folder / name), content) for name, content in exercise.provided.items())

    endings = [LANGUAGES[name].endings[0] for name in exercise.languages]
    if ".py" in endings:
        endings.insert(0, ".ipynb")
    if ending := next((ending for ending in endings if ending in exercise.starters), None):
        yield exercise.module + ending, exercise.starters[ending].encode()
    for case in exercise.cases:
        if case.files and not case.hidden:
            example = f"exercises/examples/{exercise.module}/" + re.sub(r"\W+", "-", case.name)
            yield from ((f"{example}/{name}", text.encode()) for name, text in case.files.items())


def _working_copies(course: Course) -> Iterator[NamedFile]:
    """Yield the provided files for the kit's top folder, where students run their programs.

    A name is left out if it has several contents, or if it is the kit's own or a student's.
    """
    contents = defaultdict(set)
    for exercise in course.exercises:
        for name, content in exercise.provided.items():
            contents[name].add(content)
    taken = {"exercises", "readme.md", *map(str.lower, course.modules.values())}
    for name, versions in contents.items():
        top = Path(name.lower().partition("/")[0])
        if len(versions) == 1 and (top.stem if language_of(top.name) else top.name) not in taken:
            yield name, versions.pop()


def _kit(course: Course, installation: Installation) -> Iterator[NamedFile]:
    spec = course.spec
    first = course.exercises[0]
    public = CourseSpec(
        title=spec.title or course.title, language=spec.language, limits=spec.limits
    )
    yield f"exercises/{COURSE_FILE}", to_yaml(public)
    guide = (TEMPLATES / f"guide.{current_language()}.md").read_text("utf-8")
    names = {"title": course.title, "id": first.id, "module": first.module}
    guide = guide.format(**names, python=pipelines.PYTHON_VERSION, install=installation.command)
    yield from _working_copies(course)
    yield "README.md", guide.encode()
    # The name begins with a dot, so that the file is never taken for the student's work.
    yield ".pytest.ini", b"[pytest]\ngrader_exercises = exercises\n"
    yield ".gitignore", b".venv/\n__pycache__/\nfeedback.html\njunit.xml\n"
    yield from installation.files()
    for exercise in course.exercises:
        yield from _exercise_files(exercise)


def write_handout(course: Course, folder: Path, install_from: str = "") -> None:
    """Write the kit. pip gets the grader from `install_from`, a URL or a wheel to include."""
    # An older kit could hold a case that has since been hidden, and a student's folder holds work.
    if folder.exists() and any(path.name != ".git" for path in folder.iterdir()):
        raise InputError(_("{folder} is not empty. Name a new folder.").format(folder=folder))
    files = dict(_kit(course, Installation(install_from, packages_of(course))))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
