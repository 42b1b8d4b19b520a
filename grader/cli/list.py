from pathlib import Path

import click

from grader.cli import options
lazy from grader.grading.describing import exercise_info
lazy from grader.reports.terminal.catalogue import exercise_list


@click.command("list")
@options.exercises
@options.only
@options.assignment
@options.lang
def command(exercises: Path | None, only: list[str], assignment: str, lang: str | None) -> None:
    """List the exercises."""
    course = options.open_course(exercises, lang).load(only, assignment=assignment)
    click.echo(exercise_list(course.title, [exercise_info(course, e) for e in course.exercises]))
