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
from grader.submissions.tree import is_junk
from grader.translation import _

_OTHER_SOLUTIONS = ("alternatives", "wrong")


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


def read_solution(exercise: Exercise, file: Path, helpers: Path) -> Source:
    """Read one of the teacher's solutions, with the provided files and the `helpers` it uses."""
    language = language_of(file.name)
    assert language
    main = exercise.module + file.suffix
    files = dict(_helper_files(helpers, exercise.module)) | exercise.provided
    files[main] = file.read_bytes()
    source = Source(
        language=language,
        main=main,
        module=exercise.module,
        files={main: files[main]} | dependencies_of(main, files, language),
        packages=tuple(exercise.spec.packages),
    )
    return with_provided(source, exercise.provided)


def reference_file(exercise: Exercise, folder: Path) -> Path | None:
    endings = (ending for name in exercise.languages for ending in LANGUAGES[name].endings)
    files = (folder / f"{exercise.module}{ending}" for ending in endings)
    return next((file for file in files if file.is_file()), None)


def _solutions(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*") if language_of(file.name))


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
        header = re.match(rf"(?:{comment}) *(\w+): *(.+)", read_text(file))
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
