"""Several commands share these options, and the functions that act on them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from grader.errors import InputError
from grader.translation import LANGUAGES, _, set_language, system_language
lazy from grader.course.loading import CourseFolder, find_course
lazy from grader.grading.executors.cache_folder import cache_folder

PATH = click.Path(path_type=Path)
EXISTING_PATH = click.Path(exists=True, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _split(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [id_.strip() for value in values for id_ in value.split(",") if id_.strip()]


exercises = click.option(
    "--exercises",
    type=PATH,
    metavar="DIR",
    help="The course. Default: the one around the current folder, else the bundled book.",
)
only = click.option(
    "--only", multiple=True, callback=_split, metavar="IDS", help="Just these exercises, by id."
)
assignment = click.option(
    "--assignment", default="", metavar="NAME", help="Just this assignment of course.yaml."
)
report = click.option(
    "--out",
    "--report",
    type=PATH,
    default="report",
    show_default=True,
    metavar="DIR",
    help="The --out of “grader grade”.",
)
jobs = click.option(
    "--jobs", "-j", type=click.IntRange(1, 1024), metavar="N", help="Default: all usable cores."
)
no_cache = click.option("--no-cache", is_flag=True, help="Run everything again.")
lang = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="Default: the course's language, else the system's.",
)


def open_course(
    named: Path | None, language: str | None, avoiding: Iterable[Path] = ()
) -> CourseFolder:
    """Find the course, and settle the language."""
    set_language(language or system_language())
    course = CourseFolder(find_course(named, avoiding=avoiding))
    set_language(language or course.spec.language or system_language())
    return course


def pass_course(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that choose exercises, and call the command with those as its `course`."""

    @wraps(command)
    def with_course(
        exercises: Path | None, only: list[str], assignment: str, lang: str | None, **rest: Any
    ) -> None:
        command(course=open_course(exercises, lang).load(only, assignment=assignment), **rest)

    return exercises(only(assignment(lang(with_course))))


def refuse_overwriting(to: Path, own_files: Iterable[Path]) -> None:
    for own in own_files:
        if to.exists() and own.exists() and to.samefile(own):
            raise InputError(_("That would overwrite {file}. Name another --to.").format(file=own))


def user_cache(no_cache: bool) -> Path | None:
    return None if no_cache else cache_folder() / "runs.sqlite"


@contextmanager
def progress(length: int, label: str) -> Iterator[Callable[[int], object]]:
    """Show a progress bar, but only on a terminal."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=length, label=label, show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield bar.update
