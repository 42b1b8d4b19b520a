"""This module finds a course, and loads the exercises that are asked for."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from msgspec import structs

from grader.course.document import Document, nearest
from grader.course.exercise import ExerciseReader
from grader.course.model import Course
from grader.course.spec import AssignmentSpec, CourseSpec, ExerciseSpec, wording
from grader.errors import InputError, SpecError
from grader.grading_rules import GradingRules
from grader.languages.registry import language_of
from grader.text import natural_order
from grader.translation import _

COURSE_FILE = "course.yaml"
EXERCISE_FILE = "exercise.yaml"

_PACKAGE = Path(__file__).resolve().parent.parent
# An installed wheel has the book inside the package; a checkout has it alongside.
BOOK = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "exercises"

_MISNAMED = re.compile(r"exercise\.ya?ml(\.txt)?", re.IGNORECASE)
_FOLDER_NAME = re.compile(r"\w(?:[\w .-]{0,98}\w)?")


def _is_course(folder: Path) -> bool:
    return (folder / COURSE_FILE).exists() or any(folder.glob(f"*/{EXERCISE_FILE}"))


def course_around(avoiding: Iterable[Path] = ()) -> Path | None:
    """Find the course in or above the current folder, but never in a folder of `avoiding`."""
    avoided = [path.resolve() for path in avoiding]
    for folder in (Path.cwd(), *Path.cwd().parents):
        if any(folder.is_relative_to(path) for path in avoided):
            continue
        if (folder / COURSE_FILE).exists():
            return folder
        if _is_course(folder / "exercises"):
            return folder / "exercises"
    return None


def find_course(named: Path | None = None, *, avoiding: Iterable[Path] = ()) -> Path:
    """Return the named course, else the one around the current folder, else the bundled book."""
    if not named:
        return course_around(avoiding) or BOOK
    for folder in (named / "exercises", named, BOOK / named):
        if folder.is_dir() and (folder == named or _is_course(folder)):
            return folder.resolve()
    raise InputError(_("There is no folder “{name}”.").format(name=named))


def _spec_files(folder: Path, depth: int = 0) -> Iterator[Path]:
    if (folder / EXERCISE_FILE).exists():
        yield folder / EXERCISE_FILE
        return
    for path in sorted(folder.iterdir()):
        if _MISNAMED.fullmatch(path.name):
            raise SpecError(path, 1, _("rename this file to exercise.yaml"))
        skipped = path.name.startswith((".", "__")) or (path / COURSE_FILE).exists()
        if depth < 3 and not skipped and path.is_dir():
            yield from _spec_files(path, depth + 1)


class CourseFolder:
    """Holds a course whose specs are parsed, but whose cases are read only on demand."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        file = folder / COURSE_FILE
        self._document = Document(file, CourseSpec) if file.exists() else None
        self.spec = self._document.spec if self._document else CourseSpec()

    @cached_property
    def documents(self) -> dict[str, Document[ExerciseSpec]]:
        """Return each exercise's spec by its id, in the order of the ids."""
        found: dict[str, Document[ExerciseSpec]] = {}
        for file in _spec_files(self.folder):
            document = Document(file, ExerciseSpec)
            spec = document.spec
            if not re.fullmatch(r"\w[\w .-]*", spec.module) or language_of(spec.module):
                cause = _("module: expected a file's name without its ending, such as “islands”")
                raise document.error(("module",), cause)
            if spec.id in found:
                cause = _("the id “{id}” is also used in {file}")
                raise document.error(("id",), cause.format(id=spec.id, file=found[spec.id].file))
            found[spec.id] = document
        if not found:
            cause = _("{folder} holds no exercises. Each needs a folder with an exercise.yaml.")
            raise InputError(cause.format(folder=self.folder))
        return {id_: found[id_] for id_ in sorted(found, key=natural_order)}

    @property
    def title(self) -> str:
        return wording(self.spec.title) or self.folder.name

    @property
    def modules(self) -> dict[str, str]:
        return {id_: document.spec.module for id_, document in self.documents.items()}

    def assignments(self) -> dict[str, AssignmentSpec]:
        """Return the course's assignments, once they are known to be sound."""
        if not (document := self._document):
            return {}
        folders = set()
        for name, assignment in self.spec.assignments.items():
            key_path = ("assignments", name)
            if not _FOLDER_NAME.fullmatch(name) or name.lower() in folders:
                cause = _("“{name}” cannot name a folder of its own; use a name such as lab1")
                raise document.error(key_path, cause.format(name=name))
            folders.add(name.lower())
            if not assignment.exercises:
                cause = _("list the assignment's exercises under “exercises”")
                raise document.error(key_path, cause)
            for id_ in assignment.exercises:
                document.check_known((*key_path, "exercises"), id_, list(self.documents))
            try:
                grading_rules_for(self.spec, name)
            except ValueError as error:
                raise document.error(key_path, str(error)) from None
        return self.spec.assignments

    def _exercises_of(self, name: str) -> list[str]:
        assignments = self.assignments()
        if name not in assignments:
            cause = _("{file} has no assignment “{name}” under “assignments”; {advice}")
            advice = nearest(name, list(assignments))
            raise InputError(cause.format(file=self.folder / COURSE_FILE, name=name, advice=advice))
        return assignments[name].exercises

    def load(
        self, only: Iterable[str] = (), *, complete: bool = True, assignment: str = ""
    ) -> Course:
        wanted = set(only)
        if assignment and wanted:
            raise InputError(_("An assignment names its own exercises, so leave out --only."))
        if assignment:
            wanted = set(self._exercises_of(assignment))
        if unknown := wanted - self.documents.keys():
            id_ = min(unknown)
            cause = _("There is no exercise “{id}”; {advice}")
            raise InputError(cause.format(id=id_, advice=nearest(id_, list(self.documents))))
        exercises = [
            ExerciseReader(document, self.spec, self.folder).read(complete=complete)
            for id_, document in self.documents.items()
            if id_ in wanted or not wanted
        ]
        return Course(
            spec=self.spec,
            folder=self.folder,
            title=self.title,
            exercises=exercises,
            modules=self.modules,
            assignment=assignment,
        )


def grading_rules_for(spec: CourseSpec, assignment: str) -> GradingRules:
    """Return the course's rules, with the assignment's own deadline and pass mark."""
    course_rules = spec.grading or GradingRules()
    if not (own := spec.assignments.get(assignment)):
        return course_rules
    rules = structs.asdict(course_rules)
    rules["deadline"] = own.deadline or course_rules.deadline
    if own.pass_percent is not None:
        rules |= {"pass_percent": own.pass_percent, "grades": {}}
    return GradingRules(**rules)


def load_course(
    folder: str | Path | None = None, only: Iterable[str] = (), *, assignment: str = ""
) -> Course:
    """Load a course, or the exercises in `only` or in an assignment. A fault raises InputError."""
    found = find_course(Path(folder) if folder else None)
    return CourseFolder(found).load(only, assignment=assignment)
