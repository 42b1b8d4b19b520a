"""Find out what works on this machine by trying it, and say how to mend what does not."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.course.loading import CourseFolder
from grader.errors import GraderError, SandboxError
from grader.grading.examining.observer import LazyRunner, Observer
from grader.languages.language import Language, Source
from grader.languages.linters import LINTERS
from grader.languages.registry import LANGUAGES
from grader.limits import Limits
from grader.running import packages
from grader.running.job import RunnerError
from grader.running.runners import open_runner
from grader.running.speed import speed_factor
from grader.running.stimulus import Stimulus
from grader.text import decode
from grader.translation import _
lazy from grader.running.linux.sandbox.landlock import landlock_abi


class Health(Enum):
    WORKS = auto()
    LACKING = auto()
    """Only some uses of the grader need it."""
    BROKEN = auto()


class Diagnosis(NamedTuple):
    topic: str
    health: Health
    text: str


def _sandbox() -> str:
    try:
        open_runner(sandbox=True).close()
    except SandboxError as error:
        advice = _(
            "It cannot be set up here: {why}.\n"
            "“grader check” works without it. “grader grade” needs Linux 5.13 or later, with "
            "Landlock on (WSL 2 or a virtual machine will do), or --no-sandbox for code that "
            "you trust."
        )
        raise SandboxError(advice.format(why=error)) from None
    return _("Landlock (ABI {abi}) and seccomp held a test program.").format(abi=landlock_abi())


def _language(machine: LazyRunner, language: Language) -> str:
    tool = language.describe_tool()
    name = f"doubling{language.endings[0]}"
    files = {name: language.self_test.encode()}
    observer = Observer(machine, Source(language=language, main=name, module="", files=files))
    seen = observer.build()
    if not (seen.exit_status or seen.exceeded):
        seen = observer.observe(Stimulus(limits=Limits(time=10, wall=20), stdin="21\n"))
    if seen.stdout.strip() != b"42":
        why = decode(seen.stderr)[-1000:].strip() or seen.exceeded or seen.exit_status
        cause = _("A test program failed with {tool}: {why}")
        raise RunnerError(cause.format(tool=tool, why=why))
    text = _("A test program ran with {tool}.").format(tool=tool)
    if seen.reads_unknown:
        text += " " + _("Its prompts count as such only if they end with one of : ? > =")
    return text


def _speed() -> str:
    text = _("Time limits are multiplied by {factor:g}.").format(factor=speed_factor())
    if os.environ.get("GRADER_SPEED_FACTOR"):
        return text + " " + _("GRADER_SPEED_FACTOR says so.")
    return text


def _cache(file: Path) -> str:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.open("ab").close()  # To SQLite, an empty file is a new database.
    except OSError as error:
        cause = _(
            "{file} cannot be written ({why}), so “grader check” runs everything each time. "
            "Set GRADER_CACHE to another folder."
        )
        raise GraderError(cause.format(file=file, why=error.strerror)) from None
    return str(file)


def _course(find: Callable[[], CourseFolder]) -> str:
    course = find().load()
    for exercise in course.exercises:
        packages.locate(tuple(exercise.spec.packages))
        for name in exercise.style.linter if exercise.style else ():
            LINTERS[name].cache_key()
    text = _("“{title}” in {folder}. Exercises: {count}.")
    return text.format(title=course.title, folder=course.folder, count=len(course.exercises))


def _finding(topic: str, trial: Callable[[], str], otherwise: Health) -> Diagnosis:
    try:
        return Diagnosis(topic, Health.WORKS, trial())
    except (GraderError, OSError) as error:
        return Diagnosis(topic, otherwise, str(error))


def diagnose(find_course: Callable[[], CourseFolder], cache: Path) -> Iterator[Diagnosis]:
    # The course comes first, since it may choose the language of the messages.
    course = _finding("", partial(_course, find_course), Health.BROKEN)
    yield course._replace(topic=_("Course"))
    yield _finding(_("Sandbox"), _sandbox, Health.LACKING)
    with closing(LazyRunner(sandbox=None)) as machine:
        for language in LANGUAGES.values():
            otherwise = Health.LACKING if language.needs_installing else Health.BROKEN
            yield _finding(language.title, partial(_language, machine, language), otherwise)
    yield _finding(_("Speed"), _speed, Health.BROKEN)
    yield _finding(_("Cache"), partial(_cache, cache), Health.LACKING)
