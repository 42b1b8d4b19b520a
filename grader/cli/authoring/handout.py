from pathlib import Path

import click

from grader.cli import options
from grader.translation import _
lazy from grader.authoring.handout import write_handout
lazy from grader.course.model import Course


@click.command("handout")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--install-from",
    default="",
    metavar="URL|WHEEL",
    help="Where students and their pipelines get the grader. A wheel is put in the kit.",
)
@options.pass_course
def command(course: Course, folder: Path, install_from: str) -> None:
    """Write the students' kit: statements, starters and public cases."""
    write_handout(course, folder, install_from)
    hidden = [case.hidden for exercise in course.exercises for case in exercise.cases]
    summary = _("Wrote {folder}. Public cases: {public}. Hidden cases, left out: {hidden}.")
    click.echo(summary.format(folder=folder, public=hidden.count(False), hidden=hidden.count(True)))
    if not install_from:
        click.echo(_("Without --install-from, its pipelines need the CI variable GRADER_SOURCE."))
