from pathlib import Path

import click

from grader.cli import options
from grader.translation import set_language, system_language
lazy from grader.reports.terminal.styles import one_line
lazy from grader.workflows.history import student_history


@click.command("history")
@click.argument("student")
@options.assignment
@options.report
def command(student: str, assignment: str, out: Path) -> None:
    """List a student's hand-ins, and who decided what about them.

    STUDENT is an id or a name. What you type is recorded by the next grade or export.
    """
    set_language(system_language())
    for line in student_history(out / assignment, student):
        click.echo(one_line(line))
