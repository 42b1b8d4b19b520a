from pathlib import Path

import click

from grader.cli import options
lazy from grader.course.statements import statement
lazy from grader.grading.describing import exercise_info
lazy from grader.reports.terminal.catalogue import exercise_page


@click.command("show")
@click.argument("id_", metavar="ID")
@options.exercises
@options.lang
def command(id_: str, exercises: Path | None, lang: str | None) -> None:
    """Show an exercise's statement and examples."""
    course = options.open_course(exercises, lang).load([id_])
    [exercise] = course.exercises
    click.echo(exercise_page(exercise_info(course, exercise), statement(exercise)))
