import math
import os
from pathlib import Path

import click

from grader.cli import options
from grader.translation import _, set_language, system_language
lazy from grader.authoring.kattis.importing import import_package
lazy from grader.course.loading import course_around
lazy from grader.reports.terminal.styles import one_line


@click.group("import")
def command() -> None:
    """Turn a problem in another format into an exercise."""


@command.command("kattis")
@click.argument("package", type=options.EXISTING_PATH)
@click.option("--id", "id_", help="The exercise's id. Default: the package's name.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0.01, 3600),
    metavar="SECONDS",
    help="Default: the package's, else derived from its submissions.",
)
@click.option(
    "--exercises",
    type=options.PATH,
    metavar="DIR",
    help="The course to add it to. Default: the one around the current folder, else exercises/.",
)
@options.jobs
@options.lang
def kattis(
    package: Path,
    id_: str | None,
    time_limit: float | None,
    exercises: Path | None,
    jobs: int | None,
    lang: str | None,
) -> None:
    """Import a Kattis problem package: a folder, a .zip or a .kpp.

    Its output validator is run outside the sandbox, so import only packages that you trust.
    """
    if time_limit and math.isnan(time_limit):
        raise click.BadParameter(str(time_limit), param_hint="--time-limit")
    set_language(lang or system_language())
    course = exercises or course_around() or Path("exercises")
    done = import_package(package, course, id_, time_limit, jobs)
    summary = _("Wrote {folder}. Cases: {cases}. Points: {points:g}. Time limit: {time:g} s.")
    folder = os.path.relpath(done.folder)
    lines = [
        summary.format(folder=folder, cases=done.cases, points=done.points, time=done.time_limit),
        *(f"  {os.path.relpath(file)}" for file in done.solutions),
        *(f"· {note}" for note in done.notes),
        _("Check it with “grader verify --only {id}”.").format(id=done.id),
    ]
    click.echo("\n".join(map(one_line, lines)))
