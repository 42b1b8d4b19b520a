"""This module finds and reads the teacher's solutions."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.course.document import read_text
from grader.course.model import Course, Exercise
from grader.course.provided import with_provided
from grader.errors import SpecError
from grader.languages.language import Source
from grader.languages.registry import LANGUAGES, language_of
from grader.results import FAILURES, Verdict
from grader.submissions.dependencies import dependencies_of
from grader.submissions.gathering import is_foreign, read_folder
from grader.submissions.sorting import split_name
from grader.submissions.tree import Unreadable, is_junk
from grader.translation import _
lazy from grader.submissions.notebooks.converting import Notebook, convert

_OTHER_SOLUTIONS = ("alternatives", "wrong")
_NOTEBOOK = ".ipynb"


def _is_package(entry: Path) -> bool:
    is_set_aside = entry.name in _OTHER_SOLUTIONS or is_junk(entry.name)
    return entry.is_dir() and not (is_set_aside or is_foreign(entry))


def _helper_files(folder: Path, module: str) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir()):
        if entry.is_file() and entry.stem != module:
            yield entry.name, entry.read_bytes()
        elif _is_package(entry):
            inside = read_folder(entry, []).files
            yield from ((f"{entry.name}/{path}", data) for path, data in inside.items())


def _read_notebook(file: Path, main: str) -> Notebook:
    try:
        return convert(file.name, file.read_bytes(), (main,))
    except Unreadable as error:
        raise SpecError(file, 1, str(error)) from None


def read_solution(exercise: Exercise, file: Path, helpers: Path) -> Source:
    """Read one of the teacher's solutions, with the provided files and the `helpers` it uses."""
    language = split_name(file.name)[1]
    assert language
    main, content, written = exercise.module + file.suffix, file.read_bytes(), {}
    if file.suffix == _NOTEBOOK:
        main = f"{exercise.module}.py"
        notebook = _read_notebook(file, main)
        content, written = notebook.code.encode(), notebook.files
    files = dict(_helper_files(helpers, exercise.module)) | exercise.provided
    files[main] = content
    source = Source(
        language=language,
        main=main,
        module=exercise.module,
        files={main: files[main]} | dependencies_of(main, files, language) | written,
        packages=tuple(exercise.spec.packages),
    )
    return with_provided(source, exercise.provided)


def reference_file(exercise: Exercise, folder: Path) -> Path | None:
    endings = [ending for name in exercise.languages for ending in LANGUAGES[name].endings]
    if ".py" in endings:
        endings.append(_NOTEBOOK)
    files = (folder / f"{exercise.module}{ending}" for ending in endings)
    return next((file for file in files if file.is_file()), None)


def _solutions(folder: Path) -> list[Path]:
    files = folder.glob("*")
    return sorted(file for file in files if language_of(file.name) or file.suffix == _NOTEBOOK)


def _beginning(file: Path) -> str:
    """Return a solution's text from its first line of code on."""
    if file.suffix == _NOTEBOOK:
        return _read_notebook(file, "").code.split("\n", 2)[
            2
        ]  # After the heading and a cell's mark.
    return read_text(file)


def alternatives(exercise: Exercise, folder: Path) -> list[Path]:
    return _solutions(folder / "alternatives" / exercise.module)


class KnownWrong(NamedTuple):
    file: Path
    verdict: Verdict
    bug: str


def known_wrong(exercise: Exercise, folder: Path) -> Iterator[KnownWrong]:
    """Yield the wrong solutions, with the verdict and the bug that each one's first line names."""
    comment = "|".join(re.escape(language.line_comment) for language in LANGUAGES.values())
    for file in _solutions(folder / "wrong" / exercise.module):
        header = re.match(rf"(?:{comment}) *(\w+): *(.+)", _beginning(file))
        if not header or header[1] not in FAILURES:
            cause = _("begin with the verdict and the bug, as “# wrong_answer: Counts twice.”")
            raise SpecError(file, 1, cause)
        yield KnownWrong(file, Verdict(header[1]), header[2].strip())


def references_for_examples(course: Course) -> dict[str, Source]:
    """Return the reference of each exercise that also has a generator, by the exercise's id."""
    folder = course.reference
    return {
        exercise.id: read_solution(exercise, file, folder)
        for exercise in course.exercises
        if (exercise.folder / "generator.py").exists()
        and (file := reference_file(exercise, folder))
    }
