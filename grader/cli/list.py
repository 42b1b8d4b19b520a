import click

from grader.cli import options
lazy from grader.course.model import Course
lazy from grader.grading.describing import exercise_info
lazy from grader.reports.terminal.catalogue import exercise_list


@click.command("list")
@options.pass_course
def command(course: Course) -> None:
    """List the exercises."""
    click.echo(exercise_list(course.title, [exercise_info(course, e) for e in course.exercises]))
