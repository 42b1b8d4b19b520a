"""This module reads the teacher's files that lie beside the student's in every run."""

from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from msgspec import structs

from grader.course.document import Document
from grader.course.spec import ExerciseSpec
from grader.errors import SpecError
from grader.languages.language import Source
from grader.languages.registry import language_of
from grader.limits import MIB
from grader.translation import _

MAX_PROVIDED_SIZE = 32 * MIB
MAX_PROVIDED_FILES = 200

_WITH_ANSWERS = ("exercise.yaml", "generated.yaml", "replies.yaml", "generator.py")


def _secret_paths(spec: ExerciseSpec) -> set[PurePosixPath]:
    """Return the files and folders that hold cases, or that make them."""
    names = [*_WITH_ANSWERS, spec.cases_from, *(group.cases_from for group in spec.groups)]
    cases = [*spec.cases, *(case for group in spec.groups for case in group.cases)]
    names += (case.tests for case in cases)
    return {_path(name.partition("::")[0].lower()) for name in names if name}


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _files_at(folder: Path, path: PurePosixPath) -> Iterator[PurePosixPath]:
    """Yield the file at `path`, or the files below it except hidden ones and Python's caches."""
    if path.anchor or ".." in path.parts or not path.parts or ":" in path.parts[0]:
        return
    if (folder / path).is_file():
        yield path
    for file in sorted((folder / path).rglob("*")):
        parts = file.relative_to(folder / path).parts
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            yield path.joinpath(*parts)


def _objection(spec: ExerciseSpec, path: PurePosixPath) -> str:
    """Return why the file cannot be provided, or an empty text."""
    lower = _path(str(path).lower())
    if not _secret_paths(spec).isdisjoint([lower, *lower.parents[:-1]]):
        return _("“{name}” holds cases or makes them, and students get every provided file")
    is_own_file = str(lower.with_suffix("")) == spec.module.lower() and language_of(path.name)
    if is_own_file or lower == _path(f"{spec.module.lower()}/__init__.py"):
        return _("“{name}” would replace the student's own program; call it a starter instead")
    return ""


def _check_syntax(file: Path, content: bytes) -> None:
    try:
        compile(content, file.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise SpecError(file, error.lineno or 1, error.msg) from None


def read_provided(document: Document[ExerciseSpec]) -> dict[str, bytes]:
    """Return the files that `provided` names, by their paths in the exercise's folder."""
    folder = document.file.parent
    files: dict[str, bytes] = {}
    for index, name in enumerate(document.spec.provided):
        key_path = ("provided", index)
        if not (paths := list(_files_at(folder, _path(name)))):
            cause = _("the exercise's folder has no file “{name}”").format(name=name)
            raise document.error(key_path, cause)
        for path in paths:
            if objection := _objection(document.spec, path):
                raise document.error(key_path, objection.format(name=path))
            size = (folder / path).stat().st_size + sum(map(len, files.values()))
            if size > MAX_PROVIDED_SIZE or len(files) >= MAX_PROVIDED_FILES:
                cause = _("at most {count} files and {size} MiB can be provided")
                cause = cause.format(count=MAX_PROVIDED_FILES, size=MAX_PROVIDED_SIZE // MIB)
                raise document.error(key_path, cause)
            files[str(path)] = (folder / path).read_bytes()
            if path.suffix == ".py":
                _check_syntax(folder / path, files[str(path)])
    return files


def _claim(name: str) -> str:
    """Return what a file is found by. Python finds shapes.py and shapes/__init__.py alike."""
    return name.lower().removesuffix("/__init__.py").removesuffix(".py")


def is_replaced(name: str, provided: Collection[str]) -> bool:
    """Tell whether a student's file must give way, as it has or blocks a provided one's place."""
    own = name.lower()
    return any(
        _claim(own) == _claim(other) or other.startswith(f"{own}/") or own.startswith(f"{other}/")
        for other in map(str.lower, provided)
    )


def without_provided(source: Source, provided: Collection[str]) -> Source:
    """Return the part of a source that is the student's own."""
    own = {
        name: content
        for name, content in source.files.items()
        if name == source.main or not is_replaced(name, provided)
    }
    return structs.replace(source, files=own)


def with_provided(source: Source, provided: dict[str, bytes]) -> Source:
    """Return the source as it is run, with the provided files in place of the student's copies."""
    own = without_provided(source, provided).files
    added = {name: content for name, content in provided.items() if name not in own}
    return structs.replace(source, files=own | added)
